pragma Singleton
import QtQuick

// A single key that changes something counts once, and not with Ctrl: Ctrl+S is a habit.
QtObject {
    function isPlain(event: KeyEvent): bool {
        return !event.isAutoRepeat && !(event.modifiers & (Qt.ControlModifier | Qt.AltModifier));
    }

    function is(event: KeyEvent, key: int): bool {
        return event.key === key && isPlain(event);
    }
}
