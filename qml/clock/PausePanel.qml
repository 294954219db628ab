import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

// Everything that can end or reset a game starts here.
TablePanel {
    id: panel

    readonly property bool paused: table.phase === Table.Paused

    function offerEnding(kind: int, side: int): void {
        table.ruling.begin(kind, side);
        window.ask("ConfirmPanel");
    }

    title: table.stoppedByLastMove ? qsTr("The game is over") : paused ? qsTr("Paused") : qsTr("Before the game")
    canGoBack: !paused

    Banner {
        text: panel.table.pauseReason
    }

    RowLayout {
        LayoutRepeater {
            model: panel.table.swapped ? [panel.table.white, panel.table.black] : [panel.table.black, panel.table.white]

            Cell {
                required property Seat modelData

                text: modelData.colourName + "  " + modelData.face
                size: Theme.large
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }

    WideButton {
        visible: panel.paused && !panel.table.stoppedByLastMove
        primary: true
        text: qsTr("Resume")
        onClicked: panel.table.resume()
    }

    WideButton {
        visible: panel.paused && panel.table.mode !== Table.Board
        primary: panel.table.stoppedByLastMove
        text: qsTr("Game over: enter the count")
        onClicked: panel.window.ask("CountPanel")
    }

    WideButton {
        visible: panel.table.stoppedByLastMove
        text: qsTr("Erase last move")
        onClicked: panel.table.eraseMove()
    }

    WideButton {
        visible: panel.table.canClaim
        text: qsTr("Claim the flag")
        onClicked: panel.offerEnding(Ruling.Claim, Sides.Black)
    }

    SpacedRow {
        visible: panel.paused

        WideButton {
            text: qsTr("%1 resigns").arg(panel.table.black.colourName)
            onClicked: panel.offerEnding(Ruling.Resign, Sides.Black)
        }

        WideButton {
            text: qsTr("%1 resigns").arg(panel.table.white.colourName)
            onClicked: panel.offerEnding(Ruling.Resign, Sides.White)
        }
    }

    SpacedRow {
        WideButton {
            text: qsTr("Arbiter…")
            onClicked: panel.window.ask("ArbiterPanel")
        }

        WideButton {
            text: qsTr("Display…")
            onClicked: panel.window.ask("DisplayPanel")
        }

        WideButton {
            visible: !panel.table.inEvent
            text: qsTr("Games…")
            onClicked: panel.window.gamesAsked()
        }

        WideButton {
            visible: !panel.table.inEvent && panel.paused
            text: qsTr("Join a desk…")
            onClicked: panel.window.deskAsked()
        }
    }

    LinkButtons {
        panel: panel
    }
}
