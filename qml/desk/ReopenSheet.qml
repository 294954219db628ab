import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

DeskSheet {
    id: sheet

    required property Desk desk

    function reopen(): void {
        if (desk.reopen(reason.text)) {
            close();
        }
    }

    workspace: desk.workspace
    title: workspace.severalDivisions ? qsTr("Reopen %1").arg(desk.divisions.shownName) : qsTr("Reopen the event")
    onOpened: {
        reason.clear();
        reason.forceActiveFocus();
    }

    Field {
        id: reason

        Layout.fillWidth: true
        label: qsTr("Why")
        placeholderText: qsTr("Why, for the journal")
        onAccepted: sheet.reopen()
    }

    foot: AppButton {
        Layout.alignment: Qt.AlignRight
        primary: true
        text: qsTr("Reopen")
        onClicked: sheet.reopen()
    }
}
