import QtQuick
import Outflank

// A banner with the button that answers it, if there is an `action`.
Banner {
    id: banner

    required property string action
    property bool takesFocus: true

    signal acted

    AppButton {
        visible: text !== ""
        focusPolicy: banner.takesFocus ? Qt.StrongFocus : Qt.TabFocus
        text: banner.action
        onClicked: banner.acted()
    }
}
