pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

SpacedColumn {
    id: view

    required property Desk desk
    readonly property FinalsPage page: desk.finals
    readonly property bool drawn: page.state === FinalsPage.Drawn
    readonly property bool imported: page.state === FinalsPage.Imported
    property bool wantsRanking: false
    readonly property bool offersSeating: !showsRanking && page.waitingMatches > (page.seatsAtTables ? 0 : 2)
    readonly property bool isLookingUp: finder.activeFocus || desk.rounds.filter !== ""
    readonly property bool showsRanking: drawn && (wantsRanking || page.cards.count === 0)

    signal decided

    function takeFocus(): void {
        if (desk.rounds.keepsLookingUp && drawn) {
            finder.forceActiveFocus();
        } else if (page.question !== "") {
            question.forceActiveFocus();
        } else if (page.games.openRowFrom(0) >= 0 || (desk.rounds.filter !== "" && page.games.rows.count > 0)) {
            games.takeFocus();
        } else {
            decided();
        }
    }

    function showBracket(index: int): void {
        wantsRanking = false;
        page.bracket = index;
        refocus.restart();
    }

    function seat(): void {
        page.seatWaitingMatches();
        refocus.restart();
    }

    // After a slip that was looked up, the next is looked up too.
    function moveOn(): void {
        if (desk.rounds.filter === "") {
            refocus.restart();
        } else {
            desk.rounds.filter = "";
            finder.forceActiveFocus();
        }
    }

    function answer(side: int): void {
        page.chooseColour(side);
        refocus.restart();
    }

    // Letters and not Enter, so that a score typed too early chooses nothing.
    function takeAnswerKey(event: KeyEvent): bool {
        const isAChoice = event.key === Qt.Key_B || event.key === Qt.Key_W || (event.key === Qt.Key_D && page.offersDraw);
        if (event.key === Qt.Key_S ? !offersSeating : question.text === "" || !isAChoice || page.coloursAtTable) {
            return false;
        }
        if (Keystrokes.is(event, Qt.Key_S)) {
            seat();
        } else if (Keystrokes.is(event, Qt.Key_D)) {
            page.chooseDraw();
        } else if (Keystrokes.isPlain(event)) {
            answer(event.key === Qt.Key_B ? Sides.Black : Sides.White);
        }
        return true;
    }

    Keys.onPressed: event => event.accepted = takeAnswerKey(event)

    Connections {
        function onDivisionSwitched(): void {
            view.wantsRanking = false;
        }

        target: view.desk.workspace
    }

    Later {
        id: refocus

        onTriggered: view.takeFocus()
    }

    Section {
        visible: view.page.state === FinalsPage.NoFinals || view.page.state === FinalsPage.Waiting
        title: view.page.state === FinalsPage.NoFinals ? qsTr("This event has no finals") : qsTr("The bracket is drawn when the main stage is over")

        FinalsSettings {
            Layout.maximumWidth: 660
            page: view.desk.settings
        }
    }

    ActionBanner {
        readonly property string verdict: view.page.titles !== "" ? qsTr("These games came from a rating file. The final ranking below follows them.") : qsTr("These games came from a rating file, and do not show who won. The ranking below is the main stage’s.")

        text: view.imported ? verdict : ""
        action: qsTr("Remove them and play the finals here")
        onActed: view.page.takeBackAll()
    }

    SpacedRow {
        visible: view.drawn

        Segments {
            visible: options.length <= 2
            options: view.page.brackets
            chosen: view.showsRanking ? -1 : view.page.bracket
            onAsked: index => view.showBracket(index)
        }

        Choice {
            visible: count > 2
            implicitWidth: 180
            label: qsTr("Part of the bracket")
            model: view.page.brackets
            chosen: view.page.bracket
            onAsked: index => view.showBracket(index)
        }

        AppButton {
            primary: view.showsRanking
            text: qsTr("Final ranking")
            onClicked: view.wantsRanking = !view.wantsRanking
        }

        Item {
            Layout.fillWidth: true
        }

        GameFinder {
            id: finder

            workspace: view.desk.workspace
            rounds: view.desk.rounds
            isOnFinalsPage: true
            // After a slip the keys are here, and the page may be asking for one.
            onKeyPressed: event => event.accepted = selectedText === text && view.takeAnswerKey(event)
        }

        AppButton {
            text: qsTr("Format…")
            onClicked: formatSheet.open()
        }

        AppButton {
            enabled: view.page.begun
            text: qsTr("Take the finals back")
            onClicked: view.page.takeBackAll()
        }
    }

    Cell {
        visible: view.drawn && text !== ""
        text: view.page.titles
        strong: true
    }

    Banner {
        text: view.desk.settings.hasRounds ? "" : view.desk.settings.systemAdvice
    }

    BracketView {
        Layout.fillWidth: true
        Layout.fillHeight: true
        visible: view.drawn && !view.showsRanking
        page: view.page
        onMatchChosen: refocus.restart()
    }

    RowLayout {
        visible: view.drawn && !view.showsRanking

        Title {
            text: view.page.matchTitle
        }

        AppButton {
            implicitHeight: 28
            visible: view.page.games.rows.count > 0
            flat: true
            text: qsTr("Take the last game back")
            onClicked: view.page.takeBackGame()
            // The second half of a double click would take the game before back as well.
            onDoubleClicked: {}
        }
    }

    GameTable {
        id: games

        Layout.fillHeight: !view.drawn
        Layout.maximumHeight: view.imported ? implicitHeight : Infinity
        implicitHeight: 42 + 42 * view.page.games.rows.count
        visible: view.page.games.rows.count > 0 && !view.showsRanking
        games: view.page.games
        desk: view.desk
        onEntered: view.moveOn()
        onKeyOffered: event => event.accepted = view.takeAnswerKey(event)
    }

    Hint {
        visible: games.visible && view.page.games.coloursAtTable && view.page.question === ""
        text: qsTr("Type the margin and press Enter: +24 if the player on the left won, -8 if they lost.")
    }

    Banner {
        id: question

        text: view.showsRanking ? "" : view.page.question

        AppButton {
            visible: !view.page.coloursAtTable
            text: qsTr("Takes Black (B)")
            onClicked: view.answer(Sides.Black)
        }

        AppButton {
            visible: !view.page.coloursAtTable
            text: qsTr("Takes White (W)")
            onClicked: view.answer(Sides.White)
        }

        AppButton {
            visible: view.page.offersDraw && !view.page.coloursAtTable
            text: qsTr("Takes the win on a draw (D)")
            onClicked: {
                view.page.chooseDraw();
                refocus.restart();
            }
        }

        AppButton {
            visible: view.offersSeating
            primary: view.page.coloursAtTable
            text: view.page.coloursAtTable ? qsTr("Give the waiting matches their tables (S)") : qsTr("All choose at the table (S)")
            onClicked: view.seat()
        }
    }

    ActionBanner {
        text: view.offersSeating && question.text === "" ? qsTr("More matches are ready: %1").arg(view.page.waitingMatches) : ""
        action: qsTr("Give the waiting matches their tables (S)")
        onActed: view.seat()
    }

    ActionBanner {
        text: view.page.playersOut >= 2 ? qsTr("%1 players are out. They can play on in a Swiss that carries their results.").arg(view.page.playersOut) : ""
        action: qsTr("Make the Swiss")
        onActed: view.page.addSwissForTheRest()
    }

    Paragraph {
        visible: view.imported && text !== ""
        text: view.page.titles
        size: Theme.large
        strong: true
    }

    RankingTable {
        Layout.minimumHeight: view.imported ? 160 : 0
        visible: view.showsRanking || view.imported
        page: view.page
    }

    DeskSheet {
        id: formatSheet

        width: 640
        height: 620
        title: qsTr("Format of the finals")
        workspace: view.desk.workspace

        ScrollColumn {
            FinalsSettings {
                page: view.desk.settings
            }
        }
    }
}
