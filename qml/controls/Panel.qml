import QtQuick
import Outflank

Rectangle {
    radius: Theme.radius + 2
    color: Theme.surface
    border.color: Theme.line
}
