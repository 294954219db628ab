import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

TablePanel {
    id: panel

    readonly property Preferences preferences: table.preferences

    title: qsTr("Display")

    FormRow {
        labelWidth: 90
        label: qsTr("Seating")

        Segments {
            options: [qsTr("Side by side"), qsTr("Facing")]
            chosen: panel.preferences.facing ? 1 : 0
            onAsked: index => panel.preferences.facing = index === 1
        }

        AppButton {
            text: qsTr("Swap sides")
            onClicked: panel.table.swapped = !panel.table.swapped
        }
    }

    FormRow {
        labelWidth: 90
        label: qsTr("Discs")

        Choice {
            label: qsTr("Disc colours")
            model: panel.preferences.discSetNames
            chosen: panel.preferences.discSet
            onAsked: index => panel.preferences.discSet = index
        }
    }

    FormRow {
        labelWidth: 90
        label: qsTr("Language")

        LanguageChoice {
            implicitWidth: 240
            preferences: panel.preferences
        }
    }

    ColumnLayout {
        spacing: 0

        Check {
            text: qsTr("Full screen")
            on: Window.visibility === Window.FullScreen
            onAsked: panel.window.toggleFullScreen()
        }

        Check {
            text: qsTr("Sounds for the press, low time and the flag")
            on: panel.preferences.sounds
            onAsked: wanted => panel.preferences.sounds = wanted
        }

        Check {
            text: qsTr("Show legal moves on the board")
            on: panel.preferences.hints
            onAsked: wanted => panel.preferences.hints = wanted
        }

        Check {
            text: qsTr("Dark theme")
            on: panel.preferences.dark
            onAsked: wanted => panel.preferences.dark = wanted
        }
    }

    Hint {
        text: qsTr("The left and right Shift keys are the two buttons. Space starts, pauses and resumes. Typing a square, such as f5, plays it. F11 is full screen.")
    }
}
