import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

// A link as a QR code, and as text to copy.
ColumnLayout {
    id: code

    required property string link
    required property string label

    visible: link !== ""
    spacing: 8

    Image {
        Layout.alignment: Qt.AlignHCenter
        source: QrCodes.of(code.link)
        smooth: false
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("The link as a QR code")
    }

    Field {
        Layout.fillWidth: true
        label: code.label
        readOnly: true
        autoScroll: activeFocus
        text: code.link
    }
}
