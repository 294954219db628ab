pragma ComponentBehavior: Bound
import QtQuick
import Outflank
import Outflank.Models

DeskSheet {
    id: sheet

    required property LineUps lineUps

    function move(row: int, by: int): void {
        if (lineUps.exchange(row, row + by)) {
            players.currentIndex = row + by;
        }
    }

    width: 720
    height: 560
    title: qsTr("Line-ups for round %1").arg(lineUps.round)

    SpacedRow {
        Choice {
            label: qsTr("Team")
            model: sheet.lineUps.teams
            chosen: sheet.lineUps.team
            onAsked: index => sheet.lineUps.team = index
        }

        ValueRow {
            labelWidth: -1
            stretch: true
            label: qsTr("Name of the team")
            value: sheet.lineUps.teams[sheet.lineUps.team] ?? ""
            onCommitted: typed => sheet.lineUps.rename(typed)
        }
    }

    Rows {
        id: players

        tabsThroughRows: true
        model: sheet.lineUps.rows

        delegate: ListRow {
            id: row

            required property int key
            required property string board
            required property string name
            required property bool rests
            required property bool hasLeft

            height: 42
            Accessible.name: row.name

            Cell {
                span: 110
                text: row.board
                muted: true
            }

            Cell {
                text: row.name
                font.weight: Font.Medium
            }

            Check {
                enabled: !row.hasLeft
                text: qsTr("Sits this round out")
                on: row.rests
                onAsked: wanted => sheet.lineUps.setResting(row.key, wanted)
            }

            AppButton {
                implicitHeight: 32
                enabled: row.index > 0
                text: "▲"
                Accessible.name: qsTr("Move %1 up").arg(row.name)
                onClicked: sheet.move(row.index, -1)
            }

            AppButton {
                implicitHeight: 32
                enabled: row.index < players.count - 1
                text: "▼"
                Accessible.name: qsTr("Move %1 down").arg(row.name)
                onClicked: sheet.move(row.index, 1)
            }
        }
    }

    Hint {
        text: qsTr("The order holds for later rounds too. When a player sits a round out, a reserve comes in. A draft is updated at once.")
    }
}
