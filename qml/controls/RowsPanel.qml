pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Outflank

// A list of ListRows in a frame. Each heading follows its column in a row, so a width is stated once; with no row
// there is none.
ListPanel {
    id: panel

    property alias model: rows.model
    property alias delegate: rows.delegate
    readonly property alias rows: rows
    // One for each of a row's columns, from the first. That of a hidden column is empty.
    property var headings: []
    // Whatever else stands among them.
    property alias headItems: head.data
    // If the rows are sorted by a column, every heading asks for its own order.
    property int sortedBy: -1
    property bool descending: false
    // Shown while there are no rows.
    property string emptyTitle
    property string emptyAdvice
    // The rows' fields are the stops of Tab, and the list itself is none.
    property bool isForm: false
    readonly property bool saysEmpty: rows.count === 0 && emptyAdvice !== ""
    readonly property ListRow anyRow: (rows.currentItem ?? Array.from(rows.contentItem.children).find(child => child instanceof ListRow) ?? null) as ListRow

    signal sortAsked(int column)

    function takeFocus(): void {
        rows.forceActiveFocus();
    }

    function focusLast(): void {
        rows.currentIndex = rows.count - 1;
        rows.forceLayout();
        rows.currentItem.forceActiveFocus(Qt.TabFocusReason);
    }

    HeadRow {
        visible: panel.headings.some(name => name !== "") && !panel.saysEmpty

        Item {
            id: head

            Layout.fillWidth: true
            Layout.fillHeight: true

            Repeater {
                model: panel.headings.length

                Heading {
                    id: title

                    required property int index
                    readonly property string name: panel.headings[index] ?? ""
                    readonly property var column: panel.anyRow?.column(index) ?? null

                    visible: name !== "" && rows.count > 0 && column !== null
                    x: column?.x ?? 0
                    width: column?.width ?? 0
                    height: head.height
                    leftPadding: (column as Text)?.leftPadding ?? 0
                    horizontalAlignment: column?.horizontalAlignment ?? Text.AlignLeft
                    muted: index !== panel.sortedBy
                    text: muted ? name : name + (panel.descending ? " ▾" : " ▴")

                    AbstractButton {
                        id: sorter

                        anchors.fill: parent
                        anchors.topMargin: 4
                        anchors.bottomMargin: 4
                        visible: panel.sortedBy >= 0
                        focusPolicy: Qt.TabFocus
                        text: title.name
                        Accessible.name: qsTr("Sort by %1").arg(text)
                        onClicked: panel.sortAsked(title.index)

                        FocusRing {
                            visible: sorter.visualFocus
                        }
                    }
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
