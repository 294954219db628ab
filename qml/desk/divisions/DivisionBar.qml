pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Outflank
import Outflank.Models

// A tab for each division, with its next step.
RowLayout {
    id: bar

    required property DivisionList divisions

    signal leaving

    function show(place: int): void {
        leaving();
        divisions.shown = (place + tabs.count) % tabs.count;
    }

    visible: divisions.steps.count > 0
    spacing: 8

    ListView {
        id: tabs

        Layout.fillWidth: true
        implicitHeight: 52
        orientation: ListView.Horizontal
        spacing: 4
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        highlightMoveDuration: 0
        currentIndex: bar.divisions.shown
        model: bar.divisions.steps

        delegate: AbstractButton {
            id: tab

            required property int index
            required property string name
            required property string step
            required property bool ready
            required property bool disputed
            readonly property bool shown: index === bar.divisions.shown

            width: Math.max(112, Math.min(210, (tabs.width + tabs.spacing) / Math.max(1, tabs.count) - tabs.spacing))
            height: tabs.height
            leftPadding: 10
            rightPadding: 6
            topPadding: 6
            bottomPadding: 6
            focusPolicy: Qt.NoFocus
            Accessible.role: Accessible.PageTab
            Accessible.name: TextJoiner.joined(name, ", ", step)
            Accessible.checked: shown
            onClicked: bar.show(index)

            contentItem: TwoLines {
                first.text: tab.name
                first.font.weight: Font.Bold
                first.color: tab.shown ? Theme.light : Theme.text
                second.text: tab.step
                second.strong: tab.disputed
                second.color: tab.shown ? Theme.light : tab.disputed ? Theme.danger : tab.ready ? Theme.greenText : Theme.muted
            }

            background: Rectangle {
                radius: Theme.radius
                color: tab.shown ? Theme.green : tab.disputed ? Theme.dangerFill : Theme.surface
                border.width: tab.shown ? 0 : 1
                border.color: Theme.outline
            }
        }
    }

    PlainText {
        text: qsTr("F6: next")
        size: Theme.small
        muted: true
    }

    Shortcut {
        enabled: bar.visible
        sequence: "F6"
        onActivated: bar.show(bar.divisions.shown + 1)
    }

    Shortcut {
        enabled: bar.visible
        sequence: "Shift+F6"
        onActivated: bar.show(bar.divisions.shown - 1)
    }
}
