import QtQuick
import Outflank
import Outflank.Models

// The worst of what is wrong with the event's file, for as long as it is wrong, and the way out.
Banner {
    id: banner

    required property Desk desk
    readonly property string fault: desk.workspace.fault !== "" ? qsTr("Changes cannot be saved. %1").arg(desk.workspace.fault) : desk.clocks.failure

    objectName: "storageBanner"
    failure: !desk.workspace.readOnly
    text: desk.workspace.readOnly ? qsTr("This event is open at another desk. Here you can only look, until that one closes it.") : fault !== "" ? fault : desk.backups.failure

    FolderButton {
        visible: banner.failure && banner.fault !== ""
        primary: true
        text: qsTr("Carry on in another folder…")
        title: qsTr("Folder to carry on in")
        onChosen: folder => banner.desk.carryOnIn(folder)
    }

    AppButton {
        visible: banner.failure && banner.fault === ""
        text: qsTr("Backups…")
        onClicked: banner.desk.backups.show()
    }
}
