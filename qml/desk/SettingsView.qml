import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

RowLayout {
    id: view

    required property SettingsPage page
    required property Preferences preferences

    function takeFocus(): void {
        view.forceActiveFocus();
    }

    spacing: Theme.gap

    Section {
        Layout.preferredWidth: 480

        Title {
            text: qsTr("Event")
        }

        FormRow {
            label: qsTr("Name")

            ValueField {
                implicitWidth: 240
                label: qsTr("Name")
                value: view.page.name
                onCommitted: typed => view.page.setName(typed)
            }
        }

        FormRow {
            label: qsTr("Date")

            ValueField {
                implicitWidth: 120
                label: qsTr("Date")
                placeholderText: qsTr("YYYY-MM-DD")
                value: view.page.date
                onCommitted: typed => view.page.setDate(typed)
            }
        }

        FormRow {
            label: qsTr("System")

            Choice {
                label: qsTr("System")
                model: view.page.systemNames
                chosen: view.page.system
                onAsked: index => view.page.setSystem(index)
            }
        }

        FormRow {
            label: qsTr("Rounds")

            ValueField {
                implicitWidth: 64
                label: qsTr("Number of rounds")
                placeholderText: view.page.suggestedRounds
                value: view.page.rounds
                onCommitted: typed => view.page.setRounds(typed)
            }

            Hint {
                text: qsTr("suggested for this field: %1").arg(view.page.suggestedRounds)
            }
        }

        FormRow {
            label: qsTr("After points, rank by")

            Choice {
                label: qsTr("Tie-break")
                model: [qsTr("Brightwell quotient"), qsTr("Disc difference")]
                chosen: view.page.tieBreak
                onAsked: index => view.page.setTieBreak(index)
            }
        }

        FormRow {
            label: qsTr("Brightwell’s C")

            ValueField {
                implicitWidth: 100
                label: qsTr("Brightwell’s C")
                value: view.page.brightwell
                onCommitted: typed => view.page.setBrightwell(typed)
            }

            Hint {
                text: qsTr("a number, or 64/rounds")
            }
        }

        FormRow {
            label: qsTr("Discs for a bye")

            ValueField {
                implicitWidth: 64
                label: qsTr("Discs for a bye")
                value: view.page.byeDiscs
                onCommitted: typed => view.page.setByeDiscs(typed)
            }
        }

        Title {
            topPadding: 8
            text: qsTr("This computer")
        }

        PinEditor {
            preferences: view.preferences
        }

        Check {
            text: qsTr("Dark theme")
            on: view.preferences.dark
            onAsked: wanted => view.preferences.dark = wanted
        }
    }

    Section {
        Layout.preferredWidth: 580

        Title {
            text: qsTr("Time and rules")
        }

        Segments {
            stretch: true
            options: [qsTr("Whole event"), qsTr("Main stage"), qsTr("Semi-finals"), qsTr("Final")]
            chosen: view.page.stage
            onAsked: index => view.page.stage = index
        }

        RulesEditor {
            form: view.page.rules
            preferences: view.preferences
            onPresetChosen: preset => view.page.choosePreset(preset)
            onEdited: view.page.applyRules()
        }

        Hint {
            text: qsTr("A clock that is already open keeps the time and rules that it began with.")
        }
    }

    component Title: Words {
        size: Theme.large
        strong: true
    }

    component Section: Panel {
        default property alias content: column.content

        Layout.fillWidth: true
        Layout.fillHeight: true

        ScrollColumn {
            id: column

            anchors.fill: parent
            anchors.margins: 1
            padding: Theme.margin - 4
        }
    }
}
