#include "app/formats/workbook_dates.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace outflank {
namespace {

/// ECMA-376 gives these numbers to dates: the first few everywhere, the rest in East Asia.
bool isBuiltInDate(int format) {
    return (format >= 14 && format <= 17) || format == 22 || (format >= 27 && format <= 31) || format == 36 ||
           (format >= 50 && format <= 58);
}

bool showsYear(QString code) {
    static const QRegularExpression literal(QStringLiteral(R"("[^"]*"|\[[^\]]*\]|\\.)"));
    constexpr qsizetype longestCode = 255;
    return code.size() <= longestCode && code.remove(literal).contains(u"yy", Qt::CaseInsensitive);
}

} // namespace

void WorkbookDates::read(const QXmlStreamReader& xml) {
    const QXmlStreamAttributes attributes = xml.attributes();
    const int format = attributes.value("numFmtId").toInt();
    if (xml.name() == u"workbookPr") {
        const QStringView isMac = attributes.value("date1904");
        m_dayZero = isMac == u"1" || isMac == u"true" ? QDate(1904, 1, 1) : m_dayZero;
    } else if (xml.name() == u"numFmt" && showsYear(attributes.value("formatCode").toString())) {
        m_dateFormats.insert(format);
    } else if (xml.name() == u"cellXfs" || xml.name() == u"cellStyleXfs") {
        m_inCellStyles = xml.name() == u"cellXfs";
    } else if (xml.name() == u"xf" && m_inCellStyles) {
        m_isDateStyle.append(isBuiltInDate(format) || m_dateFormats.contains(format));
    }
}

QDate WorkbookDates::dateOf(double number, int style) const {
    // Below this it is a year or a rating that was typed into a cell for dates.
    constexpr double firstDay = 3000;
    constexpr double lastDay = 200'000;
    return m_isDateStyle.value(style) && number >= firstDay && number <= lastDay
               ? m_dayZero.addDays(static_cast<qint64>(number))
               : QDate();
}

} // namespace outflank
