import QtQuick
import QtQuick.Layouts
import Outflank

Words {
    id: paragraph

    Layout.fillWidth: true
    wrapMode: Text.Wrap
    lineHeight: 1.15
    visible: text !== ""

    // A layout misses a change of height that its own arranging has caused.
    Binding {
        target: paragraph.Layout
        property: "minimumHeight"
        value: paragraph.implicitHeight
        delayed: true
        restoreMode: Binding.RestoreNone
    }
}
