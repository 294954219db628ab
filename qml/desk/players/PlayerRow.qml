import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

ListRow {
    id: row

    required property PlayersPage page
    required property bool showsDivision
    required property bool showsNumber
    required property bool showsRating
    required property int divisionId
    required property int key
    required property string name
    required property string number
    required property bool provisional
    required property string division
    required property string home
    required property string rating
    required property string grade
    required property string fee
    required property bool settled
    required property bool checkedIn
    required property bool paired
    required property bool skipsNext
    required property bool withdrawn
    required property int nextRound
    required property bool canWithdraw
    required property string status
    required property bool selected

    signal withdrawalAsked

    function toggleSkip(): void {
        page.form.show(divisionId, key);
        page.form.setSkipping(nextRound, !skipsNext);
    }

    function toggleWithdrawal(): void {
        page.form.show(divisionId, key);
        withdrawalAsked();
    }

    Accessible.name: name
    // Qt only stops drawing a row that waits to be reused; Tab would still reach its buttons.
    ListView.onPooled: visible = enabled = false
    ListView.onReused: visible = enabled = true
    picked: selected
    onClicked: page.list.clearSelection()
    onPickAsked: (range, from) => {
        if (range) {
            page.list.selectBetween(from, index);
            return;
        }
        // The row that was clicked first is meant too.
        if (page.list.selected === 0 && from !== index) {
            page.list.toggle(from);
        }
        page.list.toggle(index);
    }
    Keys.onSpacePressed: selected ? page.list.checkInSelected(!checkedIn) : page.list.setCheckedIn(divisionId, key, !checkedIn)
    Keys.onPressed: event => {
        if (Keystrokes.is(event, Qt.Key_Delete)) {
            selected ? page.list.takeOutSelected() : toggleWithdrawal();
        } else if (Keystrokes.is(event, Qt.Key_S) && skip.enabled) {
            selected ? page.list.skipSelected() : toggleSkip();
        } else if (Keystrokes.is(event, Qt.Key_P) && page.list.hasFees) {
            selected ? page.list.settleSelected() : page.list.togglePaid(divisionId, key);
        }
    }

    Check {
        Layout.preferredWidth: 56
        focusPolicy: Qt.NoFocus
        enabled: !row.paired
        on: row.checkedIn && !row.withdrawn
        Accessible.name: qsTr("%1 is here").arg(row.name)
        onAsked: wanted => row.page.list.setCheckedIn(row.divisionId, row.key, wanted)
    }

    Cell {
        share: 4
        text: row.name
        muted: !row.checkedIn || row.withdrawn
        font.weight: Font.Medium
    }

    Cell {
        visible: row.page.list.hasGrades
        span: 72
        text: row.grade
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 9
    }

    Cell {
        visible: row.showsDivision
        share: 2
        text: row.division
    }

    Cell {
        visible: row.showsNumber
        span: 74
        figure: true
        text: row.number
        muted: row.provisional
        font.italic: row.provisional
    }

    Cell {
        visible: row.showsRating
        span: 76
        figure: true
        text: row.rating
    }

    Cell {
        share: 3
        leftPadding: Theme.gap
        text: row.home
    }

    Remark {
        share: 3
        text: row.status
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.small - 2
    }

    Check {
        id: paid

        visible: row.page.list.hasFees
        Layout.preferredWidth: 130
        focusPolicy: Qt.NoFocus
        enabled: row.fee !== ""
        opacity: enabled ? 1 : 0
        on: row.settled
        text: row.fee
        Accessible.name: qsTr("%1 has paid").arg(row.name)
        onAsked: row.page.list.togglePaid(row.divisionId, row.key)

        contentItem: PlainText {
            text: paid.text
            color: row.settled || !row.checkedIn ? Theme.muted : Theme.danger
            size: Theme.small
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 9
        }
    }

    RowLayout {
        Layout.preferredWidth: 290
        Layout.fillWidth: false
        spacing: 0

        RowButton {
            id: skip

            Layout.preferredWidth: 120
            enabled: row.nextRound > 0 && row.checkedIn && !row.withdrawn
            opacity: enabled ? 1 : 0
            text: (row.skipsNext ? qsTr("Play round %1") : qsTr("Skip round %1")).arg(row.nextRound)
            onClicked: row.toggleSkip()
        }

        RowButton {
            Layout.preferredWidth: 92
            enabled: row.canWithdraw || row.withdrawn || !row.paired
            opacity: enabled ? 1 : 0
            text: row.withdrawn ? qsTr("Bring back") : row.paired ? qsTr("Withdraw") : qsTr("Remove")
            onClicked: row.toggleWithdrawal()
        }

        RowButton {
            text: qsTr("Edit")
            onClicked: row.activated()
        }
    }
}
