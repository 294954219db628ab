import QtQuick.Layouts
import Outflank

AppButton {
    Layout.fillWidth: true
    Layout.preferredWidth: 100
    leftPadding: 8
    touch: true
}
