pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Outflank
import Outflank.Models

Rectangle {
    id: rail

    required property Desk desk

    signal fileMenuAsked(Item below)
    signal seasonAsked
    signal divisionsAsked
    signal publishingAsked
    signal keysAsked

    implicitWidth: 168
    color: Theme.rail

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 10
        spacing: 4

        RowLayout {
            Layout.margins: 10
            Layout.bottomMargin: 8
            spacing: 8

            Logo {
                size: 11
            }

            PlainText {
                text: qsTr("Outflank")
                size: Theme.large
                strong: true
                color: Theme.light
            }
        }

        RailButton {
            id: fileButton

            Layout.bottomMargin: 8
            text: qsTr("File ▾")
            sequence: "Alt+F"
            Accessible.role: Accessible.ButtonMenu
            onClicked: rail.fileMenuAsked(fileButton)
        }

        LayoutRepeater {
            model: [qsTr("Players"), qsTr("Rounds"), qsTr("Standings"), qsTr("Finals"), qsTr("Hall"), qsTr("Prizes"), qsTr("Journal"), qsTr("Settings"), qsTr("Review")]

            RailButton {
                required property int index
                required property string modelData

                text: modelData
                sequence: "Ctrl+" + (index + 1)
                current: rail.desk.page === index
                onClicked: rail.desk.page = index
            }
        }

        Item {
            Layout.fillHeight: true
        }

        RailButton {
            text: qsTr("Keys")
            keys: "F1"
            onClicked: rail.keysAsked()
        }

        RailButton {
            text: qsTr("The season")
            onClicked: rail.seasonAsked()
        }

        RailButton {
            text: qsTr("Publish…")
            keys: rail.desk.publishing.briefState
            onClicked: rail.publishingAsked()
        }

        RailButton {
            text: qsTr("Divisions…")
            onClicked: rail.divisionsAsked()
        }

        RailButton {
            text: qsTr("Close event")
            onClicked: rail.desk.closeEvent()
        }
    }

    component RailButton: AbstractButton {
        id: entry

        property bool current: false
        property string sequence
        property string keys: shortcut.nativeText

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.minimumHeight: 30
        Layout.maximumHeight: implicitHeight
        implicitHeight: 38
        leftPadding: 10
        rightPadding: 8
        hoverEnabled: true
        focusPolicy: Qt.TabFocus
        Accessible.role: Accessible.PageTab
        Accessible.name: text

        Shortcut {
            id: shortcut

            enabled: entry.visible
            sequence: entry.sequence
            onActivated: entry.clicked()
        }

        contentItem: RowLayout {
            Cell {
                text: entry.text
                strong: entry.current
                color: entry.current ? Theme.light : Theme.lightMuted
            }

            PlainText {
                text: entry.keys
                size: 11
                color: entry.current ? Theme.light : Theme.lightMuted
            }
        }

        background: Rectangle {
            radius: Theme.radius
            color: entry.current ? Theme.green : entry.hovered ? "#1affffff" : "transparent"

            FocusRing {
                visible: entry.visualFocus
                border.color: Theme.accent
            }
        }
    }
}
