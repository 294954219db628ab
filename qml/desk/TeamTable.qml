pragma ComponentBehavior: Bound
import QtQuick
import Outflank
import Outflank.Models

ListPanel {
    id: panel

    required property RowModel teams

    function takeFocus(): void {
        list.forceActiveFocus();
    }

    HeadRow {
        Heading {
            span: 36
            figure: true
            text: qsTr("Rank")
        }

        Heading {
            text: qsTr("Team")
        }

        Heading {
            span: 46
            figure: true
            text: qsTr("Points")
        }

        Heading {
            share: 3
            leftPadding: Theme.gap
            text: qsTr("Players who count")
        }
    }

    Rows {
        id: list

        model: panel.teams

        delegate: ListRow {
            id: row

            required property int rank
            required property string name
            required property string points
            required property string players

            height: 30
            Accessible.name: Phrases.joined(String(rank), ", ", name)

            Cell {
                span: 36
                figure: true
                strong: true
                text: row.rank
            }

            Cell {
                text: row.name
                font.weight: Font.Medium
            }

            Cell {
                span: 46
                figure: true
                strong: true
                text: row.points
            }

            Cell {
                share: 3
                leftPadding: Theme.gap
                text: row.players
            }
        }
    }
}
