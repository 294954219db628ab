import Outflank

// What a player has seen cannot be undone, so this asks first.
Sheet {
    id: sheet

    signal accepted

    title: qsTr("Evaluate a game in play")
    closeText: qsTr("Cancel")

    Paragraph {
        text: qsTr("The commentary screen shows a live board with its evaluation and the best move. Put it only where no player can see it. The hall’s projector, the live page and the site never show these.")
    }

    AppButton {
        primary: true
        text: qsTr("Open the commentary screen")
        onClicked: {
            sheet.close();
            sheet.accepted();
        }
    }
}
