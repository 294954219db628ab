pragma ComponentBehavior: Bound
import QtQuick
import Outflank
import Outflank.Models

// One step of the hidden disc. The keys 1 to 3 answer too, which lets a player hide the disc unseen.
TablePanel {
    id: panel

    readonly property HiddenDiscForm form: table.hiddenDisc

    title: form.question
    canGoBack: false

    Paragraph {
        text: panel.form.explanation
        size: Theme.large
    }

    LayoutRepeater {
        model: 3

        WideButton {
            id: answer

            required property int index

            visible: text !== ""
            implicitHeight: primary ? 76 : Theme.touchHeight
            primary: index < 2
            text: panel.form.options[index] ?? ""
            onClicked: panel.form.answer(index)

            contentItem: PlainText {
                text: answer.text
                size: answer.primary ? Theme.title : Theme.body + 2
                font.weight: Font.Medium
                color: answer.primary ? Theme.light : Theme.text
                horizontalAlignment: Text.AlignHCenter
            }

            PlainText {
                x: Theme.gap
                height: answer.height
                text: answer.index + 1
                color: answer.primary ? Theme.light : Theme.muted
            }
        }
    }

    SpacedRow {
        WideButton {
            visible: panel.form.canGoBack
            text: qsTr("Back")
            onClicked: panel.form.goBack()
        }

        WideButton {
            visible: !panel.table.inEvent
            text: qsTr("Without the hidden disc")
            onClicked: panel.form.use(false)
        }

        WideButton {
            // Facing, this panel covers the bar.
            visible: panel.table.preferences.facing
            text: qsTr("More…")
            onClicked: panel.window.ask("PausePanel")
        }
    }
}
