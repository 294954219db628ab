import QtQuick.Layouts
import Outflank
import Outflank.Models

// A page of the card that lies over the clocks.
SpacedColumn {
    id: panel

    required property TableWindow window
    required property Table table
    required property LinkedTable link
    property string title
    property bool canGoBack: true

    function done(): void {
        window.page = "";
    }

    RowLayout {
        Paragraph {
            text: panel.title
            size: Theme.title
            strong: true
        }

        AppButton {
            visible: panel.canGoBack
            text: qsTr("Back")
            onClicked: panel.done()
        }
    }
}
