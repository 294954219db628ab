import QtQuick.Layouts
import Outflank

// A label and a Field that takes the room that is left. Other controls may follow.
FormRow {
    id: row

    readonly property alias field: field

    Field {
        id: field

        Layout.fillWidth: true
        label: row.label
    }
}
