import QtQuick
import Outflank

// Shows `value`, and offers a changed text on Enter or on leaving. If that is refused, the value comes back.
Field {
    required property string value

    signal committed(string typed)

    text: value
    // A long value shows its beginning.
    autoScroll: activeFocus
    onEditingFinished: {
        if (text !== value) {
            committed(text);
            text = Qt.binding(() => value);
        }
    }
}
