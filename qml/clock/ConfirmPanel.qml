import Outflank

TablePanel {
    id: panel

    title: qsTr("End the game?")

    RulingFooter {
        panel: panel
    }
}
