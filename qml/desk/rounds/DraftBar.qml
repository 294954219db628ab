import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

// What a draft is, what the director can change in it, and what that costs.
ColumnLayout {
    id: bar

    required property Desk desk
    readonly property DraftEditor editor: desk.rounds.editor
    readonly property bool hasLineUps: desk.rounds.lineUps.available
    property bool editing: false
    readonly property var keys: editor.keys
    // The keys of the chosen players, or 0.
    property int first: 0
    property int second: 0
    readonly property bool bothChosen: firstChoice.chosen >= 0 && secondChoice.chosen >= 0 && first !== second

    signal lineUpsAsked

    Layout.fillHeight: false
    spacing: 8

    // The keys now stand for other people.
    Connections {
        function onDivisionSwitched(): void {
            bar.editing = false;
            bar.first = bar.second = 0;
        }

        target: bar.desk.workspace
    }

    ActionBanner {
        text: bar.editor.advice
        action: bar.editor.suggestsSystem ? qsTr("Switch to it") : ""
        onActed: bar.editor.useSuggestedSystem()
    }

    Banner {
        text: bar.editor.cost !== "" ? bar.editor.cost : qsTr("This is a draft. It follows any change of attendance until you publish it (Ctrl+Enter).")

        AppButton {
            visible: bar.editor.cost !== ""
            text: qsTr("Drop my changes")
            onClicked: bar.editor.dropChanges()
        }

        AppButton {
            visible: (!bar.editing && bar.editor.swapsPlayers) || bar.hasLineUps
            text: qsTr("Change who plays whom")
            onClicked: {
                if (bar.hasLineUps) {
                    bar.lineUpsAsked();
                } else {
                    bar.editing = true;
                }
            }
        }
    }

    RowLayout {
        visible: bar.editing && bar.editor.swapsPlayers
        spacing: 8

        Choice {
            id: firstChoice

            Layout.fillWidth: true
            label: qsTr("A player")
            model: bar.editor.players
            chosen: bar.keys.indexOf(bar.first)
            onAsked: index => bar.first = bar.keys[index]
        }

        Choice {
            id: secondChoice

            Layout.fillWidth: true
            label: qsTr("Another player")
            model: bar.editor.players
            chosen: bar.keys.indexOf(bar.second)
            onAsked: index => bar.second = bar.keys[index]
        }

        AppButton {
            enabled: bar.bothChosen
            text: qsTr("Swap their places")
            onClicked: bar.editor.swapPlayers(bar.first, bar.second)
        }

        AppButton {
            visible: bar.editor.takesGames
            enabled: bar.bothChosen
            text: qsTr("Make them play")
            onClicked: bar.editor.makePlay(bar.first, bar.second)
        }

        AppButton {
            visible: bar.desk.rounds.hasBye && bar.editor.takesGames
            enabled: firstChoice.chosen >= 0
            text: firstChoice.chosen < 0 ? qsTr("Give the bye") : qsTr("Give the bye to %1").arg(firstChoice.currentText)
            Layout.maximumWidth: 240
            onClicked: bar.editor.giveBye(bar.first)
        }
    }
}
