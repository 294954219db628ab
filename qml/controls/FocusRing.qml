import QtQuick
import Outflank

Rectangle {
    anchors.fill: parent
    anchors.margins: -3
    radius: Theme.radius + 2
    color: "transparent"
    border.width: 2
    border.color: Theme.focusRing
}
