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
    required property int strongCell
    property int leastHeight: 28
    readonly property Item disc: Disc {
        parent: row.column(row.table.discColumn)
        y: ((parent?.height ?? 0) - height) / 2
        side: row.side
    }

    // A repeater's items are put in order only after they are announced as children.
    function column(place: int): Item {
        return place < columns.count ? columns.itemAt(place) : null;
    }

    height: Math.max(leastHeight, columnsHeight + 8)
    Accessible.name: TextJoiner.listed(cells)

    LayoutRepeater {
        id: columns

        model: row.table.columns

        Cell {
            required property int index
            required property bool faint
            required property bool fine
            required property bool wraps
            required property bool isName
            required property bool hasDisc
            required property bool optional
            required property bool hidden
            required span
            required share
            required figure
            required strong

            visible: !hidden && !(optional && text === "")
            leftPadding: hasDisc ? 26 : 0
            text: row.cells[index] ?? ""
            muted: faint || index === row.mutedCell
            size: fine ? Theme.small : Theme.body
            font.weight: strong || index === row.strongCell ? Font.Bold : isName ? Font.Medium : Font.Normal
            // The end of a name may be the number that tells namesakes apart.
            elide: wraps ? Text.ElideNone : isName ? Text.ElideMiddle : Text.ElideRight
            wrapMode: wraps ? Text.Wrap : Text.NoWrap
        }
    }
}
