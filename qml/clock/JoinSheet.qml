import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

Sheet {
    id: sheet

    required property StandAloneTable standAlone
    readonly property JoinForm form: standAlone.joinForm
    readonly property bool linked: standAlone.link !== null

    title: linked ? qsTr("Another desk or table") : qsTr("Join a desk")
    follows: form
    onAboutToShow: {
        address.text = standAlone.lastLink();
        code.clear();
    }
    onOpened: {
        address.forceActiveFocus();
        address.selectAll();
    }
    onClosed: form.cancel()

    Paragraph {
        text: sheet.linked ? qsTr("For a spare desk, its address is enough. For another table, give the code on its card as well.") : qsTr("Type the address and the code on the table’s card, or paste the table’s whole link.")
    }

    FormRow {
        labelWidth: 110
        label: qsTr("Address or link")

        Field {
            id: address

            Layout.fillWidth: true
            label: qsTr("Address or link")
            onAccepted: sheet.form.submit(address.text, code.text)
        }
    }

    FormRow {
        labelWidth: 110
        label: qsTr("Code")

        Field {
            id: code

            implicitWidth: 110
            label: qsTr("Code")
            onAccepted: sheet.form.submit(address.text, code.text)
        }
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
            onClicked: sheet.form.submit(address.text, code.text)
        }
    }
}
