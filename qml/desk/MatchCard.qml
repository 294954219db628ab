pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Outflank

AbstractButton {
    id: card

    required property string title
    // Two of: name, seed, discs, won.
    required property var sides
    required property bool selected
    required property bool waiting

    implicitHeight: 66
    Accessible.name: title

    background: Rectangle {
        radius: Theme.radius
        color: card.selected ? Theme.selection : Theme.surface
        border.width: card.selected ? 2 : 1
        border.color: card.selected ? Theme.green : Theme.outline

        FocusRing {
            visible: card.visualFocus
        }
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 4
        anchors.leftMargin: 10
        anchors.rightMargin: 10
        spacing: 0

        Heading {
            size: 12
            text: card.waiting ? qsTr("%1 · to play").arg(card.title) : card.title
        }

        LayoutRepeater {
            model: 2

            RowLayout {
                id: line

                required property int index
                readonly property var side: card.sides[index]

                Cell {
                    span: 16
                    text: line.side.seed
                    muted: true
                    size: Theme.small
                }

                Cell {
                    Layout.preferredHeight: 20
                    text: line.side.name
                    strong: line.side.won
                    muted: line.side.seed === ""
                }

                Words {
                    text: line.side.discs
                    strong: line.side.won
                    size: Theme.small + 1
                }
            }
        }
    }
}
