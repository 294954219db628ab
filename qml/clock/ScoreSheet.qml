pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

TablePanel {
    id: sheet

    readonly property bool recorded: link?.recorded ?? table.confirmed

    title: table.headline
    canGoBack: false

    Paragraph {
        objectName: "explanation"
        text: TextJoiner.joined(sheet.table.notice, " ", sheet.table.explanation)
        size: Theme.body + 2
    }

    SpacedRow {
        LayoutRepeater {
            model: 2

            Panel {
                id: column

                required property int index
                readonly property Seat seat: (index === 1) === sheet.table.swapped ? sheet.table.black : sheet.table.white

                Layout.fillWidth: true
                Layout.preferredWidth: 100
                implicitHeight: figures.implicitHeight + 2 * Theme.gap
                color: Theme.page

                ColumnLayout {
                    id: figures

                    x: Theme.gap
                    y: Theme.gap
                    width: column.width - 2 * Theme.gap
                    spacing: 6

                    RowLayout {
                        Disc {
                            side: column.seat.disc
                            implicitWidth: 20
                            color: side === Sides.Black ? sheet.table.preferences.blackColour : sheet.table.preferences.whiteColour
                        }

                        Title {
                            Layout.preferredHeight: 30
                            text: column.seat.name
                        }
                    }

                    Figure {
                        label: qsTr("On the board")
                        value: column.seat.counted
                    }

                    Figure {
                        label: qsTr("Empty squares")
                        value: column.seat.emptySquares
                    }

                    Figure {
                        label: qsTr("Recorded")
                        value: column.seat.recorded
                        size: 34
                    }

                    WideButton {
                        enabled: column.seat.mustConfirm
                        primary: enabled
                        text: column.seat.confirmed ? qsTr("Confirmed") : enabled ? qsTr("%1 confirms").arg(column.seat.colourName) : qsTr("Absent")
                        onClicked: sheet.table.confirm(column.seat.side)
                    }
                }
            }
        }
    }

    ActionBanner {
        failure: true
        text: sheet.table.confirmed ? sheet.table.deliveryFailure : ""
        action: qsTr("Send again")
        onActed: sheet.table.deliveryRequested()
    }

    Paragraph {
        visible: sheet.table.inEvent && !(sheet.table.confirmed && sheet.table.deliveryFailure !== "")
        text: sheet.table.confirmed ? sheet.link?.delivery ?? qsTr("The result is in the event.") : qsTr("The result goes to the event once it is confirmed.")
        strong: sheet.table.confirmed
        color: sheet.recorded ? Theme.greenText : sheet.table.confirmed ? Theme.text : Theme.muted
    }

    SpacedRow {
        WideButton {
            visible: sheet.table.canPlayOut || sheet.table.canRecount
            text: sheet.table.canPlayOut ? qsTr("Played out…") : qsTr("Correct the count…")
            onClicked: sheet.window.ask("CountPanel")
        }

        WideButton {
            text: qsTr("Arbiter…")
            onClicked: sheet.window.ask("ArbiterPanel")
        }

        WideButton {
            visible: !sheet.table.inEvent
            text: qsTr("Games…")
            onClicked: sheet.window.gamesAsked()
        }

        WideButton {
            visible: sheet.link === null
            primary: sheet.table.confirmed
            text: sheet.table.inEvent ? qsTr("Close the clock") : qsTr("New game")
            onClicked: sheet.table.inEvent ? sheet.window.close() : sheet.table.startAgain()
        }
    }

    LinkButtons {
        panel: sheet
    }

    component Figure: RowLayout {
        id: figure

        required property string label
        required property string value
        property int size: Theme.large

        Cell {
            text: figure.label
            muted: true
        }

        PlainText {
            text: figure.value
            size: figure.size
            strong: figure.size > Theme.large
        }
    }
}
