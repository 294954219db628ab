import QtQuick
import QtQuick.Layouts
import Outflank

// A label, then its controls from the left.
SpacedRow {
    id: row

    required property string label
    // -1 for as wide as its text.
    property int labelWidth: 150
    default property alias controls: line.data

    Layout.fillWidth: true

    PlainText {
        Layout.preferredWidth: row.labelWidth
        Layout.minimumWidth: row.labelWidth
        text: row.label
        muted: true
        wrapMode: Text.Wrap
    }

    RowLayout {
        id: line

        Layout.fillWidth: true
        spacing: 8
    }

    Item {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        Layout.leftMargin: -row.spacing
    }
}
