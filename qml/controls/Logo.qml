pragma ComponentBehavior: Bound
import QtQuick
import Outflank

// One disc outflanked by two.
Row {
    id: logo

    property int size: 14

    spacing: size / 5

    Repeater {
        model: [Theme.whiteDisc, Theme.blackDisc, Theme.whiteDisc]

        Rectangle {
            required property color modelData

            width: logo.size
            height: width
            radius: width / 2
            color: modelData
            border.color: Theme.lightMuted
        }
    }
}
