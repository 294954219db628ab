pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

// Who has earned which grade.
ColumnLayout {
    id: view

    required property PromotionForm form

    signal editingAsked

    Layout.fillHeight: form.earned.count > 0
    spacing: 6

    RowLayout {
        Title {
            text: qsTr("Promotions")
        }

        AppButton {
            text: qsTr("State the promotions…")
            onClicked: view.editingAsked()
        }
    }

    Hint {
        text: view.form.summary || qsTr("Grades for a place or for a number of wins.")
    }

    RowsPanel {
        visible: view.form.earned.count > 0
        Layout.preferredHeight: 200
        model: view.form.earned

        delegate: ListRow {
            id: row

            required property string name
            required property string rise
            required property string reason

            height: Math.max(32, columnsHeight + 6)
            Accessible.name: name

            Cell {
                share: 3
                text: row.name
            }

            Cell {
                share: 3
                text: row.rise
                wrapMode: Text.Wrap
                strong: true
            }

            Remark {
                share: 4
                text: row.reason
                wrapMode: Text.Wrap
            }
        }
    }
}
