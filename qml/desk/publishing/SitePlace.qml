import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

// The folder or the server that takes the site.
ColumnLayout {
    id: place

    required property PublishPage page
    readonly property string password: passwordRow.field.text
    readonly property string address: page.address

    spacing: 8
    // It was typed for the other server.
    onAddressChanged: passwordRow.field.clear()

    Segments {
        options: [qsTr("My web space"), qsTr("A folder")]
        chosen: place.page.toServer ? 0 : 1
        onAsked: index => place.page.toServer = index === 0
    }

    Entry {
        label: place.page.toServer ? qsTr("Address") : qsTr("Folder")
        field.text: place.page.address
        field.inputMethodHints: place.page.toServer ? Qt.ImhUrlCharactersOnly : Qt.ImhNone
        field.onTextEdited: place.page.address = field.text

        FolderButton {
            visible: !place.page.toServer
            text: qsTr("Choose…")
            title: qsTr("Folder to save in")
            onChosen: folder => place.page.address = Paths.of(folder)
        }
    }

    Hint {
        text: place.page.toServer ? qsTr("The address at which your host takes files, then a new folder for this event. For example ftps://example.org/www/open, sftp://example.org/~/www/open, or for WebDAV https://example.org/dav/open.") : qsTr("An empty folder for this event, which a web server or another program puts on the internet.")
    }

    Entry {
        visible: place.page.toServer
        label: qsTr("User name")
        field.text: place.page.user
        field.inputMethodHints: Qt.ImhLatinOnly
        field.onTextEdited: place.page.user = field.text
    }

    Entry {
        id: passwordRow

        visible: place.page.toServer
        label: qsTr("Password")
        field.placeholderText: qsTr("Leave it empty if this computer has it")
        field.echoMode: TextInput.Password
    }

    Check {
        Layout.leftMargin: 110 + Theme.gap
        visible: place.page.toServer
        text: qsTr("Keep it in this computer’s keychain")
        on: place.page.keepsPassword
        onAsked: wanted => place.page.keepsPassword = wanted
    }

    Entry {
        visible: place.page.sftp
        label: qsTr("Key file")
        field.placeholderText: qsTr("Only if your host gave you one")
        field.text: place.page.keyFile
        field.onTextEdited: place.page.keyFile = field.text

        FileButton {
            text: qsTr("Choose…")
            title: qsTr("Key file")
            onChosen: file => place.page.keyFile = Paths.of(file)
        }
    }

    component Entry: FieldRow {
        labelWidth: 110
    }
}
