import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Outflank
import Outflank.Models

ListView {
    id: rows

    // For a list whose rows do not show the focus themselves.
    property bool ringsFocus: false
    // For a list whose rows have controls that Tab reaches.
    property bool tabsThroughRows: false
    readonly property bool overflows: contentHeight > height

    Layout.fillWidth: true
    Layout.fillHeight: true
    clip: true
    activeFocusOnTab: true
    boundsBehavior: Flickable.StopAtBounds
    highlightMoveDuration: 0
    highlightResizeDuration: 0

    ScrollBar.vertical: ScrollBar {
        policy: rows.overflows ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
    }

    Connections {
        function onChildrenChanged(): void {
            restack.restart();
        }

        target: rows.tabsThroughRows ? rows.contentItem : null
    }

    Later {
        id: restack

        onTriggered: TabOrder.followIndexes(rows.contentItem)
    }

    FocusRing {
        parent: rows
        anchors.margins: 0
        visible: rows.ringsFocus && rows.activeFocus
    }
}
