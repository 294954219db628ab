// The part of Workbook that reads Excel's format.
#include "app/exchange/spreadsheets/sheet_builder.h"
#include "app/exchange/spreadsheets/workbook.h"
#include "app/exchange/spreadsheets/workbook_xml.h"
#include "app/text/text.h"

#include <QDate>
#include <QSet>

namespace outflank {
namespace {

/// Excel writes a control character as _x000D_.
QString withoutEscapes(const QString& text) {
    static const QRegularExpression escape(QStringLiteral("_x([0-9A-Fa-f]{4})_"));
    QString plain;
    qsizetype copied = 0;
    for (const auto& match : escape.globalMatch(text)) {
        const QChar letter(match.captured(1).toUShort(nullptr, 16));
        plain += QStringView(text).sliced(copied, match.capturedStart() - copied);
        plain += letter < u' ' ? QChar(u' ') : letter;
        copied = match.capturedEnd();
    }
    return plain + text.mid(copied);
}

/// The column from 0 and the line of "A7"; -1 and 0 where they are not given.
QPoint placeOfCell(std::string_view reference) {
    QPoint place;
    for (const char letter : reference.substr(0, 12)) {
        if (letter >= 'A' && letter <= 'Z') {
            place.setX(std::min((place.x() * 26) + (letter - 'A' + 1), Workbook::lastLine));
        } else if (letter >= '0' && letter <= '9') {
            place.setY(std::min((place.y() * 10) + (letter - '0'), Workbook::lastLine));
        }
    }
    return place - QPoint(1, 0);
}

/// The text of a cell or a shared string, without the readings that Japanese Excel adds and without any formula.
class XlsxText {
public:
    void open(std::string_view tag) {
        m_inReading = m_inReading || tag == "rPh";
        m_inText = !m_inReading && (tag == "t" || tag == "v");
    }

    void close(std::string_view tag) {
        m_inReading = m_inReading && tag != "rPh";
        m_inText = false;
    }

    void add(std::string_view text) {
        if (m_inText && std::ssize(m_text) < 4 * SheetBuilder::longestText) {
            m_text += text;
        }
    }

    std::string takeUtf8() { return std::exchange(m_text, {}); }

    QString take() {
        const QString text = m_text.empty() ? QString() : SheetBuilder::tidied(takeUtf8());
        return text.contains(u"_x") ? SheetBuilder::tidied(withoutEscapes(text)) : text;
    }

private:
    std::string m_text;
    bool m_inText = false;
    bool m_inReading = false;
};

/// ECMA-376 gives these numbers to dates: the first few everywhere, the rest in East Asia.
bool isBuiltInDate(int format) {
    return (format >= 14 && format <= 17) || format == 22 || (format >= 27 && format <= 31) || format == 36 ||
           (format >= 50 && format <= 58);
}

bool showsYear(QString code) {
    static const QRegularExpression literal(QStringLiteral(R"("[^"]*"|\[[^\]]*\]|\\.)"));
    // "ge" is a Japanese era and its year.
    static const QRegularExpression year(QStringLiteral("(?i)yy|ge(?!neral)"));
    constexpr qsizetype longestCode = 255;
    return code.size() <= longestCode && code.remove(literal).contains(year);
}

/// A workbook stores a date as a count of days. Only the cell's style tells it from a number.
class XlsxDates {
public:
    /// Takes each element of the styles' part and of the workbook's own.
    void read(const XmlTag& tag) {
        const int format = tag.count("numFmtId");
        if (tag.name == "workbookPr") {
            const std::string_view isMac = tag.attribute("date1904");
            m_dayZero = isMac == "1" || isMac == "true" ? QDate(1904, 1, 1) : m_dayZero;
        } else if (tag.name == "numFmt" && showsYear(toText(tag.attribute("formatCode")))) {
            m_dateFormats.insert(format);
        } else if (tag.name == "cellXfs" || tag.name == "cellStyleXfs") {
            m_inCellStyles = tag.name == "cellXfs";
        } else if (tag.name == "xf" && m_inCellStyles) {
            m_isDateStyle.append(isBuiltInDate(format) || m_dateFormats.contains(format));
        }
    }

    /// Invalid unless the style shows a day.
    QDate dateOf(double number, int style) const {
        // Below this it is a year or a rating that was typed into a cell for dates.
        constexpr double firstDay = 3000;
        constexpr double lastDay = 200'000;
        return m_isDateStyle.value(style) && number >= firstDay && number <= lastDay
                   ? m_dayZero.addDays(static_cast<qint64>(number))
                   : QDate();
    }

private:
    QDate m_dayZero{1899, 12, 30};
    QSet<int> m_dateFormats;
    QList<bool> m_isDateStyle;
    bool m_inCellStyles = false;
};

class XlsxReader {
public:
    explicit XlsxReader(WorkbookXml& xml) : m_xml(xml), m_builder(xml.file().name) {}

    Expected<std::vector<CellSheet>> read() {
        return m_xml.scan("xl/_rels/workbook.xml.rels", {[this](const XmlTag& tag) { readRelation(tag); }})
            .and_then([this] { return m_xml.scan("xl/workbook.xml", {[this](const XmlTag& tag) { readName(tag); }}); })
            .and_then([this] { return readStyles(); })
            .map([this] {
                readStrings();
                return readSheets();
            });
    }

private:
    struct SheetPart {
        QString name;
        QString part;
        quint64 size = 0;
    };

    void readRelation(const XmlTag& tag) {
        const auto part = [&] {
            const QString target = toText(tag.attribute("Target"));
            return QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : "xl/" + target);
        };
        const std::string_view type = tag.attribute("Type");
        if (type.ends_with("/sharedStrings")) {
            m_stringsPart = part();
        } else if (type.ends_with("/styles")) {
            m_stylesPart = part();
        } else if (type.ends_with("/worksheet") && std::cmp_less(m_partOf.size(), Workbook::mostSheets)) {
            m_partOf[toText(tag.attribute("Id"))] = part();
        }
    }

    void readName(const XmlTag& tag) {
        m_dates.read(tag);
        const std::string_view state = tag.attribute("state");
        if (tag.name != "sheet" || !(state.empty() || state == "visible")) {
            return;
        }
        if (const QString part = m_partOf.take(toText(tag.attribute("id"))); !part.isEmpty()) {
            m_parts.push_back({SheetBuilder::tidied(tag.attribute("name")), part, m_xml.archive().sizeOf(part)});
        }
    }

    Expected<void> readStyles() {
        return m_stylesPart.isEmpty() ? Expected<void>()
                                      : m_xml.scan(m_stylesPart, {[this](const XmlTag& tag) { m_dates.read(tag); }});
    }

    /// All sheets share these. Where they are too many, a sheet that needs only the first ones can still be read.
    void readStrings() {
        const auto close = [this](std::string_view tag) {
            m_text.close(tag);
            if (tag == "si") {
                m_strings.append(m_text.take());
            }
        };
        const auto hasEnough = [this] {
            return m_strings.size() > SheetBuilder::mostCells || m_xml.bytesRead() > WorkbookXml::mostBytes / 2;
        };
        if (!m_stringsPart.isEmpty()) {
            m_stringsRead = m_xml.scan(m_stringsPart, {[this](const XmlTag& tag) { m_text.open(tag.name); }, close,
                                                       [this](std::string_view text) { m_text.add(text); }, hasEnough});
        }
    }

    /// The smallest first, so that a huge sheet cannot use up the limits before the list is reached.
    std::vector<CellSheet> readSheets() {
        std::vector<std::size_t> order(m_parts.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [this](std::size_t index) { return m_parts[index].size; });
        std::vector<CellSheet> sheets(m_parts.size());
        for (const std::size_t index : order) {
            m_line = 0;
            m_text = {};
            const auto scanned = m_xml.scan(m_parts[index].part, {[this](const XmlTag& tag) { open(tag); },
                                                                  [this](std::string_view tag) { close(tag); },
                                                                  [this](std::string_view text) { m_text.add(text); },
                                                                  [this] { return m_builder.hasFailed(); }});
            if (!scanned) {
                m_builder.fail(scanned.error());
            }
            sheets[index] = m_builder.take(m_parts[index].name);
        }
        return sheets;
    }

    void open(const XmlTag& tag) {
        m_text.open(tag.name);
        if (tag.name == "c") {
            const std::string_view type = tag.attribute("t");
            m_column = std::max(m_column + 1, placeOfCell(tag.attribute("r")).x());
            m_isShared = type == "s";
            m_isNumber = type.empty() || type == "n";
            m_style = tag.count("s");
        } else if (tag.name == "row") {
            m_line = std::max(m_line + 1, tag.count("r", Workbook::lastLine));
            m_column = -1;
            m_isHidden = tag.attribute("hidden") == "1" || tag.attribute("hidden") == "true";
        } else if (tag.name == "mergeCell") {
            const std::string_view area = tag.attribute("ref");
            const std::size_t colon = area.find(':');
            m_builder.merge({placeOfCell(area.substr(0, colon)), placeOfCell(area.substr(colon + 1))});
        }
    }

    void close(std::string_view tag) {
        m_text.close(tag);
        if (tag == "c" && m_column >= mostColumns) {
            m_builder.noteFarCell(!m_text.takeUtf8().empty());
        } else if (tag == "c") {
            m_builder.put(m_column, valueOf(m_text.take()));
        } else if (tag == "row") {
            m_builder.endRow(m_line, 0, m_isHidden);
        }
    }

    QString valueOf(const QString& text) {
        bool isNumber = false;
        if (text.isEmpty() || m_builder.hasFailed()) {
            return {};
        }
        if (m_isShared) {
            const int index = text.toInt(&isNumber);
            if (!isNumber || index < 0 || index >= m_strings.size()) {
                const QString missing =
                    formatText(Workbook::tr("Row %1 refers to a text that the workbook does not have."), m_line);
                m_builder.fail(m_stringsRead ? m_xml.file().about(missing) : m_stringsRead.error());
            }
            return m_strings.value(index);
        }
        const double number = m_isNumber ? text.toDouble(&isNumber) : 0;
        if (const QDate date = m_dates.dateOf(number, m_style); date.isValid()) {
            return date.toString(Qt::ISODate);
        }
        return isNumber ? Workbook::shown(number) : text;
    }

    WorkbookXml& m_xml;
    SheetBuilder m_builder;
    QString m_stringsPart;
    QString m_stylesPart;
    XlsxDates m_dates;
    QHash<QString, QString> m_partOf;
    QStringList m_strings;
    Expected<void> m_stringsRead;
    std::vector<SheetPart> m_parts;
    XlsxText m_text;
    int m_line = 0;
    int m_column = -1;
    int m_style = 0;
    bool m_isHidden = false;
    bool m_isShared = false;
    bool m_isNumber = false;
};

} // namespace

Expected<std::vector<CellSheet>> Workbook::readXlsx(WorkbookXml& xml) {
    return XlsxReader(xml).read();
}

} // namespace outflank
