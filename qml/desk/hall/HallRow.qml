pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

// One table. Space answers what it asks for, and Enter shows it in full.
ListRow {
    id: row

    required property HallPage page
    required property int table
    required property string black
    required property string white
    required property string blackTime
    required property string whiteTime
    required property int running
    required property string link
    required property bool linked
    required property bool lost
    required property int need
    required property string progress
    required property string rulings
    required property string division
    required property bool hasColours
    required property bool fromStranger
    readonly property bool asksWhose: need === HallPage.Tick && fromStranger
    readonly property bool needsChoice: need === HallPage.Admission || need === HallPage.Choice
    readonly property bool needsGlance: need === HallPage.Call || need === HallPage.Remark
    readonly property Item whose: WhoseDeviceBar {
        parent: row
        visible: row.asksWhose
        x: row.width - width - Theme.gap - 4
        y: row.height - height - 6
        first: row.black
        second: row.white
        onClockChosen: row.page.acceptFromClock(row.table)
        onPhoneChosen: place => row.page.acceptFromPhone(row.table, place)
    }

    function answer(): void {
        if (need === HallPage.Tick) {
            page.accept(table);
        } else if (needsGlance) {
            page.acknowledge(table);
        } else {
            activated();
        }
    }

    height: 52 + footerHeight
    footerHeight: asksWhose ? 38 : 0
    Accessible.name: qsTr("Table %1").arg(table)
    Keys.onSpacePressed: answer()
    Keys.onPressed: event => {
        if (need === HallPage.Conflict && (Keystrokes.is(event, Qt.Key_K) || Keystrokes.is(event, Qt.Key_T))) {
            event.key === Qt.Key_K ? page.keepDesksResult(table) : page.accept(table);
        } else if (need === HallPage.Tick && event.key === Qt.Key_Delete) {
            page.turnDown(table);
        } else if (asksWhose && Keystrokes.is(event, Qt.Key_C)) {
            page.acceptFromClock(table);
        } else if (asksWhose && (Keystrokes.is(event, Qt.Key_1) || Keystrokes.is(event, Qt.Key_2))) {
            page.acceptFromPhone(table, event.key === Qt.Key_1 ? 0 : 1);
        } else {
            return;
        }
        event.accepted = true;
    }

    Cell {
        span: 38
        figure: true
        text: row.table
        strong: true
    }

    ColumnLayout {
        Layout.preferredWidth: 300
        spacing: 1

        Player {
            side: Sides.Black
            name: row.black
            time: row.blackTime
        }

        Player {
            side: Sides.White
            name: row.white
            time: row.whiteTime
        }
    }

    TwoLines {
        Layout.fillWidth: false
        first.visible: row.division !== ""
        first.span: 104
        first.text: row.division
        first.size: Theme.small
        second.span: 104
        second.text: row.link
        second.strong: row.lost
        second.color: row.lost ? Theme.danger : row.linked ? Theme.greenText : Theme.muted
    }

    TwoLines {
        Layout.preferredWidth: 300
        first.text: row.progress
        first.size: Theme.small
        first.font.weight: row.need === HallPage.Nothing ? Font.Normal : Font.Bold
        first.color: row.need === HallPage.Nothing ? Theme.text : Theme.danger
        first.wrapMode: Text.Wrap
        first.maximumLineCount: row.rulings === "" ? 3 : 2
        first.elide: Text.ElideRight
        second.visible: row.rulings !== ""
        second.text: row.rulings
    }

    Item {
        Layout.preferredWidth: 230
        Layout.minimumWidth: 230
        implicitHeight: buttons.height

        // A nested layout would leave the buttons on top of each other when they come as the row grows.
        Row {
            id: buttons

            anchors.right: parent.right
            spacing: 4

            RowButton {
                visible: row.need === HallPage.Conflict
                text: qsTr("Keep desk’s")
                onClicked: row.page.keepDesksResult(row.table)
            }

            RowButton {
                visible: row.need === HallPage.Conflict
                text: qsTr("Take table’s")
                onClicked: row.page.accept(row.table)
            }

            RowButton {
                visible: row.need === HallPage.Tick || row.needsChoice || row.needsGlance
                primary: true
                text: row.needsChoice ? qsTr("Choose…") : row.needsGlance ? qsTr("Seen") : row.asksWhose ? qsTr("Accept once") : qsTr("Accept")
                onClicked: row.answer()
            }

            RowButton {
                visible: row.need === HallPage.Tick
                text: qsTr("Turn down")
                onClicked: row.page.turnDown(row.table)
            }

            RowButton {
                text: row.need === HallPage.Conflict || row.need === HallPage.Tick ? "•••" : qsTr("Details…")
                Accessible.name: qsTr("Details of table %1").arg(row.table)
                onClicked: {
                    row.select();
                    row.activated();
                }
            }
        }
    }

    component Player: RowLayout {
        id: player

        required property int side
        required property string name
        required property string time

        spacing: 8

        Disc {
            side: player.name === "" || !row.hasColours ? Sides.Neither : player.side
        }

        Cell {
            text: player.name
        }

        Cell {
            span: 76
            figure: true
            text: (row.running === player.side ? "▸ " : "") + player.time
            strong: row.running === player.side
            muted: row.lost
            font.italic: row.lost
        }
    }
}
