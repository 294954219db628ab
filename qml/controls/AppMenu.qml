import QtQuick
import QtQuick.Controls.Basic
import Outflank

Menu {
    padding: 4
    margins: 8

    background: Panel {
        implicitWidth: 380
        border.color: Theme.outline
    }
}
