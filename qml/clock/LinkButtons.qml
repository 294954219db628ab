import Outflank
import Outflank.Models

// What a linked table's panels have at their foot.
SpacedColumn {
    id: buttons

    required property TablePanel panel
    readonly property LinkedTable link: panel.link

    visible: link !== null

    WideButton {
        visible: (buttons.link?.nextGame ?? "") !== ""
        primary: true
        text: qsTr("Next game: %1").arg(buttons.link?.nextGame ?? "")
        onClicked: buttons.link.goToNextGame()
    }

    SpacedRow {
        WideButton {
            enabled: !buttons.link?.calling
            text: enabled ? qsTr("Call the arbiter") : buttons.link?.up ? qsTr("Arbiter called") : qsTr("Call not sent yet")
            onClicked: buttons.link.callArbiter()
        }

        WideButton {
            text: qsTr("Desk…")
            onClicked: buttons.panel.window.deskAsked()
        }
    }
}
