pragma ComponentBehavior: Bound
import QtQuick
import Outflank
import Outflank.Models

ListPanel {
    id: panel

    required property TextTable table
    property int rowHeight: 32
    property bool brief: false

    function takeFocus(): void {
        list.forceActiveFocus();
    }

    TextHeadRow {
        table: panel.table
        brief: panel.brief
    }

    Rows {
        id: list

        model: panel.table

        delegate: TextRow {
            height: panel.rowHeight
            table: panel.table
            brief: panel.brief
        }
    }
}
