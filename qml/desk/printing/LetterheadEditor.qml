pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Outflank
import Outflank.Models

ColumnLayout {
    id: editor

    required property PrintPage page
    required property SettingsPage settings

    spacing: 4

    LayoutRepeater {
        model: ["venue", "organiser"]

        ColumnLayout {
            id: host

            required property string modelData
            readonly property Setting setting: editor.settings.setting(modelData)

            spacing: 4

            Hint {
                text: host.setting.label
            }

            ValueField {
                Layout.fillWidth: true
                label: host.setting.label
                value: host.setting.text
                onCommitted: typed => {
                    if (host.setting.amend(typed)) {
                        editor.page.layOut();
                    }
                }
            }
        }
    }

    AppButton {
        Layout.fillWidth: true
        Layout.topMargin: 6
        text: editor.page.hasLogo ? qsTr("Remove the logo") : qsTr("Choose a logo…")
        onClicked: editor.page.hasLogo ? editor.page.removeLogo() : dialog.open()

        FileDialog {
            id: dialog

            title: qsTr("Choose the event’s logo")
            nameFilters: [qsTr("Pictures (%1)").arg("*.png *.PNG *.jpg *.JPG *.jpeg *.gif *.bmp"), qsTr("All files (*)")]
            onAccepted: editor.page.chooseLogo(selectedFile)
        }
    }
}
