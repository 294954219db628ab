pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

Sheet {
    id: sheet

    required property PairingExplanation reasons
    // The penalties are for whoever doubts the sentence.
    property bool showsFigures: false

    width: 680
    title: qsTr("Why this pairing?")
    follows: reasons

    Banner {
        color: Theme.selection
        text: sheet.reasons.gist
    }

    LayoutRepeater {
        model: sheet.reasons.histories

        Paragraph {
            required property string modelData

            text: modelData
        }
    }

    AppButton {
        visible: !sheet.showsFigures && sheet.reasons.conclusion !== ""
        flat: true
        text: qsTr("Show the figures behind it")
        onClicked: sheet.showsFigures = true
    }

    PlainText {
        visible: sheet.showsFigures && sheet.reasons.conclusion !== ""
        topPadding: 6
        text: terms.count > 0 ? qsTr("What counts against it") : qsTr("Nothing counts against it.")
        strong: true
    }

    LayoutRepeater {
        id: terms

        model: sheet.reasons.terms

        RowLayout {
            id: term

            required property string why
            required property string penalty

            visible: sheet.showsFigures

            Cell {
                text: term.why
            }

            PlainText {
                text: term.penalty
            }
        }
    }

    Paragraph {
        visible: sheet.showsFigures && text !== ""
        topPadding: 6
        text: sheet.reasons.conclusion
        muted: true
    }
}
