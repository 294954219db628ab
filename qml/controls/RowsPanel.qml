pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank

// A list of ListRows in a frame. Its headings take their places from a row, so a column's width is stated once.
ListPanel {
    id: panel

    property alias model: rows.model
    property alias delegate: rows.delegate
    readonly property alias rows: rows
    // One for each of a row's columns, from the first.
    property var headings: []
    // Shown while there are no rows.
    property string emptyTitle
    property string emptyAdvice
    // The rows' fields are the stops of Tab, and the list itself is none.
    property bool isForm: false
    readonly property bool saysEmpty: rows.count === 0 && emptyAdvice !== ""
    readonly property ListRow anyRow: (rows.currentItem ?? rows.contentItem.children[0] ?? null) as ListRow

    function focusLast(): void {
        rows.currentIndex = rows.count - 1;
        rows.forceLayout();
        rows.currentItem.forceActiveFocus(Qt.TabFocusReason);
    }

    HeadRow {
        visible: panel.headings.length > 0

        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            Repeater {
                id: titles

                model: panel.headings.length

                Heading {
                    required property int index
                    readonly property Item column: panel.anyRow?.column(index) ?? null
                    readonly property bool isFlushRight: (column as Text)?.horizontalAlignment === Text.AlignRight
                    // With no row to follow, they stand one after the other.
                    readonly property Item previous: titles.itemAt(index - 1)
                    readonly property real looseX: previous ? previous.x + previous.width + 2 * Theme.gap : 0

                    x: column ? column.x + (isFlushRight ? column.width - width : 0) : looseX
                    height: parent.height
                    text: panel.headings[index]
                }
            }
        }
    }

    EmptyState {
        visible: panel.saysEmpty
        border.width: 0
        title: panel.emptyTitle
        advice: panel.emptyAdvice
    }

    Rows {
        id: rows

        visible: !panel.saysEmpty
        activeFocusOnTab: !panel.isForm
        tabsThroughRows: panel.isForm
    }
}
