pragma ComponentBehavior: Bound
import QtQuick
import Outflank

// Sentences about a file, one below the other.
Rows {
    id: list

    spacing: 8
    ringsFocus: true

    delegate: Paragraph {
        required property string modelData

        width: list.width - Theme.margin
        text: modelData
    }
}
