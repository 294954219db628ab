import QtQuick
import Outflank
import Outflank.Models

TablePanel {
    id: panel

    title: table.canPlayOut ? qsTr("Count after playing out") : qsTr("Final count")
    Component.onCompleted: table.ruling.begin(Ruling.Count)

    Later {
        running: true
        onTriggered: fields.begin()
    }

    Paragraph {
        muted: true
        text: panel.table.canPlayOut ? qsTr("The winner may stop at any point. Type both sides’ discs; the empty squares go to the loser.") : qsTr("Type the discs on the board. On a full board one number is enough; with empty squares, give both.")
    }

    DiscFields {
        id: fields

        table: panel.table
        onAccepted: {
            if (panel.table.ruling.warning === "") {
                footer.record();
            }
        }
    }

    RulingFooter {
        id: footer

        panel: panel
    }
}
