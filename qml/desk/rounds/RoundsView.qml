import QtQuick
import Outflank
import Outflank.Models

SpacedColumn {
    id: view

    required property Desk desk
    readonly property RoundsPage page: desk.rounds
    readonly property int round: page.round
    property bool byName: false
    // The next thing typed is a table's number, or the score of the game that was looked up.
    readonly property bool isLookingUp: filter.activeFocus || page.filter !== ""

    signal roundComplete

    function takeFocus(): void {
        if (page.keepsLookingUp) {
            filter.forceActiveFocus();
        } else if (page.paired === 0) {
            roundComplete();
        } else if (byName) {
            names.takeFocus();
        } else {
            tables.takeFocus();
        }
    }

    function moveOn(next: int): void {
        if (page.filter !== "") {
            // Slips come in any order, so after one that was looked up, the next is looked up too.
            page.filter = "";
            filter.forceActiveFocus();
            // Other divisions may still have slips to come.
            next = desk.workspace.severalDivisions ? 0 : page.games.openRowFrom(0);
        }
        if (next < 0 && page.round === page.paired) {
            roundComplete();
        }
    }

    onRoundChanged: {
        if (visible) {
            refocus.restart();
        }
    }

    Later {
        id: refocus

        onTriggered: view.takeFocus()
    }

    SpacedRow {
        visible: view.page.paired > 0 || view.desk.workspace.severalDivisions || view.page.lineUps.available

        RoundPicker {
            visible: view.page.paired > 0
            text: qsTr("Round %1").arg(round)
            round: view.page.round
            last: view.page.paired
            onAsked: wanted => view.page.round = wanted
        }

        Cell {
            text: view.page.paired > 0 ? view.page.progress : ""
            muted: true
        }

        GameFinder {
            id: filter

            workspace: view.desk.workspace
            rounds: view.page
        }

        AppButton {
            visible: view.page.lineUps.available
            text: qsTr("Line-ups…")
            onClicked: lineUps.open()
        }

        Segments {
            visible: view.page.paired > 0
            options: [qsTr("By table"), qsTr("By name")]
            chosen: view.byName ? 1 : 0
            onAsked: index => {
                view.byName = index === 1;
                view.takeFocus();
            }
        }

        AppButton {
            visible: view.page.paired > 0
            enabled: view.page.round === view.page.paired
            text: view.page.draft ? qsTr("Discard draft") : qsTr("Take round back")
            onClicked: view.page.takeBack()
            // The second half of a double click would take the round before back as well.
            onDoubleClicked: {}
        }
    }

    Banner {
        text: view.page.elsewhere
    }

    EmptyState {
        visible: view.page.paired === 0
        title: qsTr("No round is paired yet")
        advice: qsTr("Check in the players, then press “Pair round 1” at the top right. You get a draft to look at before you publish it.")
    }

    ActionBanner {
        text: view.page.round < view.page.paired ? qsTr("This is an earlier round.") : ""
        action: qsTr("Back to round %1").arg(view.page.paired)
        onActed: view.page.round = view.page.paired
    }

    DraftBar {
        visible: view.page.draft
        desk: view.desk
        onLineUpsAsked: lineUps.open()
    }

    LateGameBanner {
        rounds: view.page
    }

    TextTableView {
        id: names

        visible: view.page.paired > 0 && view.byName
        table: view.page.byName
    }

    GameTable {
        id: tables

        visible: view.page.paired > 0 && !view.byName
        games: view.page.games
        desk: view.desk
        round: view.page
        onEntered: next => view.moveOn(next)
    }

    Hint {
        visible: view.page.paired > 0 && !view.page.draft && !view.byName
        text: view.page.games.coloursAtTable ? qsTr("Type the margin and press Enter: +24 if the player on the left won, -8 if they lost. Or click the winner first. M: no-shows and more. To correct a result, type over it.") : qsTr("Type Black’s discs and press Enter: 40, 40-24, +16, or = for a draw. bf or wf: Black or White did not appear. M: more. To correct a result, type over it.")
    }

    LineUpSheet {
        id: lineUps

        lineUps: view.page.lineUps
        workspace: view.desk.workspace
    }

    WhySheet {
        reasons: view.page.explanation
    }
}
