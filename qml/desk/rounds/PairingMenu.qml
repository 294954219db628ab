pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Outflank

// Everything that can be done with one game, each beside the keys that do it without the menu.
AppMenu {
    id: menu

    property PairingRow row: null
    readonly property var forfeitsByColour: [["bf", qsTr("Black did not appear")], ["wf", qsTr("White did not appear")], ["ff", qsTr("Neither appeared")], ["br", qsTr("Black resigned")], ["wr", qsTr("White resigned")], ["bt", qsTr("Black lost on time")], ["wt", qsTr("White lost on time")], ["bx", qsTr("Black lost by a foul")], ["wx", qsTr("White lost by a foul")]]

    // Where the table chooses the colours, b is the player who is named first and w the other.
    function forfeitName(keys: string): string {
        const patterns = {
            "f": qsTr("%1 did not appear"),
            "r": qsTr("%1 resigned"),
            "t": qsTr("%1 lost on time"),
            "x": qsTr("%1 lost by a foul")
        };
        return patterns[keys[1]].arg(row.names[keys[0] === "b" ? 0 : 1]);
    }

    AppMenuItem {
        text: qsTr("Open clock")
        keys: "C"
        onTriggered: menu.row.games.openClock(menu.row.gameId)
    }

    AppMenuItem {
        text: qsTr("Replay or add the moves")
        keys: "G"
        onTriggered: menu.row.recordAsked()
    }

    AppMenuItem {
        text: qsTr("Edit the score or the colours…")
        keys: "E"
        onTriggered: menu.row.correctionAsked("")
    }

    AppMenuItem {
        text: qsTr("Why this pairing?")
        keys: "?"
        enabled: (menu.row?.round ?? null) !== null
        onTriggered: menu.row.round.explain(menu.row.gameId)
    }

    AppMenuItem {
        text: menu.row?.offerIsFromPerson ? qsTr("Take theirs") : qsTr("Take the clock’s result")
        enabled: menu.row?.offersClockResult ?? false
        onTriggered: menu.row.games.acceptClock(menu.row.gameId)
    }

    AppMenuItem {
        text: qsTr("Keep the desk’s result")
        enabled: menu.row?.inConflict ?? false
        onTriggered: menu.row.games.upholdDesk(menu.row.gameId)
    }

    AppMenuItem {
        text: qsTr("Clear the result")
        keys: qsTr("Delete")
        enabled: (menu.row?.score ?? "") !== ""
        onTriggered: menu.row.games.clear(menu.row.gameId)
    }

    MenuSeparator {}

    Repeater {
        model: menu.forfeitsByColour

        AppMenuItem {
            required property var modelData

            // The items of a former language outlive the menu for a moment.
            text: menu?.row?.atTable && keys !== "ff" ? menu.forfeitName(keys) : modelData[1]
            keys: modelData[0]
            onTriggered: {
                menu.close();
                menu.row.enter(keys);
            }
        }
    }
}
