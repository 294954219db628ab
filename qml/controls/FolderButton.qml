import QtQuick
import QtQuick.Dialogs
import Outflank

// A button that asks for a folder.
AppButton {
    id: button

    property alias title: dialog.title
    property alias currentFolder: dialog.currentFolder

    signal chosen(url folder)

    onClicked: dialog.open()

    FolderDialog {
        id: dialog

        onAccepted: button.chosen(selectedFolder)
    }
}
