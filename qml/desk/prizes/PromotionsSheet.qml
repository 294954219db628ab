pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

DeskSheet {
    id: sheet

    required property PromotionForm form

    function add(byWins: bool): void {
        if (form.add(byWins)) {
            list.focusLast();
        }
    }

    width: 680
    height: Math.min(windowHeight - 40, 600)
    title: qsTr("Promotions")
    onOpened: byPlace.forceActiveFocus()

    Hint {
        text: qsTr("A player earns the highest grade whose condition they meet. A promotion never lowers a grade. Wins are those before the finals, and a bye is one.")
    }

    RowsPanel {
        id: list

        isForm: true
        model: sheet.form.rules

        delegate: ListRow {
            id: row

            required property bool byWins
            required property string count
            required property string grade

            height: 46
            marked: false

            Cell {
                text: limit.label
            }

            ValueField {
                id: limit

                implicitWidth: 70
                focus: true
                label: row.byWins ? qsTr("Wins, at least") : qsTr("Down to place")
                value: row.count
                onCommitted: typed => sheet.form.setField(row.index, "count", typed)
            }

            PlainText {
                text: "→"
            }

            ValueField {
                implicitWidth: 150
                label: qsTr("Grade")
                value: row.grade
                onCommitted: typed => sheet.form.setField(row.index, "grade", typed)
            }

            RowButton {
                focusPolicy: Qt.TabFocus
                text: qsTr("Remove")
                onClicked: sheet.form.remove(row.index)
            }
        }
    }

    RowLayout {
        spacing: 8

        AppButton {
            id: byPlace

            text: qsTr("Add one by place")
            onClicked: sheet.add(false)
        }

        AppButton {
            text: qsTr("Add one by wins")
            onClicked: sheet.add(true)
        }
    }

    ValueRow {
        fieldWidth: 150
        enabled: sheet.form.rules.count > 0
        label: qsTr("Ceiling")
        value: sheet.form.ceiling
        onCommitted: typed => sheet.form.ceiling = typed

        Check {
            text: qsTr("Japan’s limits")
            on: sheet.form.japaneseLimits
            onAsked: wanted => sheet.form.japaneseLimits = wanted
        }
    }

    Hint {
        text: qsTr("Japan’s limits: a dan needs an event of five games, and a player rises two steps at most, but may always reach 1 dan. The usual ceiling is 4 dan at a national qualifier, 3 at a block event and 2 at a branch event.")
    }
}
