pragma ComponentBehavior: Bound
import QtQuick
import Outflank
import Outflank.Models

// A row of a TextTable. Other columns may follow.
ListRow {
    id: row

    required property TextTable table
    required property list<string> cells
    required property int side
    required property int mutedCell
    property bool brief: false

    Accessible.name: TextJoiner.joined(cells[0] ?? "", ", ", cells[1] ?? "")

    LayoutRepeater {
        model: row.table.columns

        Cell {
            id: cell

            required property int index
            required property bool faint
            required property bool fine
            required property bool wraps
            required property bool isName
            required property bool hasDisc
            required property bool optional
            required span
            required share
            required figure
            required strong

            visible: !(optional && row.brief)
            leftPadding: hasDisc ? 26 : 0
            text: row.cells[index] ?? ""
            muted: faint || index === row.mutedCell
            size: fine ? Theme.small : Theme.body
            font.weight: strong ? Font.Bold : isName ? Font.Medium : Font.Normal
            // The end of a name may be the number that tells namesakes apart.
            elide: isName ? Text.ElideMiddle : Text.ElideRight
            wrapMode: wraps ? Text.Wrap : Text.NoWrap
            maximumLineCount: 2

            Disc {
                anchors.verticalCenter: cell.verticalCenter
                visible: cell.hasDisc
                side: row.side
            }
        }
    }
}
