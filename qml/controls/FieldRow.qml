import QtQuick.Layouts
import Outflank

// A label and its Field. Other controls may follow.
FormRow {
    id: row

    readonly property alias field: field
    // 0 for all the room that is left.
    property int fieldWidth: 0

    Field {
        id: field

        Layout.fillWidth: row.fieldWidth === 0
        Layout.preferredWidth: row.fieldWidth || implicitWidth
        label: row.label
    }
}
