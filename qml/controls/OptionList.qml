pragma ComponentBehavior: Bound
import QtQuick
import Outflank

// Many choices, one below the other. It shows `chosen` and only asks for a change.
ListPanel {
    id: panel

    required property var options
    required property int chosen

    signal asked(int index)

    function takeFocus(): void {
        list.forceActiveFocus();
    }

    Rows {
        id: list

        model: panel.options
        currentIndex: panel.chosen
        keyNavigationEnabled: false
        Keys.onUpPressed: panel.asked(Math.max(0, panel.chosen - 1))
        Keys.onDownPressed: panel.asked(Math.min(count - 1, panel.chosen + 1))

        ringsFocus: true

        delegate: ListRow {
            id: row

            required property string modelData

            height: 34
            marked: index === panel.chosen
            Accessible.name: modelData
            onClicked: {
                panel.asked(index);
                list.currentIndex = Qt.binding(() => panel.chosen);
            }

            Cell {
                text: row.modelData
                strong: row.marked
            }
        }
    }
}
