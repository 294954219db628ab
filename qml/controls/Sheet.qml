import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import QtQuick.Templates as T
import Outflank

// A dialog over the window.
Popup {
    id: sheet

    property string title
    property string closeText: qsTr("Close")
    readonly property real windowHeight: T.Overlay.overlay?.height ?? 0
    default property alias content: column.data

    // A dialog that has something to check before it closes answers this itself.
    signal dismissed

    function leaveField(): void {
        closeButton.forceActiveFocus();
    }

    // A layout whose texts changed before it first had a window would keep its old sizes.
    // With `item: Item`, qmllint crashes on the loop.
    function catchUp(item: var): void {
        item.ensurePolished();
        for (let index = 0; index < item.children.length; ++index) {
            catchUp(item.children[index]);
        }
    }

    anchors.centerIn: T.Overlay.overlay
    width: 520
    modal: true
    focus: true
    padding: Theme.margin
    closePolicy: Popup.NoAutoClose
    onOpened: catchUp(column)

    background: Panel {}

    T.Overlay.modal: Rectangle {
        color: "#880b110e"
    }

    ColumnLayout {
        id: column

        anchors.fill: parent

        spacing: Theme.gap
        focus: true
        Accessible.role: Accessible.Dialog
        Accessible.name: sheet.title
        Keys.onEscapePressed: sheet.dismissed()
        // A button that goes when it is pressed leaves the focus on the popup itself, where Escape is not heard.
        Window.onActiveFocusItemChanged: {
            if (sheet.opened && Window.activeFocusItem === sheet.contentItem.parent) {
                forceActiveFocus();
            }
        }

        RowLayout {
            Cell {
                text: sheet.title
                size: Theme.large
                strong: true
            }

            AppButton {
                id: closeButton

                text: sheet.closeText
                onClicked: sheet.dismissed()
            }
        }
    }
}
