#pragma once

#include "app/ui/common/row_model.h"
#include "app/ui/common/sides.h"

namespace outflank {

/// Of a fixed `span`, or else taking a `share` of the room that is left.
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
    bool optional = false; ///< a row that has no text for it gives its room to the others
    bool hidden = false;

    bool operator==(const TextColumn&) const = default;
    ROW_ROLES(span, share, figure, strong, faint, fine, wraps, isName, hasDisc, optional, hidden)
};

struct TextLine {
    QStringList cells; ///< one for each column
    Sides::Value side = Sides::Neither;
    int mutedCell = -1;
    int strongCell = -1;

    ROW_ROLES(cells, side, mutedCell, strongCell)
};

/// A list that is only read, and says itself what its columns are. Its rows have the roles of a TextLine.
class TextTable : public outflank::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page owns its tables")
    Q_PROPERTY(outflank::RowModel* columns READ columns CONSTANT)
    Q_PROPERTY(QStringList headings READ headings NOTIFY columnsChanged)
    Q_PROPERTY(int discColumn READ discColumn NOTIFY columnsChanged)

public:
    using RowModel::RowModel;
    /// For lines that are made beforehand.
    TextTable() : RowModel([this](int row) { return m_lines.at(row); }) {}

    RowModel* columns() { return &m_columnRows; }
    QStringList headings() const {
        return toTexts(m_columns, [](const TextColumn& each) { return each.hidden ? QString() : each.heading; });
    }
    int discColumn() const { return placeIn(m_columns, true, &TextColumn::hasDisc); }

    void show(std::vector<TextColumn> columns, std::size_t rows) {
        if (columns != m_columns) {
            m_columns = std::move(columns);
            m_columnRows.refresh(m_columns.size());
            emit columnsChanged();
        }
        refresh(rows);
    }
    void show(std::vector<TextColumn> columns, std::vector<TextLine> lines) {
        m_lines = std::move(lines);
        show(std::move(columns), m_lines.size());
    }

signals:
    void columnsChanged();

private:
    std::vector<TextColumn> m_columns;
    std::vector<TextLine> m_lines;
    RowModel m_columnRows{&m_columns};
};

} // namespace outflank
