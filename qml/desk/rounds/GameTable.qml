pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

// The games of a round or of a match. Without a `round` it is a match.
RowsPanel {
    id: panel

    required property GameList games
    required property Desk desk
    property RoundsPage round: null
    // Where the program chose the row, a score may have been meant for another game.
    readonly property bool confirmsCorrections: desk.rounds.filter !== ""

    // A result was entered, and `next` is the row that still needs one, or -1.
    signal entered(int next)
    signal keyOffered(var event)

    function takeFocus(): void {
        rows.currentIndex = Math.max(0, games.openRowFrom(0));
        rows.forceActiveFocus();
    }

    headings: {
        const sides = round ? [qsTr("Black (points so far)"), qsTr("White (points so far)")] : [qsTr("Black"), qsTr("White")];
        const [first, second] = games.coloursAtTable ? [qsTr("Player"), qsTr("Opponent")] : sides;
        return [round ? qsTr("Table") : qsTr("Game"), first, games.draft ? "" : qsTr("Result"), second];
    }
    model: games.rows
    rows.Layout.preferredHeight: 42 * games.rows.count + 28 * games.headings
    rows.Layout.maximumHeight: rows.Layout.preferredHeight

    delegate: PairingRow {
        id: pairing

        round: panel.round
        confirmsCorrections: panel.confirmsCorrections
        marked: activeFocus || (menu.visible && menu.row === pairing)
        games: panel.games
        workspace: panel.desk.workspace
        onEntered: {
            const next = panel.games.openRowFrom(index + 1);
            panel.rows.currentIndex = next < 0 ? panel.rows.currentIndex : next;
            panel.entered(next);
        }
        onRecordAsked: {
            panel.games.showRecord(gameId);
            recordSheet.open();
        }
        onCorrectionAsked: typed => {
            panel.games.showCorrection(gameId, typed);
            correctionSheet.open();
        }
        onKeyOffered: event => panel.keyOffered(event)
        onMenuAsked: anchor => {
            menu.row = pairing;
            // Beside the button, so that the second half of a double click chooses nothing.
            menu.popup(anchor, -menu.width, 0);
        }
    }

    RowLayout {
        Layout.fillHeight: false
        Layout.leftMargin: Theme.gap
        Layout.rightMargin: Theme.gap + 4
        Layout.preferredHeight: 40
        Layout.minimumHeight: 40
        visible: footnote.text !== ""

        Cell {
            id: footnote

            text: panel.round?.sittingOut ?? ""
            font.weight: Font.Medium
        }

        AppButton {
            visible: panel.round?.hasBye ?? false
            implicitHeight: 30
            flat: true
            text: qsTr("Why?")
            Accessible.name: qsTr("Why this bye?")
            onClicked: panel.round.explain(0)
        }
    }

    Item {
        Layout.fillHeight: true
    }

    PairingMenu {
        id: menu
    }

    SheetOnDemand {
        id: recordSheet

        owner: panel

        GameRecordSheet {
            record: panel.games.record
        }
    }

    SheetOnDemand {
        id: correctionSheet

        owner: panel

        CorrectionSheet {
            correction: panel.games.correction
            onClosed: {
                // The next thing typed is another table's number.
                if (panel.confirmsCorrections) {
                    panel.entered(0);
                }
            }
        }
    }
}
