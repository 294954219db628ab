import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

// A game in play with its evaluation. It always opens as a window on the desk's screen, never by itself on the hall's.
AppWindow {
    id: window

    required property Commentary commentary
    readonly property Projector projector: commentary.projector
    readonly property bool hasBoard: projector.slide.kind === Slides.Board

    width: 960
    height: 640
    minimumWidth: 800
    minimumHeight: 520
    color: Theme.stage
    title: qsTr("Commentary – Outflank")
    follows: projector
    onClosing: projector.on = false
    Component.onCompleted: projector.on = true

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        spacing: 8

        Item {
            id: room

            Layout.fillWidth: true
            Layout.fillHeight: true

            BoardSlide {
                anchors.fill: parent
                visible: window.hasBoard
                projector: window.projector
                unit: room.height / 13
                bestMove: window.commentary.bestMove
            }

            WallText {
                anchors.fill: parent
                visible: !window.hasBoard
                text: window.projector.title
                size: room.height / 16
                horizontalAlignment: Text.AlignHCenter
            }
        }

        WallText {
            objectName: "evaluation"
            Layout.fillWidth: true
            Layout.preferredHeight: window.height * 0.08
            text: window.commentary.value
            size: window.height * 0.055
            strong: true
            color: Theme.accent
            horizontalAlignment: Text.AlignHCenter
        }

        Banner {
            text: qsTr("Keep this where no player can see it.")

            Choice {
                label: qsTr("Featured board")
                model: window.projector.boardNames
                chosen: window.projector.featured
                onAsked: index => window.projector.featured = index
            }

            AppButton {
                enabled: address.text !== ""
                text: qsTr("Copy the overlay’s address")
                onClicked: {
                    address.selectAll();
                    address.copy();
                }
            }
        }
    }

    TextInput {
        id: address

        visible: false
        text: window.commentary.overlayAddress
    }
}
