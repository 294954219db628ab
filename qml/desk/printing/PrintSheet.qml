import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

DeskSheet {
    id: sheet

    required property Desk desk
    readonly property PrintPage page: desk.printing
    property int copies: 1

    function send(): void {
        leaveField(); // stores a number of copies that is being typed
        if (printButton.enabled) {
            page.print(copies);
        }
    }

    function save(): void {
        leaveField(); // stores a venue that is being typed
        page.savePdf();
    }

    width: 1100
    height: Math.max(630, Math.min(900, windowHeight - 20))
    workspace: desk.workspace
    title: qsTr("Print, or save as PDF")
    follows: page
    onAboutToShow: copies = 1
    onOpened: parts.takeFocus()

    SpacedRow {
        OptionList {
            id: parts

            Layout.fillWidth: false
            Layout.preferredWidth: 240
            options: sheet.page.cards ? [qsTr("Table cards")] : sheet.page.partNames
            chosen: sheet.page.cards ? 0 : sheet.page.part
            onAsked: index => sheet.page.part = index
        }

        Rectangle {
            Layout.fillWidth: true
            Layout.fillHeight: true
            radius: Theme.radius
            color: Theme.line

            Image {
                objectName: "preview"
                anchors.fill: parent
                anchors.margins: 8
                source: sheet.page.preview
                // The software renderer scales coarsely, so the picture is scaled as it is loaded.
                sourceSize.width: width * Screen.devicePixelRatio
                sourceSize.height: height * Screen.devicePixelRatio
                fillMode: Image.Pad
                scale: 1 / Screen.devicePixelRatio
                cache: false
                Accessible.role: Accessible.Graphic
                Accessible.name: qsTr("The page as it will be printed")
            }

            Paragraph {
                anchors.fill: parent
                anchors.margins: Theme.margin
                horizontalAlignment: Text.AlignHCenter
                text: sheet.page.obstacle
            }
        }

        SpacedColumn {
            Layout.fillWidth: false
            Layout.preferredWidth: 240

            DivisionScope {
                enabled: !sheet.page.cards
                divisions: sheet.desk.divisions
                all: sheet.page.allDivisions || sheet.page.cards
                onAllAsked: wanted => sheet.page.allDivisions = wanted
            }

            Choice {
                visible: !sheet.page.editsLetterhead
                enabled: sheet.page.byRound
                label: qsTr("Round")
                model: sheet.page.roundNames
                chosen: sheet.page.round - 1
                onAsked: index => sheet.page.round = index + 1
            }

            Segments {
                stretch: true
                options: [qsTr("A4"), qsTr("Letter")]
                chosen: sheet.page.paper
                onAsked: index => sheet.page.paper = index
            }

            RowLayout {
                enabled: sheet.page.pageCount > 1

                AppButton {
                    text: "←"
                    Accessible.name: qsTr("Previous page")
                    onClicked: sheet.page.page = sheet.page.page - 1
                }

                Cell {
                    text: qsTr("Page %1 of %2").arg(Math.min(sheet.page.page + 1, sheet.page.pageCount)).arg(sheet.page.pageCount)
                    horizontalAlignment: Text.AlignHCenter
                }

                AppButton {
                    text: "→"
                    Accessible.name: qsTr("Next page")
                    onClicked: sheet.page.page = sheet.page.page + 1
                }
            }

            LetterheadEditor {
                visible: sheet.page.editsLetterhead
                page: sheet.page
                settings: sheet.desk.settings
            }

            Item {
                Layout.fillHeight: true
            }

            Hint {
                text: sheet.page.printers.length === 0 ? qsTr("This computer has no printer set up. Save a PDF and print it elsewhere.") : ""
            }

            Choice {
                visible: sheet.page.printers.length > 0
                label: qsTr("Printer")
                model: sheet.page.printers
                chosen: sheet.page.printer
                onAsked: index => sheet.page.printer = index
            }

            ValueRow {
                visible: sheet.page.printers.length > 0
                label: qsTr("Copies")
                labelWidth: 100
                value: sheet.copies
                onCommitted: typed => sheet.copies = Math.min(99, Math.max(1, parseInt(typed) || 1))
            }

            AppButton {
                id: printButton

                Layout.fillWidth: true
                primary: true
                enabled: sheet.page.printers.length > 0 && sheet.page.pageCount > 0
                text: qsTr("Print")
                onClicked: sheet.send()
            }
        }
    }

    Banner {
        text: sheet.page.notice
    }

    foot: DestinationRow {
        destination: sheet.page.destination
        onAccepted: sheet.page.savePdf()

        AppButton {
            enabled: sheet.page.pageCount > 0
            primary: sheet.page.printers.length === 0
            text: sheet.page.destination.taken ? qsTr("Replace the PDF") : qsTr("Save as PDF")
            onClicked: sheet.page.savePdf()
        }
    }

    Shortcut {
        enabled: sheet.opened
        sequences: ["Ctrl+P", "Ctrl+Return", "Ctrl+Enter"]
        autoRepeat: false
        onActivated: sheet.page.printers.length > 0 ? sheet.send() : sheet.save()
    }
}
