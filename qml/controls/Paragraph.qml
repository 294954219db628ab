import QtQuick
import QtQuick.Layouts
import Outflank

Words {
    Layout.fillWidth: true
    wrapMode: Text.Wrap
    lineHeight: 1.15
    visible: text !== ""
}
