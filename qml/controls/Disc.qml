import QtQuick
import Outflank

// The colour mark: side 0 is Black, 1 White, and any other leaves a gap.
Rectangle {
    required property int side

    implicitWidth: 14
    implicitHeight: implicitWidth
    radius: width / 2
    opacity: side === 0 || side === 1 ? 1 : 0
    color: side === 0 ? Theme.blackDisc : Theme.whiteDisc
    border.color: Theme.outline
    Accessible.role: Accessible.Graphic
    Accessible.name: side === 0 ? qsTr("Black") : side === 1 ? qsTr("White") : ""
}
