import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

ColumnLayout {
    id: editor

    required property int start
    required property var names
    required property Preferences preferences
    required property bool drawn
    property string complaint

    signal asked(int wanted)

    spacing: 6

    ChoiceRow {
        label: qsTr("Starting position")
        model: editor.names
        chosen: editor.start
        onAsked: index => editor.asked(index)

        FileButton {
            visible: editor.drawn
            text: editor.preferences.hasOpenings ? qsTr("Other list…") : qsTr("Load a list…")
            title: qsTr("Load a list of openings, one a line")
            onChosen: file => editor.complaint = editor.preferences.loadOpenings(file)
        }
    }

    Banner {
        failure: editor.complaint !== ""
        text: !editor.drawn ? "" : failure ? editor.complaint : editor.preferences.hasOpenings ? "" : qsTr("No list of openings is loaded on this computer yet.")
    }
}
