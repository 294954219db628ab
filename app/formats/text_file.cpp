#include "app/formats/text_file.h"

#include "app/service/text.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace outflank {
namespace {

/// UTF-16 with no mark tells its byte order by the zero bytes of its ASCII characters.
const char* wideEncodingOf(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes); marked && *marked != QStringConverter::Utf8) {
        return QStringConverter::nameForEncoding(*marked);
    }
    qsizetype oddMinusEven = 0;
    for (qsizetype index = bytes.indexOf('\0'); index >= 0; index = bytes.indexOf('\0', index + 1)) {
        oddMinusEven += index % 2 == 1 ? 1 : -1;
    }
    return oddMinusEven >= 0 ? "UTF-16LE" : "UTF-16BE";
}

/// What cannot be read becomes the replacement character.
QString decodeLeniently(const QByteArray& bytes, const QString& encoding) {
    const QByteArray name = QString(encoding).replace("CP949", "windows-949").toLatin1();
    QStringDecoder decoder(encoding == "UTF-16" ? wideEncodingOf(bytes) : name.constData(),
                           QStringDecoder::Flag::Stateless);
    QString text = decoder.isValid() ? decoder.decode(bytes) : QString();
    // A character that is cut off at the end is only counted.
    if (!decoder.isValid() || (decoder.hasError() && !text.contains(QChar::ReplacementCharacter))) {
        text += QChar::ReplacementCharacter;
    }
    return text;
}

std::optional<QString> decodeStrictly(const QByteArray& bytes, const QString& encoding) {
    const QString text = decodeLeniently(bytes, encoding);
    return text.contains(QChar::ReplacementCharacter) ? std::nullopt : std::optional(text);
}

/// Empty where the file is not Unicode.
QString unicodeEncodingOf(const QByteArray& bytes) {
    const auto marked = QStringConverter::encodingForData(bytes);
    if (marked ? *marked != QStringConverter::Utf8 : bytes.contains('\0')) {
        return QStringLiteral("UTF-16");
    }
    return marked || bytes.isValidUtf8() ? QStringLiteral("UTF-8") : QString();
}

bool isBinary(QChar letter) {
    return letter < u'\t';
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

} // namespace

QStringList TextFile::encodings() {
    return {"UTF-8", "UTF-16", "CP949", "Shift-JIS", "Windows-1252"};
}

Expected<TextFile> TextFile::read(const QString& path) {
    return InputFile::read(path).and_then(decode);
}

Expected<TextFile> TextFile::decode(const InputFile& file) {
    const QString unicode = unicodeEncodingOf(file.bytes);
    InputFile readable = file;
    // Old results have names that were spoilt long ago, which is no reason to refuse their games.
    if (unicode == "UTF-8" && file.bytes.contains("\uFFFD")) {
        readable.bytes.replace("\uFFFD", "?");
    }
    return decodeAs(readable, unicode.isEmpty() ? QStringLiteral("Windows-1252") : unicode);
}

Expected<TextFile> TextFile::decodeAs(const InputFile& file, const QString& encoding) {
    TextFile decoded(file.name, decodeLeniently(file.bytes, encoding));
    const QString& text = decoded.text();
    const qsizetype unreadable = text.indexOf(QChar::ReplacementCharacter);
    const bool hasNoMark = !QStringConverter::encodingForData(file.bytes);
    // Any bytes pass for UTF-16 of a kind, but a real text has a line end, or at least ASCII in much of it.
    const bool isNoise = encoding == "UTF-16" && hasNoMark &&
                         (unreadable >= 0 || (!text.contains(u'\n') && file.bytes.count('\0') * 2 < text.size()));
    if (std::ranges::any_of(text, isBinary) || (isNoise && file.bytes.contains('\0'))) {
        const char* first = std::ranges::find_if(file.bytes, [](char byte) { return isBinary(QLatin1Char(byte)); });
        return refuse(file.atByte(first - file.bytes.begin(), tr("This is not a text file.")));
    }
    if (unreadable >= 0) {
        return refuse(decoded.at(QStringView(text).first(unreadable).count(u'\n') + 1,
                                 phrase(tr("The text is damaged, or is not %1."), encoding)));
    }
    return decoded;
}

// Statistical detectors need more text than a short list has, so this asks which reading gives plausible names.
Expected<QString> TextFile::detectEncoding(const InputFile& file) {
    if (QString unicode = unicodeEncodingOf(file.bytes); !unicode.isEmpty()) {
        return unicode;
    }
    QStringList plausible;
    if (const auto text = decodeStrictly(file.bytes, "CP949"); text && looksKorean(*text, file.bytes)) {
        plausible.append("CP949");
    }
    if (const auto text = decodeStrictly(file.bytes, "Shift-JIS"); text && looksJapanese(*text)) {
        plausible.append("Shift-JIS");
    }
    if (const auto text = decodeStrictly(file.bytes, "Windows-1252"); text && looksWestern(*text)) {
        plausible.append("Windows-1252");
    }
    if (plausible.size() == 1) {
        return plausible.first();
    }
    return refuse(file.about(
        plausible.isEmpty()
            ? tr("The encoding is unclear: none gives plausible names. Choose one, or save the list as “CSV UTF-8”.")
            : phrase(tr("The encoding is unclear: it could be %1. Choose one, or save the list as “CSV UTF-8”."),
                     plausible.join(tr(" or ")))));
}

TextFile::TextFile(QString name, QString text) : m_name(std::move(name)), m_text(std::move(text)) {
    m_text.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
    // A second byte-order mark, or the end-of-file mark of DOS.
    m_text.remove(QChar::ByteOrderMark).remove(u'\x1a');
}

Expected<void> TextFile::checkSize(qsizetype longestLine, qsizetype mostLines) const {
    qsizetype filled = 0;
    for (qsizetype number = 0; const QStringView line : lines()) {
        ++number;
        if (line.size() > longestLine) {
            return refuse(at(number, phrase(tr("The line has more than %1 characters."), longestLine)));
        }
        if (std::ranges::any_of(line, [](QChar letter) { return letter.isLetterOrNumber(); }) && ++filled > mostLines) {
            return refuse(at(number, phrase(tr("A file of this kind has at most %1 lines."), mostLines)));
        }
    }
    return {};
}

QString TextFile::at(qsizetype line, const QString& message) const {
    return phrase(tr("%1, line %2: %3"), m_name, line, message);
}

QString TextFile::about(const QString& message) const {
    return phrase(tr("%1: %2"), m_name, message);
}

} // namespace outflank
