#include "app/exchange/spreadsheets/sheet_builder.h"

#include "app/text/text.h"

#include <numeric>

namespace outflank {
namespace {

constexpr qsizetype mostCellsOfFile = 2 * SheetBuilder::mostCells;

/// A long text counts as several cells, since a small workbook can repeat it in all of them.
qsizetype extraCellsFor(const QString& text) {
    constexpr qsizetype lettersOfACell = 300;
    return text.size() / lettersOfACell;
}

/// Joiners stay, as some scripts are spelled with them.
bool isInvisibleMark(QChar letter) {
    const char16_t code = letter.unicode();
    return code >= 0xad &&
           (letter.isNonCharacter() || (letter.category() == QChar::Other_Format && code != 0x200c && code != 0x200d));
}

} // namespace

QString SheetBuilder::tidied(QStringView text) {
    QString kept = text.trimmed().left(longestText).toString();
    kept.removeIf(isInvisibleMark);
    return kept.normalized(QString::NormalizationForm_C).simplified();
}

QString SheetBuilder::tidied(std::string_view utf8) {
    return tidied(toText(utf8.substr(0, 4 * longestText)));
}

void SheetBuilder::put(qsizetype column, const QString& text) {
    if (text.isEmpty() || hasFailed()) {
        return;
    }
    if (column >= mostColumns) {
        m_hasFarCell = true;
        return;
    }
    m_cells.resize(std::max(m_cells.size(), column + 1));
    m_cells[column] = text;
}

void SheetBuilder::endRow(int line, qsizetype width, bool isHidden, int times) {
    if (std::exchange(m_hasFarCell, false) && m_sheet.firstFarLine == 0) {
        m_sheet.firstFarLine = line;
    }
    const QStringList cells = std::exchange(m_cells, {});
    const qsizetype cost = std::transform_reduce(cells.begin(), cells.end(), cells.size(), std::plus(), extraCellsFor);
    if (!cells.isEmpty() && spend(line, times, cost * times)) {
        for (int copy = 0; copy < times; ++copy) {
            m_sheet.rows.push_back({line + copy, cells, width, isHidden});
        }
    }
}

bool SheetBuilder::spend(int line, qsizetype rows, qsizetype cells) {
    const auto failAt = [&](const QString& why) { fail(formatText(tr("%1, line %2: %3"), m_source, line, why)); };
    if (std::ssize(m_sheet.rows) + rows > mostRows) {
        failAt(formatText(tr("A list has at most %1 rows."), mostRows));
    } else if (m_cellsOfSheet + cells > mostCells) {
        failAt(formatText(tr("A list has at most %1 cells."), mostCells));
    } else if (m_cellsOfFile + cells > mostCellsOfFile) {
        failAt(formatText(tr("A workbook has at most %1 cells."), mostCellsOfFile));
    } else {
        m_cellsOfSheet += cells;
        m_cellsOfFile += cells;
    }
    return !hasFailed();
}

void SheetBuilder::merge(const QRect& area) {
    if (area.isValid() && area.left() >= 0 && area.left() < mostColumns && !hasFailed() && spend(area.top(), 0, 1)) {
        m_merges.push_back(area);
    }
}

// Only rows that have something of their own are touched, so a merge over a whole column costs little.
void SheetBuilder::applyMerge(const QRect& area) {
    auto row = std::ranges::lower_bound(m_sheet.rows, area.top(), {}, &CellRow::line);
    if (row == m_sheet.rows.end() || row->line != area.top()) {
        return;
    }
    const QString text = row->cells.value(area.left());
    const int last = std::min(area.right(), mostColumns - 1);
    const auto covered = (~std::bitset<mostColumns>() >> (mostColumns - 1 - last + area.left())) << area.left();
    for (; !text.isEmpty() && row != m_sheet.rows.end() && row->line <= area.bottom(); ++row) {
        if (!spend(row->line, 0, std::max<qsizetype>(1, area.left() + 1 - row->cells.size()) + extraCellsFor(text))) {
            return;
        }
        row->mergedLeft |= covered;
        row->mergedLeft.reset(area.left());
        if (row->line > area.top()) {
            row->cells.resize(std::max<qsizetype>(row->cells.size(), area.left() + 1));
            row->cells[area.left()] = text;
            row->mergedUp.set(area.left());
        }
    }
}

void SheetBuilder::fail(const QString& fault) {
    m_sheet.fault = hasFailed() ? m_sheet.fault : fault;
}

CellSheet SheetBuilder::take(const QString& name) {
    for (const QRect& area : std::exchange(m_merges, {})) {
        applyMerge(area);
    }
    CellSheet sheet = std::exchange(m_sheet, {});
    sheet.name = name;
    m_cells.clear();
    m_hasFarCell = false;
    m_cellsOfSheet = 0;
    return sheet.fault.isEmpty() ? std::move(sheet) : CellSheet{.name = name, .fault = sheet.fault};
}

} // namespace outflank
