pragma ComponentBehavior: Bound
import QtQuick
import Outflank
import Outflank.Models

// A list that is only read.
RowsPanel {
    id: panel

    required property TextTable table
    property int rowHeight: 32

    headings: table.headings
    model: table

    delegate: TextRow {
        table: panel.table
        leastHeight: panel.rowHeight
    }
}
