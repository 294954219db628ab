pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

ColumnLayout {
    id: view

    required property Desk desk
    readonly property RoundsPage page: desk.rounds
    readonly property int round: page.round
    property bool byName: false

    signal roundComplete

    function takeFocus(): void {
        if (page.draft || page.paired === 0) {
            roundComplete();
        } else if (byName) {
            names.takeFocus();
        } else {
            list.currentIndex = Math.max(0, page.openRowFrom(0));
            list.forceActiveFocus();
        }
    }

    function moveOn(from: int): void {
        if (page.filter !== "") {
            // Slips come in any order, so after one that was looked up, the next is looked up too.
            page.filter = "";
            filter.forceActiveFocus();
            from = -1;
        }
        const next = page.openRowFrom(from + 1);
        if (next >= 0) {
            list.currentIndex = next;
        } else if (page.round === page.paired) {
            roundComplete();
        }
    }

    spacing: Theme.gap
    onRoundChanged: {
        if (visible) {
            refocus.restart();
        }
    }

    Later {
        id: refocus

        onTriggered: view.takeFocus()
    }

    EmptyState {
        visible: view.page.paired === 0
        title: qsTr("No round is paired yet")
        advice: qsTr("Check in the players, then press “Pair round 1” at the top right. You get a draft to look at before you publish it.")
    }

    RowLayout {
        visible: view.page.paired > 0
        spacing: Theme.gap

        RoundPicker {
            text: qsTr("Round %1").arg(round)
            round: view.page.round
            last: view.page.paired
            onAsked: wanted => view.page.round = wanted
        }

        Cell {
            text: view.page.progress
            muted: true
        }

        DeskField {
            id: filter

            implicitWidth: 190
            workspace: view.desk.workspace
            label: qsTr("Find a table or a name")
            placeholderText: label
            text: view.page.filter
            onTextEdited: view.page.filter = text
            onAccepted: view.takeFocus()
        }

        Segments {
            options: [qsTr("By table"), qsTr("By name")]
            chosen: view.byName ? 1 : 0
            onAsked: index => {
                view.byName = index === 1;
                view.takeFocus();
            }
        }

        AppButton {
            enabled: view.page.round === view.page.paired
            text: view.page.draft ? qsTr("Discard draft") : qsTr("Take round back")
            onClicked: view.page.takeBack()
            // The second half of a double click would take the round before back as well.
            onDoubleClicked: {}
        }
    }

    Banner {
        text: view.page.draft ? qsTr("This is a draft. It follows any change of attendance until you publish it; then results can be entered.") : ""
    }

    LateGameBanner {
        rounds: view.page
    }

    PairingsByName {
        id: names

        visible: view.page.paired > 0 && view.byName
        rows: view.page.byName
    }

    ListPanel {
        visible: view.page.paired > 0 && !view.byName

        HeadRow {
            Heading {
                span: 38
                figure: true
                text: qsTr("Table")
            }

            Heading {
                share: 4
                text: qsTr("Black (points so far)")
            }

            Heading {
                span: 92
                horizontalAlignment: Text.AlignHCenter
                text: qsTr("Result")
            }

            Heading {
                share: 4
                text: qsTr("White (points so far)")
            }

            Heading {
                share: 3
            }

            Heading {
                span: 136
            }
        }

        Rows {
            id: list

            Layout.preferredHeight: contentHeight
            Layout.maximumHeight: Math.max(1, contentHeight)
            model: view.page.tables

            delegate: PairingRow {
                id: pairing

                marked: activeFocus || (menu.visible && menu.row === pairing)
                page: view.page
                workspace: view.desk.workspace
                onEntered: view.moveOn(index)
                onRecordAsked: {
                    view.page.showRecord(index);
                    recordSheet.open();
                }
                onMenuAsked: anchor => {
                    menu.row = pairing;
                    menu.popup(anchor, anchor.width - menu.width, anchor.height);
                }
            }
        }

        Paragraph {
            Layout.margins: Theme.gap
            text: view.page.sittingOut
            font.weight: Font.Medium
            maximumLineCount: 2
        }

        Item {
            Layout.fillHeight: true
        }
    }

    Hint {
        visible: view.page.paired > 0 && !view.page.draft && !view.byName
        text: qsTr("Type Black’s discs and press Enter: 40, 40-24, +16, or = for a draw. bf or wf: Black or White did not appear. M: more. To correct a result, type over it.")
    }

    Shortcut {
        enabled: view.visible
        sequence: "Ctrl+F"
        onActivated: filter.forceActiveFocus()
    }

    PairingMenu {
        id: menu
    }

    GameRecordSheet {
        id: recordSheet

        record: view.page.record
    }
}
