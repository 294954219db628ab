pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

// The fees of the division on show, and the totals of the whole day.
DeskSheet {
    id: sheet

    required property FeeForm form
    required property DivisionList divisions

    width: 940
    height: Math.min(windowHeight - 40, 620)
    title: qsTr("Fees")
    message: workspace.message
    onAboutToShow: form.refresh()
    onOpened: addButton.forceActiveFocus()

    Connections {
        function onChanged(): void {
            sheet.form.refresh();
        }

        enabled: sheet.visible
        target: sheet.workspace
    }

    SpacedRow {
        LayoutRepeater {
            model: sheet.form.totals

            ColumnLayout {
                id: total

                required property string label
                required property string amount
                required property string people

                Layout.preferredWidth: 100
                spacing: 0

                Heading {
                    text: total.label
                }

                Title {
                    text: total.amount
                }

                Hint {
                    text: total.people
                }
            }
        }
    }

    ChoiceRow {
        visible: sheet.workspace.severalDivisions
        label: qsTr("Fees of the division")
        model: sheet.divisions.names
        chosen: sheet.divisions.shown
        onAsked: index => sheet.divisions.shown = index

        AppButton {
            text: qsTr("Use these in every division")
            onClicked: sheet.form.copyToAll()
        }
    }

    RowsPanel {
        id: list

        isForm: true
        headings: [qsTr("Amount"), qsTr("Age from"), qsTr("Age up to"), qsTr("Member"), qsTr("Gender (F or M)"), qsTr("Tag")]
        model: sheet.form.rules

        delegate: ListRow {
            id: row

            required property string amount
            required property string minAge
            required property string maxAge
            required property int membership
            required property string gender
            required property string tag

            height: 46
            marked: false

            RuleField {
                rule: row.index
                key: "amount"
                focus: true
                label: qsTr("Amount")
                value: row.amount
            }

            RuleField {
                implicitWidth: 90
                rule: row.index
                key: "min-age"
                label: qsTr("Age from")
                value: row.minAge
            }

            RuleField {
                implicitWidth: 90
                rule: row.index
                key: "max-age"
                label: qsTr("Age up to")
                value: row.maxAge
            }

            Choice {
                implicitWidth: 170
                label: qsTr("Member")
                model: [qsTr("Any"), qsTr("Members"), qsTr("Non-members")]
                chosen: row.membership
                onAsked: index => sheet.form.setField(row.index, "member", ["", "yes", "no"][index])
            }

            RuleField {
                rule: row.index
                key: "gender"
                label: qsTr("Gender (F or M)")
                value: row.gender
            }

            RuleField {
                Layout.fillWidth: true
                rule: row.index
                key: "tag"
                label: qsTr("Tag")
                value: row.tag
            }

            RowButton {
                focusPolicy: Qt.TabFocus
                text: qsTr("Remove")
                onClicked: sheet.form.remove(row.index)
            }
        }
    }

    foot: SpacedRow {
        AppButton {
            id: addButton

            primary: true
            text: qsTr("Add a fee")
            onClicked: {
                if (sheet.form.add()) {
                    list.focusLast();
                }
            }
        }

        Hint {
            text: qsTr("A player pays the lowest fee whose conditions they meet, or else the one with no condition. An age is the one reached in the event’s year.")
        }
    }

    component RuleField: ValueField {
        required property int rule
        required property string key

        implicitWidth: 120
        placeholderText: qsTr("Any")
        onCommitted: typed => sheet.form.setField(rule, key, typed)
    }
}
