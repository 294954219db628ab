pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

// The strip of buttons that belongs to neither player.
Rectangle {
    id: bar

    required property Table table
    required property LinkedTable link
    required property bool peeking
    readonly property HiddenDiscForm disc: table.hiddenDisc
    readonly property bool ready: table.phase === Table.Ready && !link?.waiting
    readonly property bool stacked: ready && width < 1060

    signal asked(string wanted)
    signal peekAsked
    signal joinAsked

    implicitHeight: column.implicitHeight + 16
    color: Theme.stage

    ColumnLayout {
        id: column

        x: Theme.gap
        y: 8
        width: bar.width - 2 * Theme.gap
        spacing: 8

        Banner {
            failure: true
            text: TextJoiner.joined(bar.table.storageFailure, " ", bar.link?.waiting ? "" : bar.link?.trouble ?? "")
        }

        RowLayout {
            visible: bar.ready && bar.table.needsDrawRight

            PlainText {
                text: qsTr("A draw is won by")
                color: Theme.light
            }

            Segments {
                touch: true
                staged: true
                takesFocus: false
                options: [bar.table.black.colourName, bar.table.white.colourName]
                chosen: bar.table.drawWinner
                onAsked: index => bar.table.chooseDrawWinner(index)
            }
        }

        RowLayout {
            visible: bar.ready && (bar.disc.inUse ? bar.disc.outcome !== "" : !bar.table.inEvent)

            Paragraph {
                text: bar.disc.inUse ? bar.disc.outcome : qsTr("Who plays which colour?")
                size: strong ? Theme.large : Theme.body
                strong: bar.disc.inUse
                color: strong ? Theme.light : Theme.lightMuted
            }

            BarButton {
                Layout.fillWidth: false
                text: bar.disc.inUse ? qsTr("Change the colours") : qsTr("Hidden disc…")
                onClicked: bar.disc.inUse ? bar.disc.goBack() : bar.disc.use(true)
            }
        }

        // Twice, because a GridLayout whose columns change can keep its old sizes and push Pause out of the window.
        Summary {
            visible: bar.stacked
        }

        Modes {
            visible: bar.stacked
            stretch: true
        }

        RowLayout {
            spacing: 8

            Summary {
                visible: !bar.stacked
            }

            Modes {
                visible: bar.ready && !bar.stacked
            }

            BarButton {
                visible: bar.table.canTranscribe && (bar.table.phase === Table.Running || bar.peeking)
                text: qsTr("Erase last move")
                onClicked: bar.table.eraseMove()
            }

            BarButton {
                visible: bar.ready && !bar.table.inEvent
                text: qsTr("Join a desk…")
                onClicked: bar.joinAsked()
            }

            BarButton {
                visible: bar.ready
                text: qsTr("Set up…")
                onClicked: bar.asked("SetupPanel")
            }

            BarButton {
                visible: bar.ready
                text: qsTr("More…")
                onClicked: bar.asked("PausePanel")
            }

            BarButton {
                visible: bar.ready
                primary: true
                text: qsTr("Start")
                onClicked: bar.table.start()
            }

            BarButton {
                visible: bar.table.phase === Table.Running
                implicitWidth: 160
                text: bar.table.mode === Table.Board ? qsTr("Pause") : qsTr("Pause or end")
                Accessible.name: qsTr("Pause")
                onClicked: bar.table.pause()
            }

            BarButton {
                visible: bar.table.phase === Table.Paused || bar.table.phase === Table.Finished
                primary: bar.peeking
                text: bar.peeking ? qsTr("Back") : bar.table.showsBoard ? qsTr("See the board") : qsTr("See the clocks")
                onClicked: bar.peekAsked()
            }
        }
    }

    component Summary: Cell {
        objectName: "barText"
        text: bar.table.notice !== "" ? bar.table.notice : TextJoiner.joined(bar.link?.waiting ? "" : bar.table.summary, " · ", bar.link?.status ?? "")
        strong: bar.table.notice !== ""
        color: strong ? Theme.light : Theme.lightMuted
        size: strong ? Theme.large : Theme.body
        wrapMode: Text.Wrap
        maximumLineCount: 2
        elide: Text.ElideRight
    }

    component Modes: Segments {
        touch: true
        staged: true
        takesFocus: false
        options: [qsTr("Clock only"), qsTr("Board on screen"), qsTr("With a scribe")]
        chosen: bar.table.mode
        onAsked: index => bar.table.chooseMode(index)
    }

    component BarButton: AppButton {
        Layout.fillWidth: bar.stacked
        touch: true
        staged: true
        // The keys stay with the game.
        focusPolicy: Qt.TabFocus
    }
}
