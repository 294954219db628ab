import QtQuick
import Outflank
import Outflank.Models

FormRow {
    id: row

    required property Preferences preferences

    function keep(): void {
        preferences.setPin(field.text);
        field.clear();
    }

    label: qsTr("Arbiter’s PIN")

    Field {
        id: field

        visible: !row.preferences.hasPin
        implicitWidth: 110
        label: qsTr("New PIN")
        placeholderText: qsTr("None")
        echoMode: TextInput.Password
        onAccepted: row.keep()
    }

    AppButton {
        text: row.preferences.hasPin ? qsTr("Remove the PIN") : qsTr("Set the PIN")
        enabled: row.preferences.hasPin || field.text !== ""
        onClicked: row.keep()
    }
}
