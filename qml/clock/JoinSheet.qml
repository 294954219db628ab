import QtQuick
import Outflank
import Outflank.Models

Sheet {
    id: sheet

    required property StandAloneTable standAlone
    readonly property JoinForm form: standAlone.joinForm
    readonly property bool linked: standAlone.link !== null

    function join(): void {
        form.submit(address.field.text, code.field.text);
    }

    title: linked ? qsTr("Another desk or table") : qsTr("Join a desk")
    follows: form
    onAboutToShow: {
        address.field.text = standAlone.lastLink();
        code.field.clear();
    }
    onOpened: {
        address.field.forceActiveFocus();
        address.field.selectAll();
    }
    onClosed: form.cancel()

    Paragraph {
        text: sheet.linked ? qsTr("For a spare desk, its address is enough. For another table, give the code on its card as well.") : qsTr("Type the address and the code on the table’s card, or paste the table’s whole link.")
    }

    FieldRow {
        id: address

        labelWidth: 110
        label: qsTr("Address or link")
        field.onAccepted: sheet.join()
    }

    FieldRow {
        id: code

        labelWidth: 110
        fieldWidth: 110
        label: qsTr("Code")
        field.onAccepted: sheet.join()
    }

    Banner {
        failure: sheet.form.failure !== ""
        text: sheet.form.failure + sheet.form.progress
    }

    SpacedRow {
        WideButton {
            visible: sheet.linked
            text: qsTr("Leave the desk")
            onClicked: {
                sheet.standAlone.leaveDesk();
                sheet.close();
            }
        }

        WideButton {
            primary: true
            text: qsTr("Join")
            onClicked: sheet.join()
        }
    }
}
