pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

// A time control, and the user's own named ones.
ColumnLayout {
    id: editor

    required property string time
    required property Preferences preferences
    property bool naming: false
    property string complaint
    readonly property var names: preferences.timeNames
    readonly property string timeName: names.find(name => preferences.namedTime(name) === time) ?? ""

    signal committed(string typed)

    function keepName(): void {
        complaint = preferences.nameTime(nameRow.field.text, time);
        naming = complaint !== "";
    }

    spacing: 6

    ValueRow {
        label: qsTr("Time for each player")
        fieldWidth: 110
        value: editor.time
        onCommitted: typed => editor.committed(typed)

        Choice {
            visible: count > 0
            implicitWidth: 140
            label: qsTr("My times")
            model: editor.names
            chosen: editor.names.indexOf(editor.timeName)

            onAsked: index => editor.committed(editor.preferences.namedTime(textAt(index)))
        }

        AppButton {
            flat: true
            text: editor.timeName === "" ? qsTr("Save as a preset…") : qsTr("Forget")
            onClicked: {
                if (editor.timeName === "") {
                    editor.naming = !editor.naming;
                    nameRow.field.clear();
                    nameRow.field.forceActiveFocus();
                } else {
                    editor.preferences.forgetTime(editor.timeName);
                }
            }
        }
    }

    FieldRow {
        id: nameRow

        visible: editor.naming
        label: qsTr("Name for this time")
        field.onAccepted: editor.keepName()
        Keys.onEscapePressed: editor.naming = false

        AppButton {
            text: qsTr("Keep")
            onClicked: editor.keepName()
        }
    }

    Banner {
        failure: true
        text: editor.naming ? editor.complaint : ""
    }

    Hint {
        Layout.leftMargin: 150 + Theme.gap
        text: qsTr("20:00 for the game, 3:00+2 with increment, 1:00d10 with delay, 10:00y30 with byo-yomi")
    }
}
