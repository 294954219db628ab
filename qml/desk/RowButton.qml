import QtQuick
import Outflank

// A button inside a row. The row keeps the keys and has one for it.
AppButton {
    implicitHeight: 30
    leftPadding: 8
    flat: true
    focusPolicy: Qt.NoFocus
    // The second half of a double click would act on the row that has moved up.
    onDoubleClicked: {}
}
