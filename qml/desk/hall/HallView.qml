pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

SpacedColumn {
    id: view

    required property Desk desk
    readonly property HallPage page: desk.hall

    signal projectorAsked
    signal commentaryAsked

    function takeFocus(): void {
        page.findNetworks();
        page.shared ? list.takeFocus() : share.forceActiveFocus();
    }

    SpacedRow {
        Check {
            id: share

            text: qsTr("Share in the hall")
            on: view.page.shared
            onAsked: wanted => view.page.setShared(wanted)
        }

        Choice {
            visible: !view.page.shared
            label: qsTr("Network")
            model: view.page.networks
            chosen: view.page.network
            onPressedChanged: {
                if (pressed) {
                    view.page.findNetworks();
                }
            }
            onAsked: index => view.page.network = index
        }

        FieldRow {
            visible: !view.page.shared
            Layout.fillWidth: false
            labelWidth: -1
            fieldWidth: 72
            label: qsTr("Port")
            field.text: view.page.port
            field.onTextEdited: view.page.port = field.text
        }

        Cell {
            text: view.page.shared ? qsTr("Live page: %1").arg(view.page.address) : ""
            strong: true
        }

        AppButton {
            enabled: view.page.shared
            text: qsTr("Table cards…")
            onClicked: view.page.printCards()
        }

        AppButton {
            text: qsTr("Projector")
            onClicked: view.projectorAsked()
        }

        AppButton {
            Layout.maximumWidth: 220
            text: view.desk.workspace.severalDivisions ? qsTr("Start %1").arg(view.desk.divisions.shownName) : qsTr("Start all")
            onClicked: view.page.startAll()
        }

        AppButton {
            text: qsTr("Pause all")
            onClicked: view.page.pauseAll()
        }
    }

    ProjectorControls {
        projector: view.page.projector
    }

    Banner {
        text: view.page.shared ? "" : TextJoiner.joined(qsTr("Share the event, and any phone on the same Wi-Fi can be a table’s clock or follow the results. No internet is needed."), "\n", view.page.firewallNotice)
    }

    ActionBanner {
        text: view.page.shared && !view.page.reached ? qsTr("No phone has connected yet. Try one before the round starts.") : ""
        action: qsTr("It does not connect…")
        onActed: connectionHelp.open()
    }

    Banner {
        failure: !view.page.allConfirmed
        text: view.page.broadcast

        AppButton {
            visible: view.page.paused
            primary: true
            text: qsTr("Resume all")
            onClicked: view.page.resumeAll()
        }

        AppButton {
            text: qsTr("Dismiss")
            onClicked: view.page.endBroadcast()
        }
    }

    ActionBanner {
        text: view.page.selfCheckIns
        action: qsTr("Seen")
        onActed: view.page.acknowledgeCheckIns()
    }

    RowsPanel {
        id: list

        headings: [qsTr("Table"), qsTr("Players and times"), qsTr("Link"), qsTr("State and rulings")]
        model: view.page.rows

        delegate: HallRow {
            page: view.page
            onActivated: sheet.showTable(table)
        }
    }

    RowLayout {
        spacing: Theme.margin

        SettingSwitch {
            setting: view.desk.settings.setting("tick-results")
        }

        SettingText {
            labelWidth: 220
            setting: view.desk.settings.setting("live-delay")
        }

        AppButton {
            text: qsTr("Phones…")
            onClicked: phonesSheet.open()
        }

        AppButton {
            visible: view.page.plainResults <= 1
            text: qsTr("Commentary…")
            onClicked: commentarySheet.open()
        }

        AppButton {
            visible: view.page.plainResults > 1
            primary: true
            text: qsTr("Accept %1 results").arg(view.page.plainResults)
            onClicked: view.page.acceptPlainResults()
        }
    }

    CommentarySheet {
        id: commentarySheet

        onAccepted: view.commentaryAsked()
    }

    ConnectionHelpSheet {
        id: connectionHelp

        page: view.page
    }

    PhonesSheet {
        id: phonesSheet

        phones: view.page.phones
        workspace: view.desk.workspace
    }

    HallTableSheet {
        id: sheet

        table: view.page.table
        workspace: view.desk.workspace
        address: view.page.address
        onClosed: list.takeFocus()
    }
}
