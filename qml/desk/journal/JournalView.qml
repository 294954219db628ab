pragma ComponentBehavior: Bound
import QtQuick
import Outflank
import Outflank.Models

RowsPanel {
    required property JournalPage page

    function takeFocus(): void {
        rows.positionViewAtBeginning();
        rows.forceActiveFocus();
    }

    headings: [qsTr("When"), qsTr("Who"), qsTr("What"), qsTr("Old"), qsTr("New"), qsTr("Why")]
    model: page.rows

    delegate: ListRow {
        id: row

        required property string when
        required property string who
        required property string what
        required property string before
        required property string after
        required property string why

        height: 12 + columnsHeight
        Accessible.name: what

        Entry {
            span: 120
            text: row.when
            muted: true
        }

        Entry {
            span: 84
            text: row.who
            muted: true
        }

        Entry {
            share: 4
            text: row.what
        }

        Entry {
            text: row.before
            muted: true
        }

        Entry {
            text: row.after
        }

        Entry {
            text: row.why
        }
    }

    component Entry: Cell {
        share: 2
        size: Theme.small + 1
        wrapMode: Text.Wrap
    }
}
