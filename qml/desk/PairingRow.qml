import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

// One table of a round, with the field that takes its result.
ListRow {
    id: row

    required property RoundsPage page
    required property Workspace workspace
    required property string gameId
    required property int table
    required property string black
    required property string white
    required property string blackPoints
    required property string whitePoints
    required property string score
    required property int winner
    required property bool rematch
    required property string note
    required property bool needsDirector
    required property bool offersClockResult
    required property bool hasMoves
    readonly property string preview: field.text === "" ? "" : page.preview(index, field.text)
    readonly property bool windowIsActive: Window.active

    signal entered
    signal recordAsked
    signal menuAsked(Item anchor)

    function enter(typed: string): void {
        field.text = typed === "" ? "" : page.enter(index, typed);
        field.selectAll();
        if (field.text === "") {
            entered();
        }
    }

    height: 42
    Accessible.name: qsTr("Table %1").arg(table)
    onGameIdChanged: field.clear()

    Cell {
        span: 38
        figure: true
        text: row.table
        strong: true
    }

    PairingSide {
        side: 0
        name: row.black
        points: row.blackPoints
        won: row.winner === 0
    }

    Item {
        implicitWidth: 92
        implicitHeight: 32

        DeskField {
            id: field

            anchors.fill: parent
            visible: !row.page.draft
            enabled: visible
            focus: true
            activeFocusOnTab: false
            workspace: row.workspace
            label: qsTr("Result of table %1").arg(row.table)
            horizontalAlignment: Text.AlignHCenter
            font.weight: Font.Bold
            // No cursor through a recorded score.
            color: text === "" && row.score !== "" ? "transparent" : Theme.text
            inputMethodHints: Qt.ImhPreferLatin | Qt.ImhNoPredictiveText
            onPressed: row.select()
            onActiveFocusChanged: {
                if (!field.activeFocus && row.windowIsActive) {
                    clear();
                }
            }
            onKeyPressed: event => {
                const empty = text === "";
                event.accepted = true;
                if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter) {
                    if (!event.isAutoRepeat) {
                        row.enter(text);
                    }
                } else if (empty && event.key === Qt.Key_Delete) {
                    row.page.clear(row.index);
                } else if (empty && event.key === Qt.Key_C && event.modifiers === Qt.NoModifier) {
                    row.page.openClock(row.index);
                } else if (empty && event.key === Qt.Key_G) {
                    row.recordAsked();
                } else if (empty && (event.key === Qt.Key_M || event.key === Qt.Key_Menu)) {
                    row.menuAsked(more);
                } else {
                    event.accepted = false;
                }
            }

            background: Rectangle {
                radius: Theme.radius
                color: field.activeFocus || row.score === "" ? Theme.surface : "transparent"
                border.width: field.activeFocus ? 2 : row.score === "" ? 1 : 0
                border.color: field.activeFocus ? Theme.focusRing : Theme.outline
            }
        }

        Words {
            anchors.centerIn: parent
            visible: field.text === ""
            text: row.page.draft ? "–" : row.score
            strong: true
        }
    }

    PairingSide {
        side: 1
        name: row.white
        points: row.whitePoints
        won: row.winner === 1
    }

    Cell {
        share: 3
        leftPadding: 8
        text: row.preview !== "" ? row.preview : Phrases.joined(row.rematch ? qsTr("Rematch") : "", " · ", row.note)
        color: row.preview !== "" ? Theme.greenText : row.needsDirector || row.rematch ? Theme.danger : Theme.muted
        strong: row.preview !== "" || row.needsDirector
        size: Theme.small
        wrapMode: Text.Wrap
        maximumLineCount: 2
    }

    RowLayout {
        Layout.preferredWidth: 136
        Layout.fillWidth: false
        enabled: !row.page.draft
        opacity: enabled ? 1 : 0
        spacing: 0

        RowButton {
            Layout.fillWidth: true
            text: row.offersClockResult ? qsTr("Record that") : row.score === "" ? qsTr("Open clock") : row.hasMoves ? qsTr("Replay") : qsTr("Add moves")
            onClicked: {
                row.select();
                if (row.offersClockResult) {
                    row.page.acceptClock(row.index);
                } else if (row.score === "") {
                    row.page.openClock(row.index);
                } else {
                    row.recordAsked();
                }
            }
        }

        RowButton {
            id: more

            text: "•••"
            Accessible.name: qsTr("More for table %1").arg(row.table)
            onClicked: {
                row.select();
                row.menuAsked(more);
            }
        }
    }
}
