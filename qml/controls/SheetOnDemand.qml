import QtQuick
import Outflank

// Makes its sheet when that is first opened: sheets take longer to make than the page that they belong to.
QtObject {
    required property Item owner
    default required property Component content
    property Sheet sheet: null

    function open(): void {
        sheet = sheet ?? content.createObject(owner) as Sheet;
        sheet.open();
    }
}
