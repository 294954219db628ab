#pragma once

#include "app/formats/cell_row.h"
#include "app/service/player_commands.h"

namespace outflank {

/// An entry list's cells, and what each column is taken to hold.
class EntryTable {
    Q_DECLARE_TR_FUNCTIONS(EntryTable)

public:
    /// A header is looked for this far down, below any titles.
    static constexpr std::size_t titleRows = 20;

    EntryTable() = default;
    /// Finds the header. With none, a single column holds the names, and several are left for the director to name.
    EntryTable(QString from, std::vector<CellRow> cellRows);

    QString source;
    std::vector<CellRow> rows;
    std::optional<std::size_t> header;
    std::size_t firstPlayer = 0; ///< an index into `rows`
    QStringList fields;          ///< one a column, empty where it is left out
    QStringList warnings;

    /// How well the rows read as a list: the known headings, then the columns.
    std::pair<qsizetype, qsizetype> merit() const;
    QString headingOf(qsizetype column) const;
    void beginAtLine(int line);

    Expected<EntryList> players() const;

private:
    QString at(int line, const QString& message) const;
    Expected<void> checkColumns() const;
    QStringList whatIsLeftOut() const;
    Expected<Person> personOf(const CellRow& row) const;
};

} // namespace outflank
