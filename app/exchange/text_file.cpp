#include "app/exchange/text_file.h"

#include "app/text/text.h"

#include <QRegularExpression>
#include <QStringConverter>

#include <span>
#include <uchardet/uchardet.h>
#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>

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

/// For some code pages ICU would put a control character, which passes for the end of a DOS file.
void markUnreadable(const void* /*context*/, UConverterToUnicodeArgs* place, const char* /*bytes*/, int /*count*/,
                    UConverterCallbackReason reason, UErrorCode* status) {
    if (reason <= UCNV_IRREGULAR) {
        *status = U_ZERO_ERROR;
        ucnv_cbToUWriteUChars(place, u"\uFFFD", 1, 0, status);
    }
}

/// What cannot be read becomes the replacement character.
QString decodeLeniently(const QByteArray& bytes, const QString& encoding) {
    const QByteArray name = QString(encoding).replace("CP949", "windows-949").toLatin1();
    // Not QStringDecoder, which knows the code pages only where Qt was built with ICU.
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(
        ucnv_open(encoding == "UTF-16" ? wideEncodingOf(bytes) : name.constData(), &status));
    ucnv_setToUCallBack(converter.getAlias(), markUnreadable, nullptr, nullptr, nullptr, &status);
    QString text(bytes.size() + 1, Qt::Uninitialized);
    text.truncate(ucnv_toUChars(converter.getAlias(), reinterpret_cast<char16_t*>(text.data()),
                                static_cast<int>(text.size()), bytes.constData(), static_cast<int>(bytes.size()),
                                &status));
    return status > U_ZERO_ERROR ? QString(QChar::ReplacementCharacter) : text;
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

/// uchardet's name for it, or nothing.
QString guessedCharset(const QByteArray& bytes) {
    // The detector is slow, and learns nothing from the lines before the first letter that is not ASCII.
    constexpr qsizetype sampleSize = 100'000;
    const auto* first = std::ranges::find_if(bytes, [](char byte) { return static_cast<unsigned char>(byte) > 0x7f; });
    const QByteArray sample = bytes.mid(std::max<qsizetype>(0, first - bytes.begin() - 1000), sampleSize);
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), sample.constData(), sample.size());
    uchardet_data_end(detector.get());
    return toText(uchardet_get_charset(detector.get()));
}

} // namespace

QStringList TextFile::encodings() {
    return {"UTF-8",        "UTF-16",       "CP949",        "Shift-JIS",    "Windows-1252",
            "Windows-1250", "Windows-1251", "Windows-1253", "Windows-1254", "Windows-1255",
            "Windows-1256", "Windows-1257", "Windows-874",  "GB18030",      "Big5"};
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
                                 formatText(tr("The text is damaged, or is not %1."), encoding)));
    }
    return decoded;
}

Expected<QString> TextFile::detectEncoding(const InputFile& file) {
    if (QString unicode = unicodeEncodingOf(file.bytes); !unicode.isEmpty()) {
        return unicode;
    }
    // Big5 and Thai are not among these, because uchardet gives those names to many short Korean lists.
    static const QHash<QString, QString> codePages{{"SHIFT_JIS", "Shift-JIS"},
                                                   {"UHC", "CP949"},
                                                   {"EUC-KR", "CP949"},
                                                   {"GB18030", "GB18030"},
                                                   {"WINDOWS-1250", "Windows-1250"},
                                                   {"WINDOWS-1251", "Windows-1251"},
                                                   {"WINDOWS-1257", "Windows-1257"},
                                                   {"ISO-8859-9", "Windows-1254"}};
    // It also takes two or three Korean or Japanese names for Western, which has no such signs or runs of accents.
    static const QRegularExpression garbled(
        QStringLiteral("[^\\x00-\\x7f\\xa0•–—…]{4}|[\\x80-\\x9fƒ†‡ˆ‰˜¹³¼¾¤¦¬¯¸±¶]|[A-Za-zŠŒŽ][“‘]\\S"));
    const QString guess = guessedCharset(file.bytes);
    const QString western = decodeLeniently(file.bytes, "Windows-1252");
    // The Latin code pages share most of their letters, and a short list may have only those.
    if (!guess.isEmpty() && decodeLeniently(file.bytes, guess) == western && !western.contains(garbled)) {
        return QStringLiteral("Windows-1252");
    }
    if (codePages.contains(guess)) {
        return codePages.value(guess);
    }
    return refuse(file.about(unclearEncoding()));
}

QString TextFile::unclearEncoding() {
    return tr("The encoding is unclear. Choose the one in which the names read right.");
}

TextFile::TextFile(QString name, QString text) : m_name(std::move(name)), m_text(std::move(text)) {
    // In one pass: QString::replace() moves the rest of the text again for every thousand line ends.
    auto* kept = reinterpret_cast<char16_t*>(m_text.data());
    const std::span letters(kept, m_text.size());
    for (char16_t before = 0; const char16_t letter : letters) {
        // Also dropped are a second byte-order mark, and the end-of-file mark of DOS.
        if (letter != u'\xfeff' && letter != u'\x1a' && (letter != u'\n' || before != u'\r')) {
            *kept++ = letter == u'\r' ? u'\n' : letter;
        }
        before = letter;
    }
    m_text.truncate(kept - letters.data());
}

Expected<void> TextFile::checkSize(qsizetype longestLine, qsizetype mostLines) const {
    for (qsizetype number = 0; const QStringView line : lines()) {
        ++number;
        if (line.size() > longestLine) {
            return refuse(at(number, formatText(tr("The line has more than %1 characters."), longestLine)));
        }
        // The end of the last line is followed by an empty one.
        if (number > mostLines + (line.isEmpty() ? 1 : 0)) {
            return refuse(at(number, formatText(tr("A file of this kind has at most %1 lines."), mostLines)));
        }
    }
    return {};
}

QString TextFile::at(qsizetype line, const QString& message) const {
    return formatText(tr("%1, line %2: %3"), m_name, line, message);
}

QString TextFile::about(const QString& message) const {
    return formatText(tr("%1: %2"), m_name, message);
}

} // namespace outflank
