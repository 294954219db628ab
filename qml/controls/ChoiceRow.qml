import Outflank

// A label and its drop-down list. Other controls may follow.
FormRow {
    id: row

    required property var model
    required property int chosen
    property int choiceWidth: 240
    // Shown while none is chosen.
    property string placeholder: label

    signal asked(int index)

    Choice {
        implicitWidth: row.choiceWidth
        label: row.label
        model: row.model
        chosen: row.chosen
        displayText: currentIndex < 0 ? row.placeholder : currentText
        onAsked: index => row.asked(index)
    }
}
