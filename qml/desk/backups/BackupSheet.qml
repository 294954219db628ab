pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

Sheet {
    id: sheet

    required property BackupPage page
    required property Workspace workspace

    width: 980
    height: 620
    title: qsTr("Backups")
    follows: page
    // With an event open, a stray Enter must not swap it for a copy.
    onOpened: workspace.open ? leaveField() : backups.takeFocus()

    Banner {
        failure: true
        text: sheet.page.notice !== "" ? sheet.page.notice : sheet.page.failure
    }

    SpacedRow {
        Paragraph {
            text: sheet.page.secondFolder === "" ? qsTr("Backups are kept on this computer by themselves. In case it dies, have each result copied to a USB stick as well.") : qsTr("Each result is also copied to %1").arg(Paths.shown(sheet.page.secondFolder))
        }

        FolderButton {
            text: sheet.page.secondFolder === "" ? qsTr("Copy to a stick…") : qsTr("Change…")
            title: qsTr("Folder for the copies")
            onChosen: folder => sheet.page.useSecondFolder(folder)
        }

        AppButton {
            visible: sheet.page.secondFolder !== ""
            text: qsTr("Stop copying")
            onClicked: sheet.page.dropSecondFolder()
        }
    }

    SpacedRow {
        Choice {
            Layout.fillWidth: true
            enabled: count > 0
            label: qsTr("Event to restore")
            model: sheet.page.eventNames
            chosen: sheet.page.chosenFolder
            onAsked: index => sheet.page.chooseFolder(index)
        }

        FolderButton {
            text: qsTr("Look on a stick…")
            title: qsTr("Folder that holds the backups")
            onChosen: folder => sheet.page.lookIn(folder)
        }
    }

    RowsPanel {
        id: backups

        emptyAdvice: qsTr("This computer has no backup yet. For another laptop’s, look on its stick.")
        model: sheet.page.rows

        delegate: ListRow {
            id: row

            required property string when
            required property string kind
            required property string progress
            required property string lastStep
            required property bool sound

            height: Math.max(64, columnsHeight + 16)
            marked: backups.rows.currentIndex === index
            Accessible.name: TextJoiner.joined(progress, ", ", when)
            onActivated: sheet.page.restore(index)

            TwoLines {
                first.text: row.progress
                first.color: row.sound ? Theme.text : Theme.danger
                first.wrapMode: Text.Wrap
                first.maximumLineCount: 2
                second.text: row.lastStep
            }

            PlainText {
                text: row.kind
                muted: true
                size: Theme.small
            }

            Cell {
                span: 160
                figure: true
                text: row.when
            }
        }
    }

    SpacedRow {
        Hint {
            text: qsTr("A backup opens as a new file. Nothing is overwritten.")
        }

        AppButton {
            primary: true
            enabled: backups.rows.count > 0 && backups.rows.currentIndex >= 0
            text: qsTr("Restore")
            onClicked: sheet.page.restore(backups.rows.currentIndex)
        }
    }

    Connections {
        function onListChanged(): void {
            backups.rows.currentIndex = sheet.page.newestSound;
        }

        target: sheet.page
    }
}
