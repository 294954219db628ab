pragma ComponentBehavior: Bound
import QtQuick
import Outflank

// Rows of `name` and `figures`.
RowsPanel {
    delegate: ListRow {
        id: row

        required property string name
        required property string figures

        height: 28

        Cell {
            text: row.name
            size: Theme.small + 1
        }

        PlainText {
            text: row.figures
            size: Theme.small + 1
            horizontalAlignment: Text.AlignRight
        }
    }
}
