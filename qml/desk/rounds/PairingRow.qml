pragma ComponentBehavior: Bound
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
    required property list<string> names
    required property list<string> points
    required property list<int> colours
    required property bool atTable
    required property string score
    required property int winner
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

    Player {
        place: 0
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

    Player {
        place: 1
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

    // Colour, name, and the points before this round. Where results are margins, a click names the winner.
    component Player: Item {
        id: player

        required property int place

        implicitHeight: 24
        Layout.fillWidth: true
        Layout.preferredWidth: 400

        MouseArea {
            anchors.fill: parent
            visible: row.atTable && !row.games.draft
            cursorShape: Qt.PointingHandCursor
            onClicked: {
                row.select();
                field.text = player.place === 0 ? "+" : "-";
            }
        }

        Row {
            anchors.verticalCenter: parent.verticalCenter
            spacing: 8

            Disc {
                anchors.verticalCenter: parent.verticalCenter
                side: row.colours[player.place] ?? Sides.Neither
            }

            PlainText {
                width: Math.min(implicitWidth, player.width - 30 - soFar.width)
                height: 24
                text: row.names[player.place] ?? ""
                strong: row.winner === player.place
                // The end of a name may be the number that tells namesakes apart.
                elide: Text.ElideMiddle
            }

            PlainText {
                id: soFar

                height: 24
                text: row.points[player.place] ? qsTr("(%1)").arg(row.points[player.place]) : ""
                muted: true
                size: Theme.small
            }
        }
    }
}
