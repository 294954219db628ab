pragma ComponentBehavior: Bound
import QtQuick
import Outflank
import Outflank.Models

DeskSheet {
    id: sheet

    required property PrizesPage page

    title: qsTr("Category")
    onOpened: fields.itemAt(0).nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)

    LayoutRepeater {
        id: fields

        model: sheet.page.fields

        ValueRow {
            required property int index
            required property string field
            required label
            required value

            fieldWidth: 260
            placeholder: index > 1 ? qsTr("Any") : ""
            onCommitted: typed => sheet.page.setField(field, typed)
        }
    }

    foot: Hint {
        text: qsTr("An age is the one reached in the event’s year. A player with no rating or grade is below every one.")
    }
}
