pragma ComponentBehavior: Bound
import QtQuick
import Outflank

// Many choices, one below the other. It shows `chosen` and only asks for a change.
RowsPanel {
    id: panel

    required property var options
    required property int chosen

    signal asked(int index)

    model: options
    rows.currentIndex: chosen
    rows.keyNavigationEnabled: false
    rows.ringsFocus: true
    Keys.onUpPressed: asked(Math.max(0, chosen - 1))
    Keys.onDownPressed: asked(Math.min(rows.count - 1, chosen + 1))

    delegate: ListRow {
        id: row

        required property string modelData

        height: 34
        marked: index === panel.chosen
        Accessible.name: modelData
        onClicked: {
            panel.asked(index);
            panel.rows.currentIndex = Qt.binding(() => panel.chosen);
        }

        Cell {
            text: row.modelData
            strong: row.marked
        }
    }
}
