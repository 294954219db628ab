import QtQuick
import QtQuick.Layouts
import Outflank

// The headings above `Rows`, spaced like a ListRow.
Item {
    default property alias columns: layout.data

    Layout.fillWidth: true
    implicitHeight: 34

    RowLayout {
        id: layout

        anchors.fill: parent
        anchors.leftMargin: Theme.gap
        anchors.rightMargin: Theme.gap + 4
        spacing: Theme.gap
    }

    Rectangle {
        anchors.bottom: parent.bottom
        width: parent.width
        height: 1
        color: Theme.line
    }
}
