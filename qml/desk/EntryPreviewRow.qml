pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

ListRow {
    id: row

    required property EntryPreview preview
    required property int columnWidth
    required property int memberWidth
    required property int line
    required property var cells
    required property bool isPlayer
    required property var members
    required property int member
    required property string doubt

    height: Math.max(Theme.rowHeight, columnsHeight + 4)
    marked: false

    Cell {
        span: 36
        figure: true
        muted: true
        size: Theme.small
        text: row.line
    }

    ColumnLayout {
        visible: row.preview.matches
        Layout.fillWidth: false
        Layout.preferredWidth: row.memberWidth
        spacing: 0

        Choice {
            visible: row.members.length > 1
            implicitWidth: row.memberWidth
            implicitHeight: 32
            label: qsTr("Who is this?")
            model: row.members
            chosen: row.member
            onAsked: index => row.preview.chooseMember(row.index, index)
        }

        Cell {
            visible: row.members.length < 2 || row.doubt !== ""
            text: row.doubt !== "" ? row.doubt : row.members[0] ?? ""
            color: row.doubt !== "" ? Theme.danger : Theme.muted
            size: Theme.small
            wrapMode: Text.Wrap
        }
    }

    LayoutRepeater {
        model: row.preview.columns

        Cell {
            required property int index
            required property int field

            span: row.columnWidth
            leftPadding: 10
            text: row.cells[index] ?? ""
            muted: !row.isPlayer || field === 0
            font.italic: !row.isPlayer
        }
    }

    Item {
        Layout.fillWidth: true
    }
}
