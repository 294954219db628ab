pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

TableWindow {
    id: window

    required property StandAloneTable standAlone

    table: standAlone.table
    link: standAlone.link
    onDeskAsked: join.open()
    onGamesAsked: {
        standAlone.listGames();
        list.rows.currentIndex = 0;
        standAlone.review(0);
        games.open();
    }

    JoinSheet {
        id: join

        width: Math.min(window.width - 16, 560)
        standAlone: window.standAlone
        onClosed: window.showPanel()
    }

    Sheet {
        id: games

        width: Math.min(window.width - 16, 860)
        height: window.height - 16
        title: qsTr("Games on this clock")

        RowsPanel {
            id: list

            emptyTitle: qsTr("No games yet")
            emptyAdvice: qsTr("Every game that is started here is kept, with its moves, times and rulings.")
            model: window.standAlone.games
            rows.onCurrentIndexChanged: window.standAlone.review(list.rows.currentIndex)

            delegate: ListRow {
                id: game

                required property string players
                required property string when
                required property string outcome
                required property bool readable

                marked: ListView.isCurrentItem

                Cell {
                    span: 150
                    text: game.when
                    muted: true
                }

                Cell {
                    share: 2
                    text: game.players
                }

                Cell {
                    share: 2
                    text: game.outcome
                }

                AppButton {
                    flat: true
                    enabled: game.readable
                    text: qsTr("Put on the clock")
                    onClicked: {
                        window.standAlone.reopen(game.index);
                        window.page = "";
                        games.close();
                    }
                }
            }
        }

        ReplayView {
            Layout.fillHeight: false
            visible: window.standAlone.games.count > 0
            replay: window.standAlone.replay
            boardSize: Math.min(games.width * 0.42, games.height * 0.5)
            onSquareChosen: square => replay.tryMove(square)
        }
    }
}
