import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

DeskSheet {
    id: sheet

    required property Desk desk
    readonly property ExportPage page: desk.exports
    readonly property DivisionList divisions: desk.divisions
    readonly property bool mends: page.needsNumbers && page.obstacle === ""

    signal federationListAsked

    function save(): void {
        // What is being typed goes into the file, and a refusal of it must be seen first.
        workspace.dismiss();
        leaveField();
        if (!workspace.failed && saveButton.enabled) {
            page.save();
        }
    }

    width: 1160
    // As many players as the window has room for.
    height: Math.max(630, windowHeight - 20)
    workspace: desk.workspace
    title: qsTr("Export")
    onAboutToShow: page.shown = true
    onOpened: formats.takeFocus()
    onClosed: page.shown = false

    FormRow {
        visible: !sheet.page.holdsSeveral && sheet.workspace.severalDivisions
        labelWidth: 208
        label: qsTr("One file for each division")

        Choice {
            label: qsTr("Division")
            model: sheet.divisions.names
            chosen: sheet.divisions.shown
            onAsked: index => sheet.divisions.shown = index
        }
    }

    RowLayout {
        spacing: Theme.margin

        OptionList {
            id: formats

            Layout.fillWidth: false
            Layout.preferredWidth: 200
            options: sheet.page.formatNames
            chosen: sheet.page.format
            onAsked: index => sheet.page.format = index
        }

        SpacedColumn {
            SpacedRow {
                Paragraph {
                    text: sheet.page.description
                }

                Check {
                    visible: sheet.mends
                    text: qsTr("Show every player")
                    on: sheet.page.rating.showsEveryone
                    onAsked: wanted => sheet.page.rating.showsEveryone = wanted
                }
            }

            Banner {
                text: sheet.page.obstacle
            }

            SpacedRow {
                visible: sheet.mends && sheet.page.isRating

                FileDetail {
                    setting: sheet.desk.settings.setting("latin-name")
                    fieldWidth: 150
                    stretch: true
                    value: sheet.page.rating.title
                }

                FileDetail {
                    setting: sheet.desk.settings.setting("country")
                    fieldWidth: 90
                }

                FileDetail {
                    setting: sheet.desk.settings.setting("sender")
                    fieldWidth: 130
                    placeholder: qsTr("Your name")
                }
            }

            DivisionScope {
                visible: sheet.page.holdsSeveral && sheet.workspace.severalDivisions
                divisions: sheet.divisions
                all: sheet.page.allDivisions
                onAllAsked: wanted => sheet.page.allDivisions = wanted
            }

            CopyResultsButton {
                visible: sheet.page.isResultsText
                enabled: sheet.page.obstacle === ""
                desk: sheet.desk
                allDivisions: sheet.page.allDivisions
            }

            ChoiceRow {
                visible: sheet.page.searches
                label: qsTr("Perfect play from")
                choiceWidth: 180
                model: sheet.page.depthNames
                chosen: sheet.page.depth
                onAsked: index => sheet.page.depth = index

                Hint {
                    text: qsTr("The published base uses 24, which takes about a second for each game.")
                }
            }

            RatingFormView {
                visible: sheet.mends
                Layout.fillHeight: form.rows.count > 0
                form: sheet.page.rating
                onListAsked: sheet.federationListAsked()
            }

            NoteList {
                Layout.fillHeight: !sheet.mends || sheet.page.rating.rows.count === 0
                Layout.preferredHeight: Math.min(contentHeight, 120)
                activeFocusOnTab: overflows || activeFocus
                model: sheet.page.notes
            }
        }
    }

    ActionBanner {
        text: sheet.page.searches ? sheet.page.progress : ""
        action: qsTr("Cancel")
        onActed: sheet.page.cancel()
    }

    foot: DestinationRow {
        destination: sheet.page.destination
        onAccepted: sheet.save()

        AppButton {
            id: saveButton

            readonly property bool isRisky: sheet.mends && sheet.page.rating.rejected > 0

            primary: true
            enabled: sheet.page.obstacle === "" && sheet.page.progress === ""
            text: sheet.page.destination.taken ? (isRisky ? qsTr("Replace anyway") : qsTr("Replace")) : (isRisky ? qsTr("Save anyway") : qsTr("Save"))
            onClicked: sheet.save()
        }
    }

    Shortcut {
        enabled: sheet.opened
        sequences: ["Ctrl+Return", "Ctrl+Enter"]
        autoRepeat: false
        onActivated: sheet.save()
    }

    component FileDetail: ValueRow {
        required property Setting setting

        Layout.fillWidth: stretch
        labelWidth: -1
        label: setting.label
        value: setting.text
        onCommitted: typed => setting.amend(typed)
    }
}
