import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

// A rule set: its preset, its time and, on request, each setting.
ColumnLayout {
    id: editor

    required property RulesForm form
    required property Preferences preferences
    property bool detailed: true
    // Without it, only the time and the starting position can be changed.
    property bool offersRuleSet: true
    property string complaint

    signal presetChosen(int preset)
    signal edited

    function put(setting: string, value: var): void {
        form[setting] = value;
        edited();
    }

    spacing: 8

    ChoiceRow {
        visible: editor.offersRuleSet
        label: qsTr("Rule set")
        model: editor.form.presetNames
        chosen: editor.form.preset
        onAsked: index => editor.presetChosen(index)

        AppButton {
            visible: !editor.detailed
            flat: true
            text: qsTr("Details")
            onClicked: editor.detailed = true
        }
    }

    TimeEditor {
        time: editor.form.time
        preferences: editor.preferences
        onCommitted: typed => editor.put("time", typed)
    }

    ChoiceRow {
        label: qsTr("Starting position")
        model: editor.form.startNames
        chosen: editor.form.start
        onAsked: index => editor.put("start", index)

        FileButton {
            visible: editor.form.drawsOpening
            text: editor.preferences.hasOpenings ? qsTr("Other list…") : qsTr("Load a list…")
            title: qsTr("Load a list of openings, one a line")
            onChosen: file => editor.complaint = editor.preferences.loadOpenings(file)
        }
    }

    Banner {
        failure: editor.complaint !== ""
        text: !editor.form.drawsOpening ? "" : failure ? editor.complaint : editor.preferences.hasOpenings ? "" : qsTr("No list of openings is loaded on this computer yet.")
    }

    ColumnLayout {
        visible: editor.detailed
        spacing: 8

        ChoiceRow {
            label: qsTr("When a flag falls")
            model: editor.form.flagNames
            chosen: editor.form.flag
            onAsked: index => editor.put("flag", index)

            ValueField {
                visible: editor.form.playsOn
                implicitWidth: 64
                label: qsTr("Extra time to play on")
                value: editor.form.playOnTime
                onCommitted: typed => editor.put("playOnTime", typed)
            }
        }

        ValueRow {
            label: qsTr("Winner’s discs")
            value: editor.form.forfeitDiscs
            hint: qsTr("after a flag, a resignation or a losing foul")
            onCommitted: typed => editor.put("forfeitDiscs", typed)
        }

        ValueRow {
            label: qsTr("Discs for a no-show")
            value: editor.form.noShowDiscs
            hint: qsTr("for the player who came; the other gets 0")
            onCommitted: typed => editor.put("noShowDiscs", typed)
        }

        ValueRow {
            label: qsTr("Time penalty")
            value: editor.form.foulTime
            hint: qsTr("what the arbiter is offered for a foul")
            onCommitted: typed => editor.put("foulTime", typed)
        }

        ColumnLayout {
            spacing: 0

            Check {
                text: qsTr("After such a win, the winner may play the game out for discs")
                on: editor.form.playOut
                onAsked: wanted => editor.put("playOut", wanted)
            }

            Check {
                text: qsTr("An illegal move on the screen loses at once")
                on: editor.form.illegalMoveLoses
                onAsked: wanted => editor.put("illegalMoveLoses", wanted)
            }

            Check {
                text: qsTr("No draws: one player holds the right to win 32–32")
                on: editor.form.drawRight
                onAsked: wanted => editor.put("drawRight", wanted)
            }
        }
    }
}
