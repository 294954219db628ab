import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

ListView {
    id: rows

    Layout.fillWidth: true
    Layout.fillHeight: true
    clip: true
    activeFocusOnTab: true
    boundsBehavior: Flickable.StopAtBounds
    highlightMoveDuration: 0
    highlightResizeDuration: 0

    ScrollBar.vertical: ScrollBar {
        policy: rows.contentHeight > rows.height ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
    }
}
