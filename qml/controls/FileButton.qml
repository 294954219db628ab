import QtQuick
import QtQuick.Dialogs
import Outflank

// A button that asks for a file to read.
AppButton {
    id: button

    property alias title: dialog.title
    property alias nameFilters: dialog.nameFilters
    property alias currentFolder: dialog.currentFolder

    signal chosen(url file)

    onClicked: dialog.open()

    FileDialog {
        id: dialog

        onAccepted: button.chosen(selectedFile)
    }
}
