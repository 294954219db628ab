#include "app/formats/workbook.h"

#include "app/formats/workbook_dates.h"
#include "app/formats/zip_archive.h"
#include "app/service/text.h"

#include <QLocale>
#include <QXmlStreamReader>

#include <functional>

namespace outflank {
namespace {

constexpr auto workbookPart = "xl/workbook.xml";

/// Whatever its namespace.
QString attributeOf(const QXmlStreamReader& xml, QStringView name) {
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (attribute.name() == name) {
            return attribute.value().toString();
        }
    }
    return {};
}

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

/// The text inside the current element, without the readings that Japanese Excel adds and without any formula.
QString textInside(QXmlStreamReader& xml) {
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (!xml.isStartElement()) {
            depth -= xml.isEndElement() ? 1 : 0;
        } else if (xml.name() == u"t" || xml.name() == u"v") {
            text += xml.readElementText();
        } else if (xml.name() == u"rPh") {
            xml.skipCurrentElement();
        } else {
            ++depth;
        }
    }
    return tidyCell(withoutEscapes(text));
}

/// From 0 for "A7"; -1 where the cell does not say.
qsizetype columnOf(const QString& reference) {
    qsizetype column = 0;
    for (const QChar letter : reference.left(3)) {
        column = letter >= u'A' && letter <= u'Z' ? (column * 26) + (letter.unicode() - u'A' + 1) : column;
    }
    return column - 1;
}

class WorkbookReader {
public:
    WorkbookReader(const InputFile& file, const ZipArchive& archive) : m_file(file), m_archive(archive) {}

    Expected<std::vector<Workbook::Sheet>> read() {
        if (!m_archive.has(workbookPart)) {
            return refuse(m_file.atByte(0, Workbook::tr("This is no xlsx workbook. Save the list as xlsx or CSV.")));
        }
        return scan("xl/_rels/workbook.xml.rels", [this](QXmlStreamReader& xml) { readRelation(xml); })
            .and_then([this] { return readStrings(); })
            .and_then([this] { return readStyles(); })
            .and_then([this] { return scan(workbookPart, [this](QXmlStreamReader& xml) { readSheetName(xml); }); })
            .and_then([this] { return readSheets(); });
    }

private:
    Expected<void> scan(const QString& part, const std::function<void(QXmlStreamReader&)>& onElement) const {
        return m_archive.unpack(part).and_then([&](const QByteArray& bytes) -> Expected<void> {
            QXmlStreamReader xml(bytes);
            while (!xml.atEnd()) {
                if (xml.readNext() == QXmlStreamReader::DTD) {
                    xml.raiseError(Workbook::tr("A workbook has no document type."));
                } else if (xml.isStartElement()) {
                    onElement(xml);
                }
            }
            if (xml.hasError()) {
                return refuse(m_file.about(
                    phrase(Workbook::tr("%1, offset %2: %3"), part, xml.characterOffset(), xml.errorString())));
            }
            return {};
        });
    }

    void readRelation(const QXmlStreamReader& xml) {
        const QString target = attributeOf(xml, u"Target");
        const QString part = QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : "xl/" + target);
        const QString type = attributeOf(xml, u"Type");
        if (type.endsWith(u"/sharedStrings")) {
            m_stringsPart = part;
        } else if (type.endsWith(u"/styles")) {
            m_stylesPart = part;
        } else if (type.endsWith(u"/worksheet")) {
            m_partOf[attributeOf(xml, u"Id")] = part;
        }
    }

    Expected<void> readStrings() {
        return m_stringsPart.isEmpty() ? Expected<void>() : scan(m_stringsPart, [this](QXmlStreamReader& xml) {
            if (xml.name() == u"si") {
                m_strings.append(textInside(xml));
            }
        });
    }

    Expected<void> readStyles() {
        return m_stylesPart.isEmpty() ? Expected<void>()
                                      : scan(m_stylesPart, [this](QXmlStreamReader& xml) { m_dates.read(xml); });
    }

    void readSheetName(const QXmlStreamReader& xml) {
        m_dates.read(xml);
        const QString state = attributeOf(xml, u"state");
        const QString part = m_partOf.value(attributeOf(xml, u"id"));
        if (xml.name() == u"sheet" && !part.isEmpty() && (state.isEmpty() || state == "visible")) {
            m_sheetParts.emplace_back(attributeOf(xml, u"name"), part);
        }
    }

    Expected<std::vector<Workbook::Sheet>> readSheets() {
        std::vector<Workbook::Sheet> sheets;
        QSet<QString> done;
        for (const auto& [name, part] : m_sheetParts) {
            if (done.contains(part.toLower())) {
                continue;
            }
            done.insert(part.toLower());
            m_rows.clear();
            m_line = 0;
            if (const auto scanned = scan(part, [this](QXmlStreamReader& xml) { readRowOrCell(xml); }); !scanned) {
                return refuse(scanned.error());
            }
            if (!m_rows.empty()) {
                sheets.push_back({name, std::move(m_rows)});
            }
        }
        return sheets;
    }

    void readRowOrCell(QXmlStreamReader& xml) {
        if (xml.name() == u"row") {
            constexpr int lastRowOfExcel = 1 << 20;
            m_line = std::min(std::max(m_line + 1, attributeOf(xml, u"r").toInt()), lastRowOfExcel);
            m_column = -1;
        } else if (xml.name() == u"c") {
            m_column = std::max(m_column + 1, columnOf(attributeOf(xml, u"r")));
            if (const QString text = valueOf(xml); !text.isEmpty()) {
                put(text, xml);
            }
        }
    }

    QString valueOf(QXmlStreamReader& xml) const {
        const QString type = attributeOf(xml, u"t");
        const int style = attributeOf(xml, u"s").toInt();
        QString text = textInside(xml);
        bool isNumber = false;
        if (type == "s" && !text.isEmpty()) {
            const int index = text.toInt(&isNumber);
            if (!isNumber || index < 0 || index >= m_strings.size()) {
                xml.raiseError(
                    phrase(Workbook::tr("Row %1 refers to a text that the workbook does not have."), m_line));
            }
            return m_strings.value(index);
        }
        const double number = type.isEmpty() || type == "n" ? text.toDouble(&isNumber) : 0;
        if (const QDate date = m_dates.dateOf(number, style); date.isValid()) {
            return date.toString(Qt::ISODate);
        }
        return isNumber ? QString::number(number, 'g', std::numeric_limits<double>::digits10) : text;
    }

    void put(const QString& text, QXmlStreamReader& xml) {
        if (m_rows.empty() || m_rows.back().line != m_line) {
            m_rows.push_back({m_line});
        }
        QStringList& cells = m_rows.back().cells;
        // A cell far to the right costs a few bytes of the file, but a place for each empty one before it.
        m_room -= std::max<qsizetype>(0, m_column + 1 - cells.size()) * qsizetype{sizeof(QString)};
        if (m_column >= mostColumns || m_room < 0) {
            xml.raiseError(phrase(Workbook::tr("Row %1 has too many columns."), m_line));
            return;
        }
        cells.resize(std::max(cells.size(), m_column + 1));
        cells[m_column] = text;
    }

    const InputFile& m_file;
    const ZipArchive& m_archive;
    QString m_stringsPart;
    QString m_stylesPart;
    WorkbookDates m_dates;
    QHash<QString, QString> m_partOf;
    QStringList m_strings;
    std::vector<std::pair<QString, QString>> m_sheetParts;
    std::vector<CellRow> m_rows;
    int m_line = 0;
    qsizetype m_column = -1;
    qsizetype m_room = largestFile;
};

} // namespace

Expected<std::vector<Workbook::Sheet>> Workbook::read(const InputFile& file) {
    return ZipArchive::open(file).and_then(
        [&](const ZipArchive& archive) { return WorkbookReader(file, archive).read(); });
}

} // namespace outflank
