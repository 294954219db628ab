import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

AppWindow {
    id: window

    required property Table table
    property LinkedTable link: null
    // The panel that was asked for, by the name of its file. Without one, the game's phase decides what lies over the clocks.
    property string page
    property string pageBehindPin
    property bool peeking: false
    readonly property int phase: table.phase
    readonly property string question: table.hiddenDisc.question
    readonly property string shownPage: peeking ? "" : page !== "" ? page : link?.waiting ? "WaitingPanel" : question !== "" ? "HiddenDiscPanel" : phase === Table.Paused ? "PausePanel" : phase === Table.Finished ? "ScoreSheet" : ""

    signal gamesAsked
    signal deskAsked

    function ask(wanted: string): void {
        pageBehindPin = wanted;
        page = preferences.hasPin && (wanted === "ArbiterPanel" || (wanted === "SetupPanel" && table.inEvent)) ? "PinPanel" : wanted;
    }

    function showPanel(): void {
        keys.forceActiveFocus();
        card.contentY = 0;
        loader.setSource(shownPage === "" ? "" : Qt.resolvedUrl(shownPage + ".qml"), {
            "window": window,
            "table": table,
            "link": link,
            // From the first moment: text that is wrapped at no width leaves the layouts with stale heights.
            "width": card.width - 2 * card.padding
        });
    }

    function takeHiddenDiscKey(key: int): bool {
        if (key === Qt.Key_Backspace) {
            table.hiddenDisc.goBack();
        } else if (key >= Qt.Key_1 && key <= Qt.Key_3) {
            table.hiddenDisc.answer(key - Qt.Key_1);
        } else {
            return false;
        }
        return true;
    }

    function takeKey(event: KeyEvent): bool {
        if (event.isAutoRepeat) {
            return true;
        }
        if (event.key === Qt.Key_Escape) {
            page = "";
            peeking = false;
            table.pause();
            return true;
        }
        if (shownPage === "HiddenDiscPanel") {
            return takeHiddenDiscKey(table.boardKey(event.key, event.nativeScanCode));
        }
        if (event.key === Qt.Key_Space && page === "" && !link?.waiting) {
            [table.start, table.pause, table.resume, () => {}][phase]();
            return true;
        }
        if (event.key === Qt.Key_Backspace && (shownPage === "" || (page === "" && table.stoppedByLastMove))) {
            table.eraseMove();
            return true;
        }
        return shownPage === "" && (table.pressKey(event.nativeScanCode) || area.takeKey(event));
    }

    width: 1100
    height: 680
    minimumWidth: 480
    minimumHeight: 480
    preferences: table.preferences
    color: Theme.stage
    title: table.inEvent ? qsTr("%1 – Outflank").arg(table.title) : qsTr("Outflank clock")
    follows: table
    onDeskAsked: page = ""
    onPhaseChanged: {
        page = "";
        peeking = false;
    }
    // Or a second Enter would answer the next question too.
    onQuestionChanged: keys.forceActiveFocus()
    // Later, so that a panel is not replaced from within one of its own handlers.
    onShownPageChanged: panelChange.restart()
    onTableChanged: panelChange.restart()
    onClosing: table.pause()
    Component.onCompleted: showPanel()

    Later {
        id: panelChange

        onTriggered: window.showPanel()
    }

    TouchGuard {
        id: guard

        Component.onCompleted: watch(window, shield)
    }

    // Above the dialogs too. It takes the touches that the guard refuses, and is not there for any other.
    MultiPointTouchArea {
        id: shield

        parent: keys.parent.parent
        anchors.fill: parent
        z: 2000000
        containmentMask: guard
    }

    Item {
        id: keys

        anchors.fill: parent
        focus: true
        Keys.onPressed: event => event.accepted = window.takeKey(event)

        PlayArea {
            id: area

            anchors.fill: parent
            visible: !window.link?.waiting
            table: window.table
            bar: bar
        }

        Rectangle {
            anchors.fill: parent
            objectName: "veil"
            visible: window.shownPage !== ""
            color: "#990b110e"

            // Nothing reaches the clocks or the board beneath.
            MultiPointTouchArea {
                anchors.fill: parent
            }
        }

        TableBar {
            id: bar

            y: area.barPlace.y
            width: area.barPlace.width
            enabled: window.page === ""
            table: window.table
            link: window.link
            peeking: window.peeking
            onJoinAsked: window.deskAsked()
            onAsked: wanted => window.ask(wanted)
            onPeekAsked: window.peeking = !window.peeking
        }

        Panel {
            readonly property int room: keys.height - (area.facing || window.page !== "" ? 0 : bar.height)

            x: (keys.width - width) / 2
            y: (room - height) / 2
            width: Math.min(keys.width - 16, 660)
            height: Math.min(room - 16, card.implicitHeight)
            visible: window.shownPage !== ""

            MouseArea {
                anchors.fill: parent
            }

            ScrollColumn {
                id: card

                anchors.fill: parent
                padding: Theme.margin

                Loader {
                    id: loader

                    Layout.fillWidth: true
                }
            }
        }
    }
}
