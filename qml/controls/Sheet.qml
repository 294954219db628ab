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
    // For a sheet that has something to check first. It is told by dismissed(), and closes itself.
    property bool closesItself: false
    // A view-model that opens and closes it.
    property QtObject follows: null

    signal dismissed

    function dismiss(): void {
        if (closesItself) {
            dismissed();
        } else {
            leaveField();
            close();
        }
    }

    // Below all the content, which a sheet that builds on this one cannot declare.
    function append(item: Item): void {
        if (item) {
            item.parent = column;
        }
    }

    // Leaving a field stores what is being typed in it.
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

    Connections {
        function onShowAsked(): void {
            sheet.open();
        }

        function onCloseAsked(): void {
            sheet.close();
        }

        target: sheet.follows
    }

    SpacedColumn {
        id: column

        anchors.fill: parent

        focus: true
        Accessible.role: Accessible.Dialog
        Accessible.name: sheet.title
        Keys.onEscapePressed: sheet.dismiss()
        // A button that goes when it is pressed leaves the focus on the popup itself, where Escape is not heard.
        Window.onActiveFocusItemChanged: {
            if (sheet.opened && Window.activeFocusItem === sheet.contentItem.parent) {
                forceActiveFocus();
            }
        }

        RowLayout {
            Title {
                text: sheet.title
            }

            AppButton {
                id: closeButton

                text: sheet.closeText
                onClicked: sheet.dismiss()
            }
        }
    }
}
