import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Outflank

// A column that scrolls where it does not fit, and keeps the focused control in view.
Flickable {
    id: flickable

    property int padding: 0
    default property alias content: column.data
    readonly property Item focused: Window.activeFocusItem

    function holds(item: Item): bool {
        return item !== null && (item === column || holds(item.parent));
    }

    Layout.fillWidth: true
    Layout.fillHeight: true
    implicitHeight: contentHeight
    contentHeight: column.implicitHeight + 2 * padding
    clip: true
    interactive: contentHeight > height
    boundsBehavior: Flickable.StopAtBounds
    onFocusedChanged: {
        if (interactive && holds(focused) && focused.height < height) {
            const top = focused.mapToItem(contentItem, 0, 0).y;
            contentY = Math.max(0, Math.min(Math.max(contentY, top + focused.height + Theme.gap - height), top - Theme.gap));
        }
    }

    ScrollBar.vertical: ScrollBar {
        policy: flickable.interactive ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
    }

    SpacedColumn {
        id: column

        x: flickable.padding
        y: flickable.padding
        width: flickable.width - 2 * flickable.padding
    }
}
