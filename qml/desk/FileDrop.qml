import QtQuick
import Outflank
import Outflank.Models

// Takes any file that Outflank reads, or cells dragged out of a spreadsheet.
DropArea {
    id: area

    required property Desk desk

    onDropped: drop => {
        // A proposed move would have the file manager delete the original.
        drop.accept(Qt.CopyAction);
        desk.takeDrop(drop.urls, drop.text);
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: Theme.gap
        visible: area.containsDrag
        radius: Theme.radius
        color: Theme.selection
        opacity: 0.94
        border.width: 3
        border.color: Theme.green

        Paragraph {
            anchors.fill: parent
            anchors.margins: Theme.margin
            horizontalAlignment: Text.AlignHCenter
            size: Theme.title
            text: area.desk.workspace.open ? qsTr("Drop a list of players, game records or another event") : qsTr("Drop an event, a rating file or PAPP’s folder")
        }
    }
}
