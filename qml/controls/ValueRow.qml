import QtQuick.Layouts
import Outflank

// A label and its ValueField. Other controls may follow.
FormRow {
    id: row

    required property string value
    property int fieldWidth: 64
    property bool stretch: false
    property string placeholder
    property string hint

    signal committed(string typed)

    ValueField {
        Layout.fillWidth: row.stretch
        implicitWidth: row.fieldWidth
        label: row.label
        placeholderText: row.placeholder
        value: row.value
        onCommitted: typed => row.committed(typed)
    }

    Hint {
        text: row.hint
    }
}
