#include "app/formats/delimited_text.h"

#include <QScopeGuard>

#include <csv.h>

namespace outflank {
namespace {

struct Collector {
    std::vector<CellRow> rows;
    CellRow row{.line = 1};
    int line = 0;

    static void addCell(void* text, std::size_t size, void* self) {
        const QString cell = tidyCell(QString::fromUtf8(static_cast<const char*>(text), static_cast<qsizetype>(size)));
        const bool isGuarded = cell.startsWith(u'\'') && needsApostrophe(cell);
        static_cast<Collector*>(self)->row.cells.append(isGuarded ? cell.mid(1) : cell);
    }

    static void endRow(int /*terminator*/, void* self) {
        auto& collector = *static_cast<Collector*>(self);
        if (!collector.row.cells.join(QString()).isEmpty()) {
            collector.rows.push_back(collector.row);
        }
        collector.row = {.line = collector.line + 1};
    }
};

} // namespace

Expected<std::vector<CellRow>> DelimitedText::read(const TextFile& file, char separator, std::size_t most) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });

    Collector collector;
    for (const QStringView line : file.lines()) {
        ++collector.line;
        const QByteArray bytes = line.toUtf8() + '\n';
        // The parser's buffer grows by this much at a time, so an open quotation would otherwise be copied over and
        // over.
        csv_set_blk_size(&parser, std::max<std::size_t>(csv_get_buffer_size(&parser), bytes.size()));
        csv_parse(&parser, bytes.data(), bytes.size(), Collector::addCell, Collector::endRow, &collector);
        if (collector.rows.size() >= most) {
            return std::move(collector.rows);
        }
    }
    if (collector.row.line <= collector.line) {
        return refuse(file.at(collector.row.line, tr("A quotation mark is opened and never closed.")));
    }
    return std::move(collector.rows);
}

} // namespace outflank
