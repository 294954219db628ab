pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

DeskSheet {
    id: sheet

    required property HallTable table
    required property string address

    function showTable(number: int): void {
        table.show(number);
        open();
    }

    width: 960
    height: 630
    title: qsTr("Table %1: %2").arg(table.number).arg(table.players)
    message: workspace.message
    onAboutToHide: table.show(0)

    RowLayout {
        spacing: Theme.margin

        ScrollColumn {
            LayoutRepeater {
                model: sheet.table.claims

                ActionBanner {
                    required property int index
                    required property string modelData

                    text: modelData
                    action: qsTr("Record this one")
                    onActed: sheet.table.recordClaim(index, modelData)
                }
            }

            Paragraph {
                text: sheet.table.record !== "" ? sheet.table.record : qsTr("No clock has been started for this game.")
            }

            LayoutRepeater {
                model: sheet.table.devices

                Panel {
                    id: device

                    required property real link
                    required property string about
                    required property string choice
                    required property bool hasOwnRecord
                    required property bool asking
                    required property string owner
                    required property bool mayBecomeClock

                    Layout.fillWidth: true
                    implicitHeight: content.implicitHeight + 2 * Theme.gap
                    color: asking ? Theme.notice : Theme.page

                    ColumnLayout {
                        id: content

                        x: Theme.gap
                        y: Theme.gap
                        width: device.width - 2 * Theme.gap

                        Paragraph {
                            text: device.about
                        }

                        Paragraph {
                            text: device.owner
                        }

                        AppButton {
                            visible: device.mayBecomeClock
                            text: qsTr("Remember it as this table’s clock")
                            onClicked: sheet.table.rememberAsClock(device.link)
                        }

                        RowLayout {
                            visible: device.choice !== ""

                            AppButton {
                                text: device.choice
                                onClicked: sheet.table.choose(device.link, false)
                            }

                            AppButton {
                                visible: device.hasOwnRecord
                                text: qsTr("Use its own record")
                                onClicked: sheet.table.choose(device.link, true)
                            }

                            AppButton {
                                visible: device.asking
                                text: qsTr("Turn it down")
                                onClicked: sheet.table.turnDown(device.link)
                            }
                        }
                    }
                }
            }

            Hint {
                text: qsTr("To move the game to a spare device, open the table’s link on it and choose it here. The game goes on there, paused.")
            }

            AppButton {
                enabled: sheet.table.hasGame
                text: qsTr("Move the game to this computer")
                onClicked: {
                    sheet.table.moveToThisComputer();
                    sheet.close();
                }
            }

            Paragraph {
                text: sheet.table.notes
            }
        }

        LinkCode {
            link: sheet.table.link
            label: qsTr("The table’s link")

            Paragraph {
                text: sheet.table.link === "" ? qsTr("Share the event to see this table’s link.") : qsTr("Scan this, or open\n%1/join\nand type %2.").arg(sheet.address).arg(sheet.table.code)
            }

            AppButton {
                Layout.fillWidth: true
                enabled: sheet.table.link !== ""
                text: qsTr("Revoke this link")
                onClicked: sheet.table.revoke()
            }

            Hint {
                text: qsTr("Revoking shuts out every device that has the link, forgets the table’s clock, and makes a new link.")
            }
        }
    }
}
