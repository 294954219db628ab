import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

// The name and the folder of a file to write, with any buttons after them.
RowLayout {
    id: row

    required property Destination destination
    default property alias actions: buttons.data

    signal accepted

    spacing: 8

    Field {
        Layout.preferredWidth: 330
        label: qsTr("File name")
        text: row.destination.name
        autoScroll: activeFocus
        onTextEdited: row.destination.name = text
        onAccepted: row.accepted()
    }

    Cell {
        text: (row.destination.saved !== "" ? qsTr("✓ Saved in %1") : qsTr("in %1")).arg(Paths.shown(row.destination.folder))
        color: row.destination.saved !== "" ? Theme.greenText : Theme.muted
        strong: row.destination.saved !== ""
        elide: Text.ElideMiddle
    }

    AppButton {
        visible: row.destination.saved !== ""
        flat: true
        text: qsTr("Open it")
        onClicked: row.destination.openSaved()
    }

    FolderButton {
        flat: true
        text: qsTr("Another folder…")
        title: qsTr("Folder to save in")
        currentFolder: row.destination.folderUrl
        onChosen: folder => row.destination.folderUrl = folder
    }

    RowLayout {
        id: buttons

        spacing: 8
    }
}
