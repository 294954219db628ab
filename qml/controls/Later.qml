import QtQuick

// Fires once after restart(), when the bindings that are changing now have settled.
Timer {
    interval: 0
}
