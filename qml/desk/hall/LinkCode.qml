import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

// The column at a sheet's side with a link, as a QR code and as text to copy. Other controls may follow.
ColumnLayout {
    id: code

    required property string link
    required property string label

    Layout.fillWidth: false
    Layout.preferredWidth: 260
    Layout.minimumWidth: 260
    Layout.alignment: Qt.AlignTop
    spacing: 8

    Image {
        Layout.alignment: Qt.AlignHCenter
        visible: code.link !== ""
        source: QrCodes.of(code.link)
        smooth: false
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("The link as a QR code")
    }

    Field {
        Layout.fillWidth: true
        visible: code.link !== ""
        label: code.label
        readOnly: true
        autoScroll: activeFocus
        text: code.link
    }
}
