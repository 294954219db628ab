pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

Sheet {
    id: sheet

    required property SeasonPage page
    property string complaint

    width: 1160
    height: 620
    title: qsTr("The season")
    onAboutToShow: {
        complaint = "";
        page.filter = "";
        page.refresh();
    }

    SpacedRow {
        ColumnLayout {
            Layout.preferredWidth: 300
            spacing: 8

            Heading {
                Layout.preferredHeight: Theme.controlHeight
                text: qsTr("Events that count")
            }

            RowsPanel {
                emptyAdvice: qsTr("Each event that is played on this computer is listed here.")
                model: sheet.page.events

                delegate: ListRow {
                    id: entry

                    required property string name
                    required property string detail
                    required property bool counted
                    required property bool readable

                    height: 46
                    Accessible.name: name
                    Accessible.checked: counted
                    Keys.onDeletePressed: event => Keystrokes.isPlain(event) && sheet.page.forgetEvent(index)
                    Keys.onSpacePressed: sheet.page.setCounted(index, !counted)

                    Check {
                        focusPolicy: Qt.NoFocus
                        enabled: entry.readable
                        on: entry.counted && entry.readable
                        Accessible.name: entry.name
                        onAsked: wanted => sheet.page.setCounted(entry.index, wanted)
                    }

                    TwoLines {
                        first.text: entry.name
                        second.text: entry.detail
                        second.color: entry.readable ? Theme.muted : Theme.danger
                        second.elide: Text.ElideLeft
                    }

                    RowButton {
                        text: qsTr("Forget")
                        onClicked: sheet.page.forgetEvent(entry.index)
                    }
                }
            }

            FileButton {
                text: qsTr("Add an event’s file…")
                title: qsTr("Add an event to the season")
                nameFilters: [qsTr("Events (*.outflank)")]
                onChosen: file => sheet.complaint = sheet.page.addEvent(file)
            }
        }

        ColumnLayout {
            Layout.preferredWidth: 430
            spacing: 8

            Field {
                Layout.fillWidth: true
                label: qsTr("Look a player up")
                placeholderText: label
                text: sheet.page.filter
                onTextEdited: {
                    players.rows.currentIndex = 0;
                    sheet.page.filter = text;
                }
            }

            TextTableView {
                id: players

                table: sheet.page.table
                rows.onCurrentIndexChanged: sheet.page.showPlayer(players.rows.currentIndex)

                delegate: TextRow {
                    table: players.table
                    marked: cells[1] === sheet.page.player
                    onClicked: sheet.page.showPlayer(index)
                }
            }
        }

        ColumnLayout {
            Layout.preferredWidth: 370
            spacing: 8

            Title {
                Layout.preferredHeight: Theme.controlHeight
                text: sheet.page.player
            }

            TextTableView {
                table: sheet.page.history
            }

            TextTableView {
                table: sheet.page.opponents
            }
        }
    }

    Banner {
        failure: true
        text: sheet.complaint
    }
}
