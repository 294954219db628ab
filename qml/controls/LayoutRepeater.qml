import QtQuick

// For use directly inside a layout. Qt 6.4's layouts keep pointing at removed items until the next frame, and crash
// if they are resized before it.
Repeater {
    function forgetRemoved(): void {
        if (parent) {
            parent.ensurePolished();
        }
    }

    onModelChanged: forgetRemoved()
    onCountChanged: forgetRemoved()
}
