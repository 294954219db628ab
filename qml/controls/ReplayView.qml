pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Outflank
import Outflank.Models

// A board beside the game's moves and its clock's log.
RowLayout {
    id: view

    required property Replay replay
    property int boardSize: 380
    property bool wantsLog: false
    readonly property bool showsLog: replay.log.count > 0 && (wantsLog || replay.moves.count === 0)
    readonly property bool inVariation: replay.variation !== ""
    // Whether to offer that a variation becomes the transcript.
    property bool editing: false
    property bool marksStable: false
    readonly property GameAnalysis analysis: replay.analysis

    signal squareChosen(int square)
    signal variationAdopted

    spacing: Theme.margin
    Keys.onLeftPressed: replay.stepBack()
    Keys.onRightPressed: replay.stepForward()
    Keys.onPressed: event => {
        if (event.key === Qt.Key_Home || event.key === Qt.Key_End) {
            replay.goTo(event.key === Qt.Key_Home ? 0 : replay.moves.count);
            event.accepted = true;
        }
    }
    // A button that had the arrow keys may have just gone.
    onInVariationChanged: forceActiveFocus()

    ColumnLayout {
        Layout.fillWidth: false
        spacing: 8

        Board {
            id: board

            Layout.preferredWidth: view.boardSize
            Layout.preferredHeight: view.boardSize
            squares: view.replay.squares
            lastMove: view.replay.lastMove
            border.width: view.inVariation ? 4 : 0
            border.color: Theme.accent
            onChosen: square => view.squareChosen(square)

            BoardMarks {
                board: board
                bestMove: view.analysis.bestMove
                stable: view.marksStable ? view.replay.stableSquares : ""
            }
        }

        RowLayout {
            AppButton {
                text: "←"
                Accessible.name: qsTr("Previous move")
                onClicked: view.replay.stepBack()
            }

            Cell {
                text: view.replay.caption
                horizontalAlignment: Text.AlignHCenter
            }

            AppButton {
                text: "→"
                Accessible.name: qsTr("Next move")
                enabled: !view.inVariation
                onClicked: view.replay.stepForward()
            }
        }
    }

    ColumnLayout {
        spacing: 8

        GameGraph {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.round(view.boardSize * 0.29)
            visible: view.analysis.on
            replay: view.replay
        }

        Cell {
            visible: view.analysis.on
            text: view.analysis.value
            strong: true
        }

        Cell {
            visible: view.analysis.on && !view.inVariation
            text: view.analysis.lastMove
        }

        Banner {
            objectName: "variation"
            text: view.replay.variation
        }

        RowLayout {
            visible: view.inVariation
            spacing: 8

            AppButton {
                primary: true
                text: qsTr("Back to the game")
                onClicked: view.replay.leaveVariation()
            }

            AppButton {
                visible: view.editing
                text: qsTr("Replace the moves from here")
                onClicked: view.variationAdopted()
            }
        }

        RowLayout {
            visible: view.analysis.on || (view.replay.log.count > 0 && view.replay.moves.count > 0)

            Segments {
                visible: view.replay.log.count > 0 && view.replay.moves.count > 0
                options: [qsTr("Moves"), qsTr("Times and rulings")]
                chosen: view.showsLog ? 1 : 0
                onAsked: index => view.wantsLog = index === 1
            }

            Paragraph {
                text: view.analysis.outcome
                color: view.analysis.losingMove > 0 ? Theme.danger : Theme.text
            }
        }

        ListPanel {
            visible: !view.showsLog

            GridView {
                id: grid

                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.margins: 4
                cellWidth: Math.floor((width - 10) / Math.max(1, Math.floor(width / (view.analysis.on ? 102 : 86))))
                cellHeight: view.analysis.on ? 24 : 28
                clip: true
                boundsBehavior: Flickable.StopAtBounds
                model: view.replay.moves
                currentIndex: view.replay.step - 1
                keyNavigationEnabled: false
                highlightMoveDuration: 0
                onCurrentIndexChanged: positionViewAtIndex(currentIndex, GridView.Contain)
                onHeightChanged: positionViewAtIndex(currentIndex, GridView.Contain)
                onContentHeightChanged: positionViewAtIndex(currentIndex, GridView.Contain)

                ScrollBar.vertical: ScrollBar {
                    policy: grid.contentHeight > grid.height ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
                }

                delegate: Rectangle {
                    id: ply

                    required property int index
                    required property string square
                    required property int side
                    required property string loss

                    width: grid.cellWidth
                    height: grid.cellHeight
                    radius: 4
                    color: index + 1 === view.replay.step ? Theme.selection : "transparent"
                    border.width: index + 1 === view.analysis.losingMove ? 2 : 0
                    border.color: Theme.danger

                    RowLayout {
                        anchors.fill: parent
                        spacing: 4

                        Remark {
                            span: 22
                            figure: true
                            text: ply.index + 1
                        }

                        Disc {
                            side: ply.side
                            implicitWidth: 11
                        }

                        PlainText {
                            text: ply.square
                        }

                        Cell {
                            text: ply.loss
                            color: Theme.danger
                            size: 11
                            strong: true
                            elide: Text.ElideNone
                        }
                    }

                    MouseArea {
                        anchors.fill: parent
                        onClicked: view.replay.goTo(ply.index + 1)
                    }
                }
            }
        }

        TextTableView {
            visible: view.showsLog
            table: view.replay.log
            rows.currentIndex: -1
            rows.onCurrentIndexChanged: view.replay.goToLogRow(rows.currentIndex)

            delegate: TextRow {
                table: view.replay.log
                marked: index === view.replay.logRow
                onClicked: view.replay.goToLogRow(index)
            }
        }
    }
}
