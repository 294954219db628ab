#pragma once

#include "app/ui/common/row_model.h"
#include "app/ui/common/sides.h"

namespace outflank {

/// Its heading and its cells are laid out alike: of a fixed `span`, or else taking a `share` of the room that is left.
struct TextColumn {
    QString heading;
    int span = 0;
    int share = 1;
    bool figure = false;
    bool strong = false;
    bool faint = false;
    bool fine = false; ///< in small type
    bool wraps = false;
    bool isName = false;
    bool hasDisc = false;  ///< of the row's side, before the text
    bool optional = false; ///< a brief table leaves it out

    ROW_ROLES(heading, span, share, figure, strong, faint, fine, wraps, isName, hasDisc, optional)
};

struct TextLine {
    QStringList cells; ///< one for each column
    Sides::Value side = Sides::Neither;
    int mutedCell = -1;

    ROW_ROLES(cells, side, mutedCell)
};

/// A list that is only read, and says itself what its columns are. Its rows have the roles of a TextLine.
class TextTable : public outflank::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page owns its tables")
    Q_PROPERTY(outflank::RowModel* columns READ columns CONSTANT)

public:
    using RowModel::RowModel;

    RowModel* columns() { return &m_columnRows; }
    void show(std::vector<TextColumn> columns, std::size_t rows) {
        m_columns = std::move(columns);
        m_columnRows.refresh(m_columns.size());
        refresh(rows);
    }

private:
    std::vector<TextColumn> m_columns;
    RowModel m_columnRows{&m_columns};
};

} // namespace outflank
