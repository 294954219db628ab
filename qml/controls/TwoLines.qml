import QtQuick
import QtQuick.Layouts
import Outflank

// A cell with a remark below it.
ColumnLayout {
    readonly property alias first: first
    readonly property alias second: second

    spacing: 0

    Cell {
        id: first

        font.weight: Font.Medium
    }

    Remark {
        id: second
    }
}
