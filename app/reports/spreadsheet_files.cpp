#include "app/exchange/input_file.h"
#include "app/exchange/spreadsheets/cell_row.h"
#include "app/exchange/spreadsheets/zip_archive.h"
#include "app/reports/spreadsheets.h"
#include "app/text/system_text.h"

#include <QTemporaryDir>

#include <QXmlStreamReader>
#include <xlsxwriter.h>

namespace outflank {
namespace {

QString csvText(QString text) {
    static const QRegularExpression special(QStringLiteral("[\",;\\t|\\n]"));
    text = needsApostrophe(text) ? u'\'' + text : text;
    return text.contains(special) ? u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"' : text;
}

/// The library escapes control characters, but not the two others that XML cannot hold, nor text that Excel would take
/// for such an escape.
QByteArray xlsxText(QString text) {
    static const QRegularExpression escape(QStringLiteral("_(?=x[0-9A-Fa-f]{4}_)"));
    text.removeIf([](QChar letter) { return letter.isNull() || letter.unicode() >= 0xfffe; });
    return text.replace(escape, QStringLiteral("_x005F_")).toUtf8();
}

lxw_error fillSheet(lxw_worksheet* sheet, const Listing& listing, lxw_format* bold, lxw_format* asText) {
    lxw_error fault = LXW_NO_ERROR;
    for (lxw_col_t column = 0; const auto& [heading, kind, link, identifies] : listing.columns) {
        worksheet_write_string(sheet, 0, column, xlsxText(heading).constData(), bold);
        qsizetype width = heading.size();
        for (lxw_row_t row = 0; const QStringList& cells : listing.rows) {
            ++row;
            const QString& cell = cells[column];
            // A character of three bytes is mostly a wide one.
            width = std::max(width, (cell.size() + cell.toUtf8().size()) / 2);
            if (!cell.isEmpty()) {
                fault = std::max(fault,
                                 kind == Listing::Kind::Figure
                                     ? worksheet_write_number(sheet, row, column, cell.toDouble(), nullptr)
                                     : worksheet_write_string(sheet, row, column, xlsxText(cell).constData(), asText));
            }
        }
        worksheet_set_column(sheet, column, column, static_cast<double>(std::min<qsizetype>(width + 2, 40)), nullptr);
        ++column;
    }
    worksheet_freeze_panes(sheet, 1, 0);
    return fault;
}

bool isWholeXml(const ZipArchive& archive, const QString& part) {
    QXmlStreamReader xml;
    const auto unpacked = archive.unpack(part, [&](QByteArrayView piece) {
        xml.addData(piece.toByteArray());
        return Expected<void>();
    });
    while (!xml.atEnd()) {
        xml.readNext();
    }
    return unpacked && !xml.hasError();
}

/// The library writes each part to a temporary file, and packs it without a word if the disk has cut it short.
Expected<QByteArray> checkedWorkbook(const InputFile& file) {
    const auto archive = ZipArchive::open(file);
    if (!archive ||
        !std::ranges::all_of(archive->parts(), [&](const QString& part) { return isWholeXml(*archive, part); })) {
        return refuse(formatText(Spreadsheets::tr("Cannot make the workbook: the disk that holds %1 is full."),
                                 shownPath(QDir::tempPath())));
    }
    return file.bytes;
}

} // namespace

QByteArray Spreadsheets::csv(const Listing& listing, bool decimalComma) {
    const QChar separator = decimalComma ? u';' : u',';
    const QStringList headings =
        toTexts(listing.columns, [](const Listing::Column& each) { return csvText(each.heading); });
    // Excel takes a file with no byte-order mark for the machine's old encoding.
    QString text = QChar(QChar::ByteOrderMark) + headings.join(separator) + "\r\n";
    for (QStringList row : listing.rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            if (listing.columns[column].kind != Listing::Kind::Figure) {
                row[column] = csvText(row[column]);
            } else if (decimalComma) {
                row[column].replace(u'.', u',');
            }
        }
        text += row.join(separator) + "\r\n";
    }
    return text.toUtf8();
}

Expected<QByteArray> Spreadsheets::xlsx(const std::vector<Listing>& sheets) {
    // This version of the library can write only to a file.
    const QTemporaryDir folder;
    const QString path = folder.filePath("book.xlsx");
    lxw_workbook* book = folder.isValid() ? workbook_new(QFile::encodeName(path).constData()) : nullptr;
    if (book == nullptr) {
        return refuse(formatText(tr("Cannot make the workbook: %1."), shownError(folder.errorString())));
    }
    lxw_format* bold = workbook_add_format(book);
    format_set_bold(bold);
    // So that a name stays text even after someone edits its cell.
    lxw_format* asText = workbook_add_format(book);
    format_set_num_format(asText, "@");
    lxw_error fault = LXW_NO_ERROR;
    for (const Listing& listing : sheets) {
        lxw_worksheet* sheet = workbook_add_worksheet(book, listing.title.toUtf8().constData());
        fault = std::max(fault,
                         sheet != nullptr ? fillSheet(sheet, listing, bold, asText) : LXW_ERROR_PARAMETER_VALIDATION);
    }
    if (fault = std::max(fault, workbook_close(book)); fault != LXW_NO_ERROR) {
        return refuse(formatText(tr("Cannot make the workbook: %1"), lxw_strerror(fault)));
    }
    return InputFile::read(path).and_then(checkedWorkbook);
}

} // namespace outflank
