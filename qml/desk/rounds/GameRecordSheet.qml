pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

Sheet {
    id: sheet

    required property GameRecord record
    property bool warned: false

    function save(): void {
        if (record.keep()) {
            close();
        }
    }

    width: 900
    title: record.title
    onAboutToShow: warned = false
    onOpened: (record.editing ? moves : replay).forceActiveFocus()
    closesItself: true
    onDismissed: {
        if (!record.edited || warned) {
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
            readOnly: !sheet.record.editing
            onTextEdited: {
                sheet.warned = false;
                sheet.record.text = text;
            }
            onAccepted: sheet.save()
        }

        AppButton {
            visible: !sheet.record.editing
            text: qsTr("Correct the moves")
            onClicked: {
                sheet.record.editing = true;
                moves.forceActiveFocus();
            }
        }

        Choice {
            visible: sheet.record.editing
            implicitWidth: 170
            label: qsTr("Starting position")
            model: sheet.record.startNames
            chosen: sheet.record.start
            onAsked: index => sheet.record.start = index
        }

        AppButton {
            visible: sheet.record.editing
            enabled: sheet.record.text !== ""
            text: sheet.record.legal ? qsTr("Erase last move") : qsTr("Cut at the fault")
            onClicked: sheet.record.takeBack()
        }

        AppButton {
            visible: sheet.record.editing
            primary: true
            enabled: sheet.record.edited && sheet.record.legal
            text: qsTr("Keep the moves")
            onClicked: sheet.save()
        }
    }

    ReplayView {
        id: replay

        replay: sheet.record.replay
        editing: sheet.record.editing
        onSquareChosen: square => sheet.record.play(square)
        onVariationAdopted: sheet.record.adoptVariation()
    }

    Banner {
        failure: sheet.record.doubtful || (sheet.warned && sheet.record.edited)
        color: failure ? Theme.dangerFill : Theme.page
        text: sheet.warned && sheet.record.edited ? qsTr("%1 The changes are not kept; close again to drop them.").arg(sheet.record.verdict) : sheet.record.verdict

        PlainText {
            text: sheet.record.result
            font.weight: Font.Medium
        }

        AppButton {
            visible: sheet.record.editing
            text: qsTr("Type a paper transcript…")
            onClicked: {
                sheet.record.openPaper();
                sheet.paperSheet.open();
            }
        }

        AppButton {
            visible: sheet.record.reviewable && !sheet.record.editing
            primary: true
            text: qsTr("Review this game")
            onClicked: {
                sheet.close();
                sheet.record.review();
            }
        }
    }

    readonly property SheetOnDemand paperSheet: SheetOnDemand {
        owner: sheet.parent

        PaperTranscriptSheet {
            record: sheet.record
            onKept: sheet.close()
        }
    }
}
