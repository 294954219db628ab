pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

Sheet {
    id: sheet

    required property PublishPage page

    width: 1120
    height: Math.min(640, windowHeight - 24)
    title: qsTr("Publish on the internet")

    SpacedRow {
        Section {
            title: qsTr("1. What readers see")

            Paragraph {
                text: qsTr("Pairings, results, standings, prizes, live boards and games, with names, clubs, grades and ratings. Never a year of birth, a contact, a fee or a note.")
            }

            LayoutRepeater {
                model: sheet.page.divisions

                Check {
                    required property int division
                    required property string label
                    required property bool byInitials

                    text: label
                    on: byInitials
                    onAsked: wanted => sheet.page.setByInitials(division, wanted)
                }
            }

            Hint {
                text: qsTr("For one player, such as a child: open them on the Players page, and tick “Only initials on the internet”.")
            }

            Hint {
                text: sheet.visible ? sheet.page.singledOut : ""
            }

            AppButton {
                primary: !sheet.page.previewed
                text: sheet.page.makingPreview ? qsTr("Making the preview…") : qsTr("Preview in the browser")
                onClicked: {
                    if (!sheet.page.makingPreview) {
                        sheet.page.preview();
                    }
                }
            }
        }

        Section {
            Layout.preferredWidth: 640
            title: qsTr("2. Where it goes")

            SitePlace {
                id: place

                enabled: !sheet.page.on
                page: sheet.page
            }
        }
    }

    ActionBanner {
        text: sheet.page.trouble
        failure: !sheet.page.asksForTrust
        action: sheet.page.asksForTrust ? qsTr("It matches: trust this server") : ""
        onActed: sheet.page.trustServer(place.password)
    }

    RowLayout {
        Layout.fillHeight: false

        Paragraph {
            text: sheet.page.state
            strong: true
            Accessible.role: Accessible.StatusBar
        }

        AppButton {
            visible: sheet.page.on || sheet.page.alert !== ""
            text: sheet.page.on ? qsTr("Stop publishing") : qsTr("Leave it off")
            onClicked: sheet.page.stop()
        }

        AppButton {
            visible: !sheet.page.on
            enabled: sheet.page.previewed
            primary: sheet.page.previewed
            text: qsTr("Start publishing")
            onClicked: sheet.page.start(place.password)
        }
    }
}
