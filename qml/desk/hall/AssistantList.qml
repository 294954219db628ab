pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

RowLayout {
    id: list

    required property HallPhones phones

    function add(): void {
        if (phones.addAssistant(newName.text)) {
            newName.clear();
        }
    }

    spacing: Theme.margin

    ScrollColumn {
        Paragraph {
            text: qsTr("An assistant’s phone enters results and moves for any table, and checks players in. Give each assistant a link of their own: the journal then says who did what.")
        }

        RowLayout {
            Field {
                id: newName

                Layout.fillWidth: true
                label: qsTr("The assistant’s name")
                placeholderText: label
                onAccepted: list.add()
            }

            AppButton {
                primary: true
                text: qsTr("Make a link")
                onClicked: list.add()
            }
        }

        LayoutRepeater {
            model: list.phones.assistants

            RowLayout {
                id: assistant

                required property string name

                Cell {
                    text: assistant.name
                    strong: assistant.name === list.phones.shownAssistant
                }

                AppButton {
                    text: qsTr("Show the link")
                    Accessible.name: qsTr("Show the link of %1").arg(assistant.name)
                    onClicked: list.phones.showAssistant(assistant.name)
                }

                AppButton {
                    flat: true
                    text: qsTr("Revoke")
                    Accessible.name: qsTr("Revoke the link of %1").arg(assistant.name)
                    onClicked: list.phones.revokeAssistant(assistant.name)
                    // The second half of a double click would revoke the one who has moved up.
                    onDoubleClicked: {}
                }
            }
        }
    }

    LinkCode {
        link: list.phones.link
        label: qsTr("The assistant’s link")

        Paragraph {
            text: list.phones.shownAssistant === "" ? "" : list.phones.link === "" ? qsTr("Share the event to see the link.") : qsTr("Let only %1 scan this. Whoever has the link can enter results.").arg(list.phones.shownAssistant)
        }
    }
}
