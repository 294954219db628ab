import QtQuick
import Outflank
import Outflank.Models

// A sheet that shows the desk's refusals below its content, but none from before it was opened.
Sheet {
    id: sheet

    required property Workspace workspace
    property string message: workspace.failed ? workspace.message : ""
    // What stands below the message, if anything.
    property Item foot: null
    readonly property Item banner: Banner {
        failure: sheet.workspace.failed
        text: sheet.message
    }

    onAboutToShow: workspace.dismiss()
    Component.onCompleted: {
        append(banner);
        append(foot);
    }
}
