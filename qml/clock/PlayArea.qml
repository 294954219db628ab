pragma ComponentBehavior: Bound
import QtQuick
import Outflank
import Outflank.Models

// Places the two halves, the board and the bar: side by side or facing, in landscape or portrait.
Rectangle {
    id: area

    required property Table table
    required property TableBar bar
    readonly property bool facing: table.preferences.facing
    readonly property int room: height - bar.height
    readonly property bool boardOnTop: !facing && room > width
    readonly property bool boardBeside: facing && width > room * 1.3
    readonly property int boardSize: {
        if (!table.showsBoard) {
            return 0;
        }
        if (boardBeside) {
            return Math.min(height, width * 0.55);
        }
        return facing || boardOnTop ? Math.min(width, room * 0.64) : Math.min(room, width * 0.52);
    }
    readonly property int halfWidth: facing ? width - (boardBeside ? boardSize : 0) : (width - (boardOnTop ? 0 : boardSize)) / 2
    readonly property int halfHeight: facing ? (room - (boardBeside ? 0 : boardSize)) / 2 : room - (boardOnTop ? boardSize : 0)
    // Facing, the bar lies between the halves, out of the way of either player's hand.
    readonly property rect barPlace: Qt.rect(0, facing ? height - halfHeight - bar.height : room, boardBeside ? halfWidth : width, 0)

    function takeKey(event: KeyEvent): bool {
        return table.showsBoard && board.takeKey(table.boardKey(event.key, event.nativeScanCode));
    }

    color: Theme.stage

    Repeater {
        model: 2

        ClockHalf {
            required property int index
            // The first place is on the left, or at the near side.
            readonly property bool isFirst: (index === Sides.Black) !== area.table.swapped

            x: area.facing || isFirst ? 0 : area.width - width
            y: !area.facing ? area.room - height : isFirst ? area.height - height : 0
            width: area.halfWidth
            height: area.halfHeight
            rotation: area.facing && !isFirst ? 180 : 0
            seat: index === Sides.Black ? area.table.black : area.table.white
            discColour: index === Sides.Black ? area.table.preferences.blackColour : area.table.preferences.whiteColour
            onTouched: area.table.press(index)
        }
    }

    Board {
        id: board

        visible: area.table.showsBoard
        x: 4 + (area.boardBeside ? area.halfWidth : (area.width - area.boardSize) / 2)
        y: 4 + (area.boardBeside ? (area.height - area.boardSize) / 2 : area.facing ? area.halfHeight : area.boardOnTop ? 0 : (area.room - area.boardSize) / 2)
        width: Math.max(0, area.boardSize - 8)
        height: width
        squares: area.table.squares
        lastMove: area.table.lastMove
        hints: area.table.preferences.hints
        blackColour: area.table.preferences.blackColour
        whiteColour: area.table.preferences.whiteColour
        onChosen: square => area.table.play(square)
    }
}
