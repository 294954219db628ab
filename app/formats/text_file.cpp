#include "app/formats/text_file.h"

#include "app/service/text.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

namespace outflank {
namespace {

constexpr qint64 largestFile = 200'000'000;

std::optional<QString> decodeStrictly(const QByteArray& bytes, const char* encoding) {
    QStringDecoder decoder(encoding, QStringDecoder::Flag::Stateless);
    if (!decoder.isValid()) {
        return std::nullopt;
    }
    const QString text = decoder.decode(bytes);
    return decoder.hasError() || text.contains(QChar::ReplacementCharacter) ? std::nullopt : std::optional(text);
}

std::optional<QString> decodeUnicode(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return decodeStrictly(bytes, QStringConverter::nameForEncoding(*marked));
    }
    if (!bytes.contains('\0')) {
        return decodeStrictly(bytes, "UTF-8");
    }
    // UTF-16 with no mark: the zero bytes of its ASCII characters tell the byte order.
    qsizetype oddMinusEven = 0;
    for (qsizetype index = bytes.indexOf('\0'); index >= 0; index = bytes.indexOf('\0', index + 1)) {
        oddMinusEven += index % 2 == 1 ? 1 : -1;
    }
    return decodeStrictly(bytes, oddMinusEven > 0 ? "UTF-16LE" : "UTF-16BE");
}

bool looksKorean(const QString& text, const QByteArray& bytes) {
    static const QRegularExpression odd(QStringLiteral("[^\\x00-\\x7f가-힣\u3000·]|[A-Za-z][가-힣][A-Za-z]"));
    // Names use the common syllables, whose two bytes are both high. Other encodings land among the rare ones.
    const auto high = std::ranges::count_if(bytes, [](char byte) { return static_cast<unsigned char>(byte) > 0xa0; });
    const auto wide = std::ranges::count_if(text, [](QChar letter) { return letter.unicode() > 0x7f; });
    return !text.contains(odd) && high * 10 >= wide * 19;
}

bool looksJapanese(const QString& text) {
    static const QRegularExpression odd(
        QStringLiteral("[^\\x00-\\x7f\u3000-\u30ff\u4e00-\u9fff\uf900-\ufaff\uff01-\uff5e]"));
    static const QRegularExpression word(
        QStringLiteral("[\u3040-\u30ff\u4e00-\u9fff]{2}|(?<![A-Za-z])[\u4e00-\u9fff](?![A-Za-z])"));
    return !text.contains(odd) && text.contains(word);
}

bool looksWestern(const QString& text) {
    static const QRegularExpression odd(QStringLiteral(
        "[^\\x00-\\x7f\\p{Latin}‘’“”–—°«»\u00a0]|[^\\x00-\\x7f]{4}|ƒ|(?<![A-Za-z])[^\\x00-\\x7f]{2,}(?![A-Za-z])"));
    return !text.contains(odd);
}

/// Statistical detectors need more text than a short list has, so this asks which reading gives plausible names.
std::optional<QString> detectLegacy(const QByteArray& bytes) {
    QStringList plausible;
    if (const auto text = decodeStrictly(bytes, "windows-949"); text && looksKorean(*text, bytes)) {
        plausible.append(*text);
    }
    if (const auto text = decodeStrictly(bytes, "Shift_JIS"); text && looksJapanese(*text)) {
        plausible.append(*text);
    }
    if (const auto text = decodeStrictly(bytes, "windows-1252"); text && looksWestern(*text)) {
        plausible.append(*text);
    }
    return plausible.size() == 1 ? std::optional(plausible.first()) : std::nullopt;
}

} // namespace

Expected<TextFile> TextFile::read(const QString& path, LegacyEncoding legacy) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return refuse(phrase(tr("Cannot read %1: %2."), path, file.errorString()));
    }
    if (file.size() > largestFile) {
        return refuse(phrase(tr("%1 is larger than 200 MB."), path));
    }
    const QByteArray bytes = file.readAll();
    std::optional<QString> text = decodeUnicode(bytes);
    static const QRegularExpression binary(QStringLiteral("[\\x00-\\x08]"));
    if (text ? text->contains(binary) : bytes.contains('\0')) {
        return refuse(phrase(tr("%1 is not a text file."), path));
    }
    if (!text) {
        text = legacy == LegacyEncoding::Detect
                   ? detectLegacy(bytes)
                   : decodeStrictly(bytes, "windows-1252").value_or(QString::fromLatin1(bytes));
    }
    if (!text) {
        return refuse(phrase(tr("The encoding of %1 is unclear. Save it again as “CSV UTF-8”."), path));
    }
    return TextFile(QFileInfo(path).fileName(), *text);
}

TextFile::TextFile(QString name, QString text) : m_name(std::move(name)), m_text(std::move(text)) {
    m_text.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
    // A second byte-order mark, or the end-of-file mark of DOS.
    m_text.remove(QChar::ByteOrderMark).remove(u'\x1a');
}

QString TextFile::at(qsizetype line, const QString& message) const {
    return phrase(tr("%1, line %2: %3"), m_name, line, message);
}

QString TextFile::about(const QString& message) const {
    return phrase(tr("%1: %2"), m_name, message);
}

} // namespace outflank
