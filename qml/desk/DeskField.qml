import QtQuick
import Outflank
import Outflank.Models

// A field that holds the keys most of the day. While it is empty, undo and redo are the event's and not its own.
Field {
    required property Workspace workspace

    signal keyPressed(var event)

    Keys.onPressed: event => {
        if (text === "" && event.matches(StandardKey.Undo)) {
            workspace.undo();
            event.accepted = true;
        } else if (text === "" && event.matches(StandardKey.Redo)) {
            workspace.redo();
            event.accepted = true;
        } else if (text !== "" && event.key === Qt.Key_Escape) {
            clear();
            textEdited();
            event.accepted = true;
        } else {
            keyPressed(event);
        }
    }
}
