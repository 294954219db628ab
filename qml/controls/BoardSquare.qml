import QtQuick
import Outflank

// One square. It knows no rules: `letter` is "b" or "w" for a disc, "+" for a legal move, else ".".
Rectangle {
    id: square

    required property string letter
    required property color blackColour
    required property color whiteColour
    property bool hints: false
    property bool isLast: false
    // How long this disc waits before it turns, so that a line flips in sequence.
    property int flipDelay: 0
    property string shown: "."

    color: Theme.board
    Component.onCompleted: shown = letter
    onLetterChanged: {
        wait.stop();
        flip.stop();
        turn.xScale = 1;
        if ("bw".includes(letter) && "bw".includes(shown) && letter !== shown) {
            wait.restart();
        } else {
            shown = letter;
        }
    }

    Rectangle {
        id: disc

        anchors.centerIn: parent
        width: square.width * 0.84
        height: width
        radius: width / 2
        visible: "bw".includes(square.shown)
        color: square.shown === "b" ? square.blackColour : square.whiteColour
        border.color: "#66000000"

        transform: Scale {
            id: turn

            origin.x: disc.width / 2
        }
    }

    Rectangle {
        anchors.centerIn: parent
        width: square.width * 0.2
        height: width
        radius: width / 2
        visible: square.isLast || (square.hints && square.letter === "+")
        color: square.isLast ? Theme.accent : Theme.boardLine
        border.color: Theme.boardLine
    }

    Timer {
        id: wait

        interval: square.flipDelay
        onTriggered: flip.restart()
    }

    SequentialAnimation {
        id: flip

        NumberAnimation {
            target: turn
            property: "xScale"
            to: 0
            duration: 70
        }

        PropertyAction {
            target: square
            property: "shown"
            value: square.letter
        }

        NumberAnimation {
            target: turn
            property: "xScale"
            to: 1
            duration: 70
        }
    }
}
