import QtQuick
import QtQuick.Layouts
import Outflank

// The frame around a HeadRow and its Rows.
Panel {
    default property alias content: column.data

    Layout.fillWidth: true
    Layout.fillHeight: true

    ColumnLayout {
        id: column

        anchors.fill: parent
        anchors.margins: 1
        anchors.topMargin: 3
        anchors.bottomMargin: 4
        spacing: 0
        clip: true
    }
}
