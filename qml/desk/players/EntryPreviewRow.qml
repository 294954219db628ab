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
    required property list<string> cells
    required property bool isPlayer
    required property bool canChoose
    required property string note
    required property list<string> members
    required property int member
    required property string doubt
    required property string mark

    height: Math.max(Theme.rowHeight, columnsHeight + 4)
    marked: false

    Remark {
        span: 36
        figure: true
        text: row.line
    }

    Item {
        implicitWidth: 30
        implicitHeight: 32

        Check {
            visible: row.canChoose
            height: parent.height
            on: row.isPlayer
            Accessible.name: qsTr("Add line %1").arg(row.line)
            onAsked: wanted => row.preview.setPlayer(row.index, wanted)
        }
    }

    ColumnLayout {
        visible: row.preview.matches || row.preview.hasNotes
        Layout.fillWidth: false
        Layout.preferredWidth: row.memberWidth
        spacing: 0

        Cell {
            visible: row.mark !== ""
            text: row.mark
            color: Theme.greenText
            size: Theme.small
            strong: true
        }

        Choice {
            visible: row.members.length > 1
            implicitWidth: row.memberWidth
            implicitHeight: 32
            label: qsTr("Who is this?")
            model: row.members
            chosen: row.member
            onAsked: index => row.preview.chooseMember(row.index, index)
        }

        Hint {
            text: row.doubt || (row.preview.matches && row.members.length === 1 ? row.members[0] : "")
            color: row.doubt !== "" ? Theme.danger : Theme.muted
        }

        Hint {
            text: row.note
            color: row.isPlayer ? Theme.danger : Theme.muted
        }

        // Keeps the column's width in a row that has nothing to say.
        Item {
            implicitWidth: row.memberWidth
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
