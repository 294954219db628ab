import QtQuick
import QtQuick.Layouts
import Outflank

Panel {
    id: empty

    required property string title
    required property string advice

    Layout.fillWidth: true
    Layout.fillHeight: true

    ColumnLayout {
        anchors.centerIn: parent
        width: Math.min(480, empty.width - 2 * Theme.margin)
        spacing: 8

        Paragraph {
            text: empty.title
            size: Theme.large
            strong: true
            horizontalAlignment: Text.AlignHCenter
        }

        Paragraph {
            text: empty.advice
            muted: true
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
