import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

DeskSheet {
    id: sheet

    required property HallPhones phones
    property int part: 0

    width: 900
    height: 560
    title: qsTr("Assistants and phones")
    message: workspace.message
    onAboutToShow: phones.setVisible(true)
    onClosed: phones.setVisible(false)

    Segments {
        options: [qsTr("Assistants"), qsTr("The players’ page"), qsTr("Known devices")]
        chosen: sheet.part
        onAsked: index => sheet.part = index
    }

    AssistantList {
        visible: sheet.part === 0
        phones: sheet.phones
    }

    RowLayout {
        visible: sheet.part === 1
        spacing: Theme.margin

        ScrollColumn {
            Check {
                text: qsTr("Players may check in and report scores")
                on: sheet.phones.selfService
                onAsked: wanted => sheet.phones.setSelfService(wanted)
            }

            Paragraph {
                text: qsTr("A player chooses their name on their own phone. Each phone can take one name, and each name one phone. They can check in until round 1 is paired, and the desk tells you who has. A reported score counts only once you accept it.")
            }

            Hint {
                text: sheet.phones.selfService && sheet.phones.playersLink === "" ? qsTr("Share the event to see the link.") : ""
            }
        }

        LinkCode {
            visible: link !== ""
            link: sheet.phones.playersLink
            label: qsTr("The players’ link")
        }
    }

    KnownDeviceList {
        visible: sheet.part === 2
        phones: sheet.phones
    }
}
