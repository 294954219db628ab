import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

TablePanel {
    id: panel

    readonly property SetupForm form: table.setup
    property string complaint

    title: qsTr("Set up the game")
    Component.onCompleted: form.show()

    FormRow {
        visible: !panel.table.inEvent
        label: qsTr("Players")

        ValueField {
            Layout.fillWidth: true
            label: qsTr("%1’s name").arg(placeholderText)
            placeholderText: panel.table.black.colourName
            value: panel.form.blackName
            onCommitted: typed => panel.form.blackName = typed
        }

        ValueField {
            Layout.fillWidth: true
            label: qsTr("%1’s name").arg(placeholderText)
            placeholderText: panel.table.white.colourName
            value: panel.form.whiteName
            onCommitted: typed => panel.form.whiteName = typed
        }
    }

    RulesEditor {
        offersRuleSet: !panel.table.inEvent
        form: panel.form.rules
        preferences: panel.table.preferences
        detailed: false
        onPresetChosen: preset => panel.form.choosePreset(preset)
    }

    ValueRow {
        label: qsTr("%1’s time").arg(panel.table.white.colourName)
        fieldWidth: 110
        placeholder: qsTr("The same")
        value: panel.form.whiteTime
        onCommitted: typed => panel.form.whiteTime = typed
    }

    Banner {
        failure: true
        text: panel.complaint
    }

    WideButton {
        primary: true
        text: qsTr("Use this set-up")
        onClicked: {
            panel.complaint = panel.form.apply();
            if (panel.complaint === "") {
                panel.done();
            }
        }
    }
}
