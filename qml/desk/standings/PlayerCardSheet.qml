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
        Layout.alignment: Qt.AlignRight
        Layout.rightMargin: Theme.gap + 5
        spacing: Theme.margin

        Hint {
            text: sheet.card.method
        }

        PlainText {
            text: sheet.card.tieBreak
        }

        PlainText {
            objectName: "tieBreak"
            text: sheet.card.figure
            size: Theme.large
            strong: true
        }
    }
}
