#include "app/hall/key_ring.h"

#include "app/service/storage_errors.h"
#include "app/service/text.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QtEndian>

namespace outflank {
namespace {

quint32 digestOf(const std::string& secret) {
    const QByteArray hash = QCryptographicHash::hash(QByteArray::fromStdString(secret), QCryptographicHash::Sha256);
    return qFromBigEndian<quint32>(hash.constData());
}

} // namespace

std::string newSecret() {
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->fillRange(bits.data(), bits.size());
    return QByteArrayView(std::as_bytes(std::span(bits))).toByteArray().toHex().toStdString();
}

QString shortCode(int table, const std::string& key) {
    return phrase(QStringLiteral("%1-%2"), table, toText(digestOf(key) % 10'000).rightJustified(4, u'0'));
}

std::string deviceTag(const std::string& device) {
    constexpr std::string_view signs = "ACEFHJKLMNPRTUVWXY"; // none that looks like a digit
    std::string tag;
    for (quint32 rest = digestOf(device); tag.size() < 4; rest /= signs.size()) {
        tag += signs[rest % signs.size()];
    }
    return tag;
}

Expected<void> KeyRing::cover(const std::vector<int>& tables) {
    if (std::ranges::all_of(tables, [&](int table) { return m_keys.contains(table); })) {
        return {};
    }
    return withFile(m_path, [&] {
        KeyStore store(m_path.toStdString());
        m_keys = store.load();
        TableKeys added;
        for (const int table : tables) {
            if (!m_keys.contains(table)) {
                added[table] = newSecret();
            }
        }
        if (!added.empty()) {
            store.save(added);
            m_keys.merge(added);
        }
    });
}

Expected<void> KeyRing::replace(int table) {
    return withFile(m_path, [&] {
        const std::string key = newSecret();
        KeyStore(m_path.toStdString()).save({{table, key}});
        m_keys[table] = key;
    });
}

} // namespace outflank
