pragma ComponentBehavior: Bound
import QtQuick
import Outflank
import Outflank.Models

DeskSheet {
    id: sheet

    required property Club club

    width: 680
    height: 580
    title: qsTr("Tick who is here")
    onAboutToShow: club.refresh()
    onOpened: list.takeFocus()

    RowsPanel {
        id: list

        emptyTitle: qsTr("The roster is empty")
        emptyAdvice: qsTr("Everyone who plays a round on this computer is kept here for the next event.")
        model: sheet.club.roster

        delegate: ListRow {
            id: row

            required property string name
            required property string detail
            required property bool entered

            Accessible.name: name
            Accessible.checked: entered
            Keys.onDeletePressed: event => Keystrokes.isPlain(event) && sheet.club.forget(index)
            Keys.onSpacePressed: sheet.club.setEntered(index, !entered)

            Check {
                focusPolicy: Qt.NoFocus
                text: row.name
                on: row.entered
                onAsked: wanted => sheet.club.setEntered(row.index, wanted)
            }

            Remark {
                figure: true
                text: row.detail
            }

            RowButton {
                text: qsTr("Forget")
                onClicked: sheet.club.forget(row.index)
            }
        }
    }
}
