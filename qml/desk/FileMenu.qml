import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Dialogs
import Outflank
import Outflank.Models

// Everything that comes in or goes out, with the dialogs and sheets that it opens.
Item {
    id: files

    required property Desk desk

    function showMenu(below: Item): void {
        menu.popup(below, 0, below.height);
    }

    function askForEvent(): void {
        ask(qsTr("Open an event, a rating file or a PAPP workfile"), qsTr("Events (*.outflank *.outflank-backup *.ELO *.elo *.txt)"));
    }

    function askForList(): void {
        listDialog.open();
    }

    function askForFederationList(): void {
        federationDialog.open();
    }

    function ask(title: string, filter: string): void {
        openDialog.title = title;
        openDialog.nameFilters = [filter, qsTr("All files (*)")];
        openDialog.open();
    }

    AppMenu {
        id: menu

        AppMenuItem {
            text: qsTr("Open…")
            keys: "Ctrl+O"
            onTriggered: files.askForEvent()
        }

        AppMenuItem {
            text: qsTr("Backups…")
            onTriggered: files.desk.backups.show()
        }

        MenuSeparator {}

        AppMenuItem {
            text: qsTr("Import a list of players…")
            keys: "Ctrl+I"
            onTriggered: files.askForList()
        }

        AppMenuItem {
            text: qsTr("Paste players from a spreadsheet")
            keys: "Ctrl+Shift+V"
            onTriggered: files.desk.players.preview.paste()
        }

        AppMenuItem {
            text: qsTr("Load the federation’s list…")
            onTriggered: files.askForFederationList()
        }

        AppMenuItem {
            text: qsTr("Attach game records…")
            onTriggered: files.ask(qsTr("Attach game records to the pairings"), qsTr("Games (*.pgn *.PGN *.ggf *.GGF *.wtb *.WTB)"))
        }

        MenuSeparator {}

        AppMenuItem {
            text: qsTr("Print, or save as PDF…")
            keys: "Ctrl+P"
            onTriggered: files.desk.print()
        }

        AppMenuItem {
            text: qsTr("Rating file for the federation…")
            onTriggered: {
                files.desk.exports.chooseRatingFile();
                exportSheet.open();
            }
        }

        AppMenuItem {
            text: qsTr("Export: web page, Excel, PAPP, games…")
            keys: "Ctrl+E"
            onTriggered: exportSheet.open()
        }

        MenuSeparator {}

        AppMenuItem {
            text: qsTr("Save a report for the developers")
            onTriggered: files.desk.saveReport()
        }
    }

    Shortcut {
        sequence: "Ctrl+O"
        onActivated: files.askForEvent()
    }

    Shortcut {
        enabled: files.desk.workspace.open
        sequence: "Ctrl+I"
        onActivated: files.askForList()
    }

    Shortcut {
        enabled: files.desk.workspace.open
        sequence: "Ctrl+Shift+V"
        onActivated: files.desk.players.preview.paste()
    }

    Shortcut {
        enabled: files.desk.workspace.open
        sequence: "Ctrl+P"
        onActivated: files.desk.print()
    }

    Shortcut {
        enabled: files.desk.workspace.open
        sequence: "Ctrl+E"
        onActivated: exportSheet.open()
    }

    EntryPreviewSheet {
        preview: files.desk.players.preview
    }

    PrintSheet {
        desk: files.desk
    }

    ExportSheet {
        id: exportSheet

        desk: files.desk
        onFederationListAsked: files.askForFederationList()
    }

    FileDialog {
        id: openDialog

        currentFolder: files.desk.files.folderUrl
        onAccepted: files.desk.openUrl(selectedFile)
    }

    FileDialog {
        id: listDialog

        title: qsTr("Import a list of players")
        nameFilters: [qsTr("Lists (*.xlsx *.XLSX *.ods *.csv *.CSV *.tsv *.txt)"), qsTr("All files (*)")]
        onAccepted: files.desk.players.importList(selectedFile)
    }

    FileDialog {
        id: federationDialog

        title: qsTr("Load the federation’s list (joueurs.txt)")
        nameFilters: [qsTr("The federation’s list (*.txt joueurs)"), qsTr("All files (*)")]
        onAccepted: files.desk.players.search.loadList(selectedFile)
    }
}
