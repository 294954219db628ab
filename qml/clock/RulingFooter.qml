import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

// What is about to be recorded and why, and the button that records it.
SpacedColumn {
    id: footer

    required property TablePanel panel
    readonly property Ruling ruling: panel.table.ruling

    function record(): void {
        if (ruling.confirm()) {
            panel.done();
        }
    }

    Rectangle {
        Layout.fillWidth: true
        implicitHeight: Math.max(76, words.implicitHeight + 2 * Theme.gap)
        radius: Theme.radius
        color: footer.ruling.possible ? Theme.selection : Theme.page

        Paragraph {
            id: words

            objectName: "rulingText"
            x: Theme.gap
            // The panel has its width before this does, and text that is wrapped at no width leaves a stale height.
            width: footer.parent.width - 2 * Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            text: footer.ruling.text
            size: Theme.body + 2
            muted: !footer.ruling.possible
        }
    }

    Banner {
        text: footer.ruling.warning
    }

    WideButton {
        primary: true
        enabled: footer.ruling.possible
        text: footer.ruling.warning === "" ? qsTr("Record this") : qsTr("Record it all the same")
        onClicked: footer.record()
    }
}
