import QtQuick
import Outflank

// A row of `Rows`, whose children are its columns.
FocusScope {
    id: row

    required property int index
    property bool marked: activeFocus
    property bool picked: false
    // Stands above the row, in a strip that the row's height must make room for.
    property string heading
    readonly property int headingHeight: heading === "" ? 0 : 28
    // Kept free below the columns.
    property int footerHeight: 0
    readonly property real columnsHeight: layout.implicitHeight
    default property alias columns: layout.data

    signal clicked
    signal activated
    // With Ctrl or Shift. `from` is the row that had the keys.
    signal pickAsked(bool range, int from)

    function column(place: int): Item {
        return layout.children[place];
    }

    function select(): void {
        const view = ListView.view;
        view.currentIndex = index;
        view.forceActiveFocus();
    }

    width: ListView.view ? Math.max(ListView.view.width, ListView.view.contentWidth) : 0
    height: Theme.rowHeight
    Accessible.role: Accessible.ListItem
    Keys.onReturnPressed: activated()
    Keys.onEnterPressed: activated()

    PlainText {
        visible: row.heading !== ""
        width: row.width
        height: row.headingHeight
        leftPadding: Theme.gap
        text: row.heading
        color: Theme.greenText
        strong: true
    }

    Rectangle {
        anchors.fill: parent
        anchors.topMargin: row.headingHeight
        color: row.picked ? Theme.notice : row.marked ? Theme.selection : row.index % 2 === 1 ? Theme.stripe : Theme.surface

        Rectangle {
            visible: row.marked
            width: 3
            height: parent.height
            color: Theme.focusRing
        }
    }

    MouseArea {
        anchors.fill: parent
        onClicked: mouse => {
            const from = row.ListView.view.activeFocus ? row.ListView.view.currentIndex : row.index;
            row.select();
            if (mouse.modifiers & (Qt.ControlModifier | Qt.ShiftModifier)) {
                row.pickAsked((mouse.modifiers & Qt.ShiftModifier) !== 0, from);
            } else {
                row.clicked();
            }
        }
        onDoubleClicked: row.activated()
    }

    SpacedRow {
        id: layout

        anchors.left: parent.left
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        anchors.verticalCenterOffset: (row.headingHeight - row.footerHeight) / 2
        anchors.leftMargin: Theme.gap
        anchors.rightMargin: Theme.gap + 4
    }
}
