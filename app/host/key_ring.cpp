#include "app/host/key_ring.h"

#include "app/host/storage_errors.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace outflank {
namespace {

quint32 leadingBits(const std::string& fingerprint) {
    return toText(fingerprint).left(8).toUInt(nullptr, 16);
}

} // namespace

std::string newSecret() {
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->fillRange(bits.data(), bits.size());
    return QByteArrayView(std::as_bytes(std::span(bits))).toByteArray().toHex().toStdString();
}

QString shortCode(int table, const std::string& key) {
    return formatText(QStringLiteral("%1-%2"), table,
                      toText(leadingBits(fingerprintOf(key)) % 10'000).rightJustified(4, u'0'));
}

std::string deviceTag(const std::string& device) {
    return tagOfFingerprint(fingerprintOf(device));
}

std::string fingerprintOf(const std::string& device) {
    return QCryptographicHash::hash(QByteArray::fromStdString(device), QCryptographicHash::Sha256)
        .toHex()
        .toStdString();
}

std::string tagOfFingerprint(const std::string& fingerprint) {
    constexpr std::string_view signs = "ACEFHJKLMNPRTUVWXY"; // none that looks like a digit
    std::string tag;
    for (quint32 rest = leadingBits(fingerprint); tag.size() < 4; rest /= signs.size()) {
        tag += signs[rest % signs.size()];
    }
    return tag;
}

Expected<void> KeyRing::cover(const std::vector<int>& tables) {
    if (std::ranges::all_of(tables, [&](int table) { return m_keys.contains(table); })) {
        return {};
    }
    return catchStorageErrors(m_file.path(), [&] { m_keys = readStoredKeys(m_file.path().toStdString()); })
        .and_then([&] {
            TableKeys added;
            for (const int table : tables) {
                if (!m_keys.contains(table)) {
                    added[table] = newSecret();
                }
            }
            return store(added).map([&] { m_keys.merge(added); });
        });
}

Expected<void> KeyRing::replace(int table) {
    const std::string key = newSecret();
    return store({{table, key}}).map([&] { m_keys[table] = key; });
}

Expected<void> KeyRing::store(const TableKeys& keys) {
    if (m_file.isLost() && !keys.empty()) {
        return refuse(m_file.fault());
    }
    return catchStorageErrors(m_file.path(), [&] {
        if (!keys.empty()) {
            writeStoredKeys(m_file.path().toStdString(), keys);
            m_file.backups().keepLatest(); // a spare desk needs them to let the tables in
        }
    });
}

} // namespace outflank
