import QtQuick
import QtQuick.Layouts
import Outflank

TablePanel {
    id: panel

    property bool wrong: false

    function tryPin(): void {
        wrong = !table.preferences.acceptsPin(field.text);
        field.clear();
        if (!wrong) {
            window.page = window.pageBehindPin;
        }
    }

    title: qsTr("Arbiter’s PIN")
    Later {
        running: true
        onTriggered: field.forceActiveFocus()
    }

    Field {
        id: field

        Layout.fillWidth: true
        implicitHeight: Theme.touchHeight
        label: qsTr("PIN")
        echoMode: TextInput.Password
        onAccepted: panel.tryPin()
    }

    Banner {
        failure: true
        text: panel.wrong ? qsTr("That is not the PIN.") : ""
    }

    WideButton {
        primary: true
        text: qsTr("Unlock")
        onClicked: panel.tryPin()
    }
}
