import Outflank
import Outflank.Models

Choice {
    required property Preferences preferences

    implicitWidth: 200
    label: qsTr("Language")
    model: preferences.languageNames
    chosen: preferences.language
    onAsked: index => preferences.language = index
}
