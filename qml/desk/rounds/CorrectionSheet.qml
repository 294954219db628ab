pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

Sheet {
    id: sheet

    required property Correction correction

    function apply(): void {
        if (correction.apply(reason.field.text)) {
            close();
        }
    }

    width: 640
    height: 560
    title: correction.title
    onOpened: {
        reason.field.clear();
        (correction.score === "" ? score : reason).field.forceActiveFocus();
    }

    FormRow {
        labelWidth: 110
        label: qsTr("Recorded")

        Cell {
            text: sheet.correction.recorded
        }
    }

    FieldRow {
        id: score

        labelWidth: 110
        fieldWidth: 110
        label: qsTr("New score")
        field.placeholderText: qsTr("The same")
        field.text: sheet.correction.score
        field.onTextEdited: sheet.correction.score = score.field.text
        field.onAccepted: reason.field.forceActiveFocus()

        Hint {
            text: qsTr("from the side of the player named first")
        }
    }

    Check {
        Layout.leftMargin: 110 + Theme.gap
        visible: sheet.correction.hasColours
        text: qsTr("They played with the colours reversed")
        on: sheet.correction.reversed
        onAsked: wanted => sheet.correction.reversed = wanted
    }

    FieldRow {
        id: reason

        labelWidth: 110
        label: qsTr("Why")
        field.placeholderText: qsTr("For the journal")
        field.onAccepted: sheet.apply()
    }

    Banner {
        failure: sheet.correction.complaint !== ""
        text: failure ? sheet.correction.complaint : sheet.correction.outcome === "" ? qsTr("Nothing is changed yet.") : TextJoiner.joined(sheet.correction.outcome, " ", sheet.correction.moves.count > 0 ? qsTr("These ranks change; published pairings stay.") : qsTr("No rank changes."))
    }

    Rows {
        activeFocusOnTab: overflows || activeFocus
        model: sheet.correction.moves

        delegate: ListRow {
            id: move

            required property string name
            required property int from
            required property int to

            height: 28

            Cell {
                text: move.name
            }

            PlainText {
                text: (move.to < move.from ? qsTr("up from %1 to %2") : qsTr("down from %1 to %2")).arg(move.from).arg(move.to)
                color: move.to < move.from ? Theme.greenText : Theme.danger
            }
        }
    }

    AppButton {
        Layout.alignment: Qt.AlignRight
        primary: true
        enabled: sheet.correction.outcome !== ""
        text: qsTr("Make the correction")
        onClicked: sheet.apply()
    }
}
