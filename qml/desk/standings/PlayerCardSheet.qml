import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

Sheet {
    id: sheet

    required property PlayerCard card

    width: 860
    title: card.name

    PlainText {
        text: sheet.card.summary
    }

    TextTableView {
        implicitHeight: 42 + 32 * Math.min(13, sheet.card.rounds.count)
        table: sheet.card.rounds
    }

    RowLayout {
        Layout.rightMargin: Theme.gap + 5
        spacing: Theme.margin

        Hint {
            text: sheet.card.method
        }

        PlainText {
            text: qsTr("Brightwell quotient")
        }

        PlainText {
            objectName: "quotient"
            text: sheet.card.quotient
            size: Theme.large
            strong: true
        }
    }
}
