pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

SpacedColumn {
    id: view

    required property Desk desk
    readonly property PlayersPage page: desk.players
    readonly property PlayerList players: page.list
    readonly property bool showsDivisions: desk.workspace.severalDivisions && players.allDivisions
    readonly property bool showsRatings: players.hasRatings || !(players.hasGrades || players.hasFees)
    readonly property int extraColumns: Number(showsDivisions) + Number(showsRatings) + Number(players.hasGrades)
    // Beside the fees, only where that leaves room for the names.
    readonly property bool showsNumbers: !players.hasFees || width >= 980 + 88 * extraColumns

    signal listAsked
    signal federationListAsked

    function takeFocus(): void {
        search.forceActiveFocus();
    }

    function edit(division: int, key: int): void {
        page.form.show(division, key);
        playerSheet.open();
    }

    // For the player on the form: out of the event, or back into it.
    function toggleWithdrawal(): void {
        if (!page.form.toggleWithdrawal()) {
            leaverSheet.open();
        }
    }

    onHeightChanged: catchUp.restart()

    RowLayout {
        id: topRow

        spacing: 8

        PlayerSearchField {
            id: search

            Layout.fillWidth: true
            workspace: view.desk.workspace
            search: view.page.search
            onLeftDownwards: list.takeFocus()
            onListPasted: view.page.preview.paste()
        }

        AppButton {
            implicitHeight: 42
            text: qsTr("From the roster…")
            onClicked: rosterSheet.open()
        }

        AppButton {
            implicitHeight: 42
            text: qsTr("Import sign-ups…")
            onClicked: view.listAsked()
        }

        AppButton {
            implicitHeight: 42
            text: view.page.search.listSize > 0 ? qsTr("Update the federation’s list…") : qsTr("Load the federation’s list…")
            onClicked: view.federationListAsked()
        }
    }

    LateGameBanner {
        rounds: view.desk.rounds
    }

    RowsPanel {
        id: list

        readonly property var sortColumns: [PlayerList.Here, PlayerList.Name, PlayerList.PlayingGrade, PlayerList.DivisionName, PlayerList.Number, PlayerList.Rating, PlayerList.Home, PlayerList.Status, PlayerList.Fee]

        headings: [qsTr("Here"), qsTr("Name"), view.players.hasGrades ? qsTr("Grade") : "", view.showsDivisions ? qsTr("Division") : "", view.showsNumbers ? qsTr("Number") : "", view.showsRatings ? qsTr("Rating") : "", qsTr("Country, club"), qsTr("Status, tags"), view.players.hasFees ? qsTr("Fee") : ""]
        sortedBy: sortColumns.indexOf(view.players.sortColumn)
        descending: view.players.descending
        emptyTitle: qsTr("No players yet")
        emptyAdvice: view.players.registered > 0 ? "" : qsTr("Type each name above and press Enter, paste cells from a spreadsheet, or drop an Excel or CSV file here. With the federation’s list (joueurs.txt) loaded, a few letters find a player with their number and rating.")
        model: view.players.rows
        // Each search empties the list and fills it again.
        rows.reuseItems: true
        rows.cacheBuffer: 0
        onSortAsked: column => view.players.sortBy(sortColumns[column])
        rows.Keys.onPressed: event => {
            if (event.matches(StandardKey.SelectAll)) {
                view.players.selectBetween(0, rows.count - 1);
                event.accepted = true;
            } else if (event.key === Qt.Key_Escape && view.players.selected > 0) {
                view.players.clearSelection();
                event.accepted = true;
            } else if ((event.modifiers & Qt.ShiftModifier) && (event.key === Qt.Key_Down || event.key === Qt.Key_Up)) {
                view.players.selectBetween(rows.currentIndex, rows.currentIndex + (event.key === Qt.Key_Down ? 1 : -1));
            }
        }

        delegate: PlayerRow {
            page: view.page
            showsDivision: view.showsDivisions
            showsNumber: view.showsNumbers
            showsRating: view.showsRatings
            onActivated: view.edit(divisionId, key)
            onWithdrawalAsked: view.toggleWithdrawal()
        }
    }

    ActionBanner {
        text: view.page.search.feeHint
        action: qsTr("Settled (F4)")
        takesFocus: false
        onActed: view.page.search.takeFee()
    }

    SelectionBar {
        visible: view.players.selected > 0
        players: view.players
        divisions: view.desk.divisions
    }

    AppButton {
        visible: view.players.registered === 0
        Layout.alignment: Qt.AlignRight
        text: qsTr("Fees…")
        onClicked: feesSheet.open()
    }

    SpacedRow {
        id: bottomRow

        visible: view.players.registered > 0

        DivisionScope {
            implicitWidth: 170
            divisions: view.desk.divisions
            all: view.players.allDivisions
            onAllAsked: wanted => view.players.allDivisions = wanted
        }

        Choice {
            implicitWidth: 160
            label: qsTr("Show")
            model: view.players.filters
            chosen: view.players.filter
            onAsked: index => view.players.filter = index
        }

        PlainText {
            text: view.players.tally
            font.weight: Font.Medium
        }

        AppButton {
            visible: view.players.absent > 0
            text: view.players.filter === 0 && view.page.search.text === "" ? qsTr("Check in everyone") : qsTr("Check in those listed")
            onClicked: view.players.checkInEveryone()
        }

        Hint {
            horizontalAlignment: Text.AlignRight
            text: {
                if (view.players.hasFees) {
                    return list.rows.activeFocus ? qsTr("Space checks in · P marks as paid") : view.players.takings;
                }
                return list.rows.activeFocus ? qsTr("Space checks in · S skips a round · Delete withdraws · Ctrl or Shift selects several") : qsTr("Numbers in italics are provisional");
            }
        }

        AppButton {
            text: qsTr("Fees…")
            onClicked: feesSheet.open()
        }
    }

    Connections {
        function onPlayerChosen(division: int, key: int): void {
            view.edit(division, key);
        }

        target: view.page.search
    }

    // Qt 6.4 keeps a row's old widths if its texts change as the page changes height, as they do with the language.
    Later {
        id: catchUp

        onTriggered: {
            topRow.ensurePolished();
            bottomRow.ensurePolished();
        }
    }

    Shortcut {
        enabled: view.visible
        sequence: "Ctrl+F"
        onActivated: view.takeFocus()
    }

    Shortcut {
        enabled: view.visible && view.players.hasFees
        sequence: "F4"
        autoRepeat: false
        onActivated: view.page.search.takeFee()
    }

    SheetOnDemand {
        id: feesSheet

        owner: view

        FeesSheet {
            form: view.page.fees
            divisions: view.desk.divisions
            workspace: view.desk.workspace
        }
    }

    SheetOnDemand {
        id: playerSheet

        owner: view

        PlayerSheet {
            form: view.page.form
            divisions: view.desk.divisions
            workspace: view.desk.workspace
            onWithdrawalAsked: view.toggleWithdrawal()
        }
    }

    SheetOnDemand {
        id: rosterSheet

        owner: view

        RosterSheet {
            club: view.desk.club
            workspace: view.desk.workspace
        }
    }

    SheetOnDemand {
        id: leaverSheet

        owner: view

        LeaverSheet {
            form: view.page.form
        }
    }
}
