import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

Sheet {
    id: sheet

    required property GameRecord record
    property bool warned: false

    width: 900
    title: record.title
    onAboutToShow: warned = false
    onOpened: moves.forceActiveFocus()
    onDismissed: {
        if (record.keep() || warned) {
            close();
        }
        warned = true;
    }

    RowLayout {
        spacing: 8

        Field {
            id: moves

            Layout.fillWidth: true
            label: qsTr("Transcript")
            placeholderText: qsTr("Transcript, such as f5d6c3…")
            text: sheet.record.text
            onTextEdited: {
                sheet.warned = false;
                sheet.record.text = text;
            }
            onAccepted: sheet.dismissed()
        }

        Choice {
            implicitWidth: 170
            label: qsTr("Starting position")
            model: [qsTr("Standard start"), qsTr("Swapped diagonal"), qsTr("Classic Reversi")]
            chosen: sheet.record.start
            onAsked: index => sheet.record.start = index
        }

        AppButton {
            enabled: sheet.record.text !== ""
            text: sheet.record.legal ? qsTr("Erase last move") : qsTr("Cut at the fault")
            onClicked: sheet.record.takeBack()
        }
    }

    ReplayView {
        replay: sheet.record.replay
        onSquareChosen: square => sheet.record.play(square)
    }

    Banner {
        failure: sheet.record.doubtful
        color: failure ? Theme.dangerFill : Theme.page
        text: sheet.warned && !sheet.record.legal ? qsTr("%1 Mend it, or close again to leave the stored transcript as it was.").arg(sheet.record.verdict) : sheet.record.verdict

        Words {
            text: sheet.record.result
            font.weight: Font.Medium
        }
    }
}
