#pragma once

#include "app/exchange/spreadsheets/cell_row.h"

#include <QCoreApplication>
#include <QRect>

namespace outflank {

/// Collects the cells of one file, sheet after sheet, within the limits on rows and cells.
class SheetBuilder {
    Q_DECLARE_TR_FUNCTIONS(SheetBuilder)

public:
    /// Of a sheet. An empty cell counts if its row has a filled one further right.
    static constexpr qsizetype mostCells = 1'000'000;
    /// A cell's text is cut here, beyond the longest that a note may be.
    static constexpr qsizetype longestText = 2100;

    /// One way of writing accents, single spaces, and none of the invisible marks that come with pasted text.
    static QString tidied(QStringView text);
    static QString tidied(std::string_view utf8);

    explicit SheetBuilder(QString source) : m_source(std::move(source)) {}

    void put(qsizetype column, const QString& text);
    /// For a cell beyond `mostColumns`, whose text need not be read.
    void noteFarCell(bool isFilled) { m_hasFarCell = m_hasFarCell || isFilled; }
    /// Ends the row that `put` has filled. It stands on `times` lines from `line` on.
    void endRow(int line, qsizetype width = 0, bool isHidden = false, int times = 1);
    /// Columns count from 0, and lines as in endRow().
    void merge(const QRect& area);
    void fail(const QString& fault);
    bool hasFailed() const { return !m_sheet.fault.isEmpty(); }
    std::size_t rowCount() const { return m_sheet.rows.size(); }
    /// Begins the next sheet.
    CellSheet take(const QString& name = {});

private:
    bool spend(int line, qsizetype rows, qsizetype cells);
    void applyMerge(const QRect& area);

    QString m_source;
    CellSheet m_sheet;
    QStringList m_cells;
    bool m_hasFarCell = false;
    std::vector<QRect> m_merges;
    qsizetype m_cellsOfSheet = 0;
    qsizetype m_cellsOfFile = 0;
};

} // namespace outflank
