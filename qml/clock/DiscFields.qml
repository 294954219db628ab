import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

// Both sides' discs, for the table's ruling. Either may stay empty for the rest of the 64.
SpacedRow {
    id: fields

    required property Table table

    signal accepted

    function begin(): void {
        if (table.canRecount) {
            blackField.text = table.black.counted;
            // On a full board White has the rest, so that correcting Black's number corrects both.
            whiteField.text = Number(table.black.counted) + Number(table.white.counted) === 64 ? "" : table.white.counted;
        }
        blackField.forceActiveFocus();
        blackField.selectAll();
    }

    Disc {
        side: Sides.Black
        implicitWidth: 28
        color: fields.table.preferences.blackColour
    }

    CountField {
        id: blackField

        label: qsTr("%1’s discs").arg(fields.table.black.colourName)
        placeholderText: whiteField.text === "" ? fields.table.black.colourName : qsTr("the rest")
        text: fields.table.ruling.black
        onTextChanged: fields.table.ruling.black = text
        onAccepted: fields.accepted()
    }

    Disc {
        side: Sides.White
        implicitWidth: 28
        color: fields.table.preferences.whiteColour
    }

    CountField {
        id: whiteField

        label: qsTr("%1’s discs").arg(fields.table.white.colourName)
        placeholderText: blackField.text === "" ? fields.table.white.colourName : qsTr("the rest")
        text: fields.table.ruling.white
        onTextChanged: fields.table.ruling.white = text
        onAccepted: fields.accepted()
    }

    component CountField: Field {
        Layout.fillWidth: true
        implicitHeight: Theme.touchHeight
        font.pixelSize: Theme.title
        maximumLength: 2
        inputMethodHints: Qt.ImhDigitsOnly
    }
}
