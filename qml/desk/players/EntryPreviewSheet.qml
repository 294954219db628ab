pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Outflank
import Outflank.Models

Sheet {
    id: sheet

    required property EntryPreview preview
    property bool checkIn: false
    readonly property int memberWidth: 300
    readonly property int leadWidth: 128 + (preview.matches || preview.hasNotes ? memberWidth + Theme.gap : 0)
    readonly property int columnWidth: Math.max(164, Math.min(260, (availableWidth - leadWidth - 4) / Math.max(1, preview.columns.count) - Theme.gap))

    function add(): void {
        if (addButton.enabled && preview.add(checkIn)) {
            close();
        }
    }

    width: 1160
    height: 630
    title: qsTr("Players from %1").arg(preview.source)
    follows: preview
    onAboutToShow: list.contentX = 0
    onOpened: addButton.enabled ? addButton.forceActiveFocus(Qt.TabFocusReason) : leaveField()

    SpacedRow {
        PlainText {
            visible: encoding.visible
            text: qsTr("Encoding")
            muted: true
        }

        Choice {
            id: encoding

            visible: sheet.preview.isText
            implicitWidth: 300
            label: qsTr("Choose the encoding")
            model: sheet.preview.encodings
            chosen: sheet.preview.encoding
            onAsked: index => sheet.preview.encoding = index
        }

        Choice {
            visible: sheet.preview.sheets.length > 1
            label: qsTr("Sheet")
            model: sheet.preview.sheets
            chosen: sheet.preview.sheet
            onAsked: index => sheet.preview.sheet = index
        }

        ValueRow {
            Layout.fillWidth: false
            labelWidth: -1
            fieldWidth: 56
            label: qsTr("First player on line")
            value: sheet.preview.firstLine
            onCommitted: typed => sheet.preview.firstLine = typed
        }

        Check {
            visible: sheet.preview.canGoByGrade
            text: qsTr("Divisions by grade")
            on: sheet.preview.goesByGrade
            onAsked: wanted => sheet.preview.goesByGrade = wanted
        }

        Hint {
            horizontalAlignment: Text.AlignRight
            text: qsTr("Check that the names read right, and what each column holds.")
        }
    }

    ListPanel {
        HeadRow {
            implicitHeight: 48
            implicitWidth: list.contentWidth
            Layout.fillWidth: false
            transform: Translate {
                x: -list.contentX
            }

            Heading {
                span: 36
                figure: true
                text: qsTr("Line")
            }

            Heading {
                span: 30
                text: "✓"
            }

            Heading {
                visible: sheet.preview.matches || sheet.preview.hasNotes
                span: sheet.memberWidth
                text: sheet.preview.matches ? qsTr("On the federation’s list") : qsTr("Notes")
            }

            LayoutRepeater {
                model: sheet.preview.columns

                Choice {
                    required property int index
                    required property int field

                    implicitWidth: sheet.columnWidth
                    label: qsTr("Column %1").arg(index + 1)
                    model: sheet.preview.fieldNames
                    chosen: field
                    onAsked: wanted => sheet.preview.setField(index, wanted)
                    onActiveFocusChanged: {
                        if (activeFocus) {
                            list.contentX = Math.max(0, Math.min(x - sheet.leadWidth, Math.max(list.contentX, x + width + Theme.margin - list.width)));
                        }
                    }
                }
            }

            Item {
                Layout.fillWidth: true
            }
        }

        Rows {
            id: list

            Layout.fillWidth: false
            Layout.preferredWidth: sheet.availableWidth - 2
            contentWidth: Math.max(width, sheet.leadWidth + sheet.preview.columns.count * (sheet.columnWidth + Theme.gap))
            flickableDirection: Flickable.AutoFlickIfNeeded
            tabsThroughRows: true
            model: sheet.preview.rows

            ScrollBar.horizontal: ScrollBar {
                policy: list.contentWidth > list.width ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
            }

            delegate: EntryPreviewRow {
                preview: sheet.preview
                columnWidth: sheet.columnWidth
                memberWidth: sheet.memberWidth
            }
        }
    }

    Banner {
        failure: true
        text: sheet.preview.fault
    }

    RowLayout {
        spacing: Theme.margin

        Cell {
            text: sheet.preview.summary
            wrapMode: Text.Wrap
            font.weight: Font.Medium
        }

        Check {
            text: qsTr("Check them in too")
            on: sheet.checkIn
            onAsked: wanted => sheet.checkIn = wanted
        }

        AppButton {
            id: addButton

            primary: true
            enabled: sheet.preview.fault === ""
            text: qsTr("Add the players")
            onClicked: sheet.add()
        }
    }
}
