import QtQuick
import Outflank
import Outflank.Models

// The event's name, and the one next step or what blocks it.
SpacedRow {
    id: header

    required property Desk desk

    function focusNextStep(): void {
        if (next.visible) {
            next.forceActiveFocus(Qt.TabFocusReason);
        }
    }

    TwoLines {
        spacing: 2
        first.text: header.desk.name
        first.size: Theme.title
        first.font.weight: Font.Bold
        second.text: header.desk.subtitle
        second.wrapMode: Text.Wrap
    }

    AppButton {
        visible: header.desk.canSimulate
        flat: true
        text: qsTr("Invent the missing results")
        onClicked: header.desk.simulate()
    }

    AppButton {
        flat: true
        focusPolicy: Qt.TabFocus
        text: qsTr("Print…")
        onClicked: header.desk.print()
    }

    PlainText {
        visible: header.desk.locked
        text: qsTr("Finished and locked")
        font.weight: Font.Medium
        muted: true
    }

    AppButton {
        visible: header.desk.locked
        text: qsTr("Reopen…")
        onClicked: reopenSheet.open()
    }

    ReopenSheet {
        id: reopenSheet

        desk: header.desk
    }

    Rectangle {
        visible: header.desk.obstacle !== ""
        implicitWidth: obstacle.width + 32
        implicitHeight: Math.max(42, obstacle.implicitHeight + 8)
        radius: Theme.radius
        color: Theme.notice

        PlainText {
            id: obstacle

            anchors.centerIn: parent
            width: Math.min(implicitWidth, 560)
            wrapMode: Text.Wrap
            text: header.desk.obstacle
            font.weight: Font.Medium
        }

        MouseArea {
            anchors.fill: parent
            onClicked: header.desk.takeNextStep()
        }
    }

    AppButton {
        id: next

        objectName: "nextStep"
        visible: text !== ""
        implicitHeight: 42
        implicitWidth: Math.max(170, implicitContentWidth + 40)
        primary: true
        text: header.desk.nextStep
        onClicked: header.desk.takeNextStep()
        // With a handler here, the second half of a double click is no click: it would publish an unseen draft.
        onDoubleClicked: {}
    }

    Shortcut {
        enabled: header.visible
        sequences: ["Ctrl+Return", "Ctrl+Enter"]
        autoRepeat: false
        onActivated: header.desk.takeNextStep()
    }
}
