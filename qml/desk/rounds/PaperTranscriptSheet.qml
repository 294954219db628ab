pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

Sheet {
    id: sheet

    required property GameRecord record
    readonly property PaperTranscript paper: record.paper

    signal kept

    function goToSquare(square: int): void {
        (cells.itemAt(square) as SheetSquare)?.takeFocus();
    }

    function moveOn(square: int): void {
        const next = paper.beside(square, 1);
        if (next < 0) {
            paper.findGames();
            list.takeFocus();
        }
        goToSquare(next);
    }

    function keep(): void {
        if (paper.chosen >= 0) {
            close();
            if (record.keepFromPaper()) {
                kept();
            }
        }
    }

    width: 1000
    title: record.title
    onOpened: goToSquare(0)
    onAboutToHide: paper.store()

    RowLayout {
        spacing: Theme.margin

        Item {
            id: grid

            readonly property int pitch: 54
            readonly property int rim: 20

            implicitWidth: rim + 8 * pitch + 2
            implicitHeight: implicitWidth

            Repeater {
                model: 16

                PlainText {
                    required property int index

                    x: index < 8 ? grid.rim + index * grid.pitch : 0
                    y: index < 8 ? 0 : grid.rim + (index - 8) * grid.pitch
                    width: index < 8 ? grid.pitch : grid.rim
                    height: index < 8 ? grid.rim : grid.pitch
                    text: "abcdefgh12345678"[index]
                    muted: true
                    horizontalAlignment: Text.AlignHCenter
                }
            }

            Repeater {
                id: cells

                model: sheet.paper.cells

                SheetSquare {
                    x: grid.rim + index % 8 * grid.pitch
                    y: grid.rim + (index >> 3) * grid.pitch
                    width: grid.pitch + 1
                    height: width
                    onEdited: text => sheet.paper.type(index, text)
                    onFinished: sheet.moveOn(index)
                    onStepAsked: step => sheet.goToSquare(sheet.paper.beside(index, step))
                }
            }
        }

        ColumnLayout {
            spacing: 8

            Paragraph {
                text: qsTr("Type the numbers as they stand, row by row. Two digits move on by themselves; after 1 to 9 press Space. For a square that is empty or cannot be read, type a full stop.")
            }

            PlainText {
                Layout.fillWidth: true
                text: sheet.record.result
                font.weight: Font.Medium
            }

            Banner {
                failure: sheet.paper.failed
                text: sheet.paper.verdict
            }

            TextTableView {
                id: list

                table: sheet.paper.candidates
                rows.currentIndex: -1
                rows.onCurrentIndexChanged: {
                    if (list.rows.currentIndex >= 0) {
                        sheet.paper.chosen = list.rows.currentIndex;
                    }
                }
                rows.onCountChanged: list.rows.currentIndex = -1
                Keys.onReturnPressed: sheet.keep()
                Keys.onEnterPressed: sheet.keep()

                delegate: TextRow {
                    table: list.table
                    leastHeight: Theme.rowHeight
                    marked: index === sheet.paper.chosen
                    onActivated: sheet.keep()
                }
            }

            RowLayout {
                spacing: 8

                AppButton {
                    primary: sheet.paper.candidates.count === 0
                    text: qsTr("Find the game")
                    onClicked: {
                        sheet.paper.findGames();
                        list.takeFocus();
                    }
                }

                AppButton {
                    flat: true
                    text: qsTr("Clear the grid")
                    onClicked: {
                        sheet.paper.clear();
                        sheet.goToSquare(0);
                    }
                }

                Item {
                    Layout.fillWidth: true
                }

                AppButton {
                    primary: sheet.paper.candidates.count > 0
                    enabled: sheet.paper.chosen >= 0
                    text: qsTr("Keep these moves")
                    onClicked: sheet.keep()
                }
            }
        }
    }
}
