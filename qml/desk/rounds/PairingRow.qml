import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

// One game, with the field that takes its result.
ListRow {
    id: row

    required property GameList games
    required property Workspace workspace
    // Null in a match.
    required property RoundsPage round
    required property real gameId
    required property int table
    required property string first
    required property string second
    required property string firstPoints
    required property string secondPoints
    required property int firstColour
    required property int secondColour
    required property bool atTable
    required property string score
    required property bool firstWon
    required property bool secondWon
    required property string marks
    required property bool manual
    required property string note
    required property bool needsDirector
    required property bool offersClockResult
    required property bool offerIsFromPerson
    required property bool hasMoves
    required heading
    property bool confirmsCorrections: false
    readonly property bool inConflict: offersClockResult && score !== ""
    readonly property bool leftUnentered: field.text !== "" && !field.activeFocus
    readonly property string preview: field.text === "" ? "" : leftUnentered ? qsTr("Not recorded: it needs Enter") : games.preview(gameId, field.text)

    // A table's result may arrive unseen beneath what is being typed.
    property string scoreBeforeTyping

    signal entered
    signal recordAsked
    signal correctionAsked(string typed)
    signal menuAsked(Item anchor)
    // A key that would begin a score. The page accepts it if it offers that key for something else.
    signal keyOffered(var event)

    function enter(typed: string): void {
        if (typed !== "" && (games.isSettled(gameId) || score !== scoreBeforeTyping || (confirmsCorrections && score !== ""))) {
            field.clear();
            correctionAsked(typed);
            return;
        }
        field.text = typed === "" ? "" : games.enter(gameId, typed);
        field.selectAll();
        if (field.text === "") {
            entered();
        }
    }

    function beginScore(sign: string): void {
        select();
        field.text = sign;
    }

    function takeKey(event: var): bool {
        if (field.text === "") {
            event.accepted = false;
            keyOffered(event);
            if (event.accepted) {
                return true;
            }
        }
        const confirms = event.key === Qt.Key_Return || event.key === Qt.Key_Enter || (event.key === Qt.Key_Tab && field.text !== "");
        if (confirms && !games.draft) {
            if (!event.isAutoRepeat) {
                enter(field.text);
            }
            return true;
        }
        const actions = games.draft ? {
            [Qt.Key_X]: () => round.editor.swapColours(gameId),
            [Qt.Key_P]: () => round.editor.toggleFixed(gameId)
        } : {
            [Qt.Key_Delete]: () => games.clear(gameId),
            [Qt.Key_C]: () => games.openClock(gameId),
            [Qt.Key_G]: recordAsked,
            [Qt.Key_E]: () => correctionAsked(""),
            [Qt.Key_M]: () => menuAsked(more)
        };
        const action = event.key === Qt.Key_Question ? () => round?.explain(gameId) : actions[event.key];
        if (action === undefined || field.text !== "" || (event.modifiers & Qt.ControlModifier)) {
            return false;
        }
        action();
        return true;
    }

    height: 42 + headingHeight
    Accessible.name: qsTr("Table %1").arg(table)
    onGameIdChanged: field.clear()
    Keys.onPressed: event => event.accepted = takeKey(event)

    Binding on scoreBeforeTyping {
        when: field.text === ""
        value: row.score
        restoreMode: Binding.RestoreNone
    }

    Cell {
        span: 38
        figure: true
        text: row.table
        strong: true
    }

    PairingSide {
        side: row.firstColour
        name: row.first
        points: row.firstPoints
        won: row.firstWon
        canWin: row.atTable && !row.games.draft
        onChosen: row.beginScore("+")
    }

    ScoreField {
        id: field

        enabled: !row.games.draft
        opacity: enabled ? 1 : 0
        focus: enabled
        workspace: row.workspace
        label: qsTr("Result of table %1").arg(row.table)
        score: row.score
        onPressed: row.select()
        onKeyPressed: event => event.accepted = row.takeKey(event)
    }

    PairingSide {
        side: row.secondColour
        name: row.second
        points: row.secondPoints
        won: row.secondWon
        canWin: row.atTable && !row.games.draft
        onChosen: row.beginScore("-")
    }

    Cell {
        share: 3
        text: row.preview !== "" ? row.preview : TextJoiner.joined(row.marks, " · ", row.note)
        color: row.preview !== "" && !row.leftUnentered ? Theme.greenText : row.needsDirector || row.leftUnentered ? Theme.danger : Theme.muted
        strong: row.preview !== "" || row.needsDirector
        size: Theme.small
        wrapMode: Text.Wrap
        maximumLineCount: 2
    }

    RowLayout {
        Layout.preferredWidth: 220
        Layout.minimumWidth: 220
        Layout.fillWidth: false
        spacing: 0

        Item {
            Layout.fillWidth: true
        }

        RowButton {
            visible: row.games.draft && !row.atTable
            text: qsTr("Swap colours")
            onClicked: row.round.editor.swapColours(row.gameId)
        }

        RowButton {
            visible: row.games.draft && (row.round.editor.takesGames || row.manual)
            text: row.manual ? qsTr("Unpin") : qsTr("Pin")
            onClicked: row.round.editor.toggleFixed(row.gameId)
        }

        RowButton {
            visible: row.games.draft
            text: qsTr("Why?")
            onClicked: row.round.explain(row.gameId)
        }

        RowButton {
            visible: row.inConflict
            text: qsTr("Keep this")
            onClicked: row.games.upholdDesk(row.gameId)
        }

        RowButton {
            visible: !row.games.draft
            text: row.offerIsFromPerson ? qsTr("Take theirs") : row.offersClockResult ? qsTr("Take clock’s") : row.score === "" ? qsTr("Open clock") : row.hasMoves ? qsTr("Replay") : qsTr("Add moves")
            onClicked: {
                row.select();
                if (row.offersClockResult) {
                    row.games.acceptClock(row.gameId);
                } else if (row.score === "") {
                    row.games.openClock(row.gameId);
                } else {
                    row.recordAsked();
                }
            }
        }

        RowButton {
            id: more

            visible: !row.games.draft
            text: "•••"
            Accessible.name: qsTr("More for table %1").arg(row.table)
            onClicked: {
                row.select();
                row.menuAsked(more);
            }
        }
    }
}
