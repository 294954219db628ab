import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

TablePanel {
    id: panel

    readonly property Ruling ruling: table.ruling
    readonly property int kind: ruling.kind
    readonly property var sides: [table.black.colourName, table.white.colourName]

    title: qsTr("Arbiter")
    Component.onCompleted: ruling.begin(table.canReopen ? Ruling.Undo : table.phase === Table.Finished ? Ruling.Score : table.phase === Table.Ready ? Ruling.NoShow : Ruling.Adjust)

    Segments {
        stretch: true
        options: [qsTr("Time"), qsTr("Undo"), qsTr("Foul"), qsTr("No-show"), qsTr("Score"), qsTr("Restart")]
        chosen: panel.kind
        onAsked: index => panel.ruling.begin(index, panel.ruling.side)
    }

    FormRow {
        visible: panel.kind === Ruling.Adjust || panel.kind === Ruling.Foul || panel.kind === Ruling.NoShow
        labelWidth: 90
        label: panel.kind === Ruling.Foul ? qsTr("Offender") : panel.kind === Ruling.NoShow ? qsTr("Absent") : qsTr("Whose")

        Segments {
            options: panel.sides
            chosen: panel.ruling.side
            onAsked: index => panel.ruling.side = index
        }

        Cell {
            text: panel.ruling.side === Sides.Black ? panel.table.black.name : panel.table.white.name
            visible: text !== panel.sides[panel.ruling.side]
        }
    }

    FormRow {
        visible: panel.kind === Ruling.Foul
        labelWidth: 90
        label: qsTr("Kind")

        Choice {
            label: qsTr("Kind of foul")
            model: panel.ruling.foulNames
            chosen: panel.ruling.foul
            onAsked: index => panel.ruling.foul = index
        }
    }

    FormRow {
        visible: panel.kind === Ruling.Foul || panel.kind === Ruling.Adjust
        labelWidth: 90
        label: panel.kind === Ruling.Foul ? qsTr("Ruling") : qsTr("Change")

        Segments {
            visible: panel.kind === Ruling.Foul
            options: [qsTr("Warning"), qsTr("Time penalty"), qsTr("Loss")]
            chosen: panel.ruling.sanction
            onAsked: index => panel.ruling.sanction = index
        }

        Segments {
            visible: panel.kind === Ruling.Adjust
            options: [qsTr("Add"), qsTr("Take away")]
            chosen: panel.ruling.adds ? 0 : 1
            onAsked: index => panel.ruling.adds = index === 0
        }

        Field {
            visible: panel.kind === Ruling.Adjust || panel.ruling.sanction === Ruling.TimeOff
            implicitWidth: 80
            label: qsTr("Minutes and seconds")
            text: panel.ruling.time
            onTextChanged: panel.ruling.time = text
        }
    }

    SpacedColumn {
        visible: panel.kind === Ruling.Score

        FormRow {
            labelWidth: 90
            label: qsTr("Winner")

            Segments {
                options: [panel.sides[0], panel.sides[1], qsTr("Draw"), qsTr("Neither")]
                chosen: panel.ruling.winner
                onAsked: index => panel.ruling.winner = index
            }
        }

        DiscFields {
            table: panel.table
        }

        Field {
            Layout.fillWidth: true
            label: qsTr("Reason")
            placeholderText: qsTr("Reason, for the record")
            text: panel.ruling.reason
            onTextChanged: panel.ruling.reason = text
        }
    }

    RulingFooter {
        visible: panel.kind !== Ruling.Restart
        panel: panel
    }

    SpacedColumn {
        visible: panel.kind === Ruling.Restart

        Paragraph {
            size: Theme.body + 2
            text: qsTr("The board and both times go back to the start. The game so far stays in the file, and a result that is already recorded stands until a new one replaces it.")
        }

        WideButton {
            primary: true
            text: qsTr("Start again")
            onClicked: {
                panel.table.startAgain();
                panel.done();
            }
        }
    }

    PinEditor {
        labelWidth: 90
        preferences: panel.table.preferences
    }
}
