pragma ComponentBehavior: Bound
import QtQuick
import Outflank
import Outflank.Models

// The headings of a TextTable. Others may follow.
HeadRow {
    id: head

    required property TextTable table
    property bool brief: false

    LayoutRepeater {
        model: head.table.columns

        Heading {
            required property string heading
            required property bool hasDisc
            required property bool optional
            required span
            required share
            required figure

            visible: !(optional && head.brief)
            leftPadding: hasDisc ? 26 : 0
            text: heading
        }
    }
}
