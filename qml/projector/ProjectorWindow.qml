import QtQuick
import Outflank
import Outflank.Models

// For the wall. All type is sized by the window, so it fills any screen.
AppWindow {
    id: window

    required property Projector projector
    required property ReviewPage review
    readonly property int kind: projector.slide.kind
    readonly property real unit: Math.min(height / 13.6, width / 21)

    // Small enough to leave the desk in reach.
    width: 800
    height: 450
    minimumWidth: 640
    minimumHeight: 360
    color: Theme.stage
    title: qsTr("Projector – Outflank")
    follows: projector
    onClosing: projector.on = false
    Component.onCompleted: {
        projector.on = true;
        projector.screens.watch(window);
    }

    Connections {
        function onTurned(): void {
            cycle.restart();
        }

        target: window.projector
    }

    Timer {
        id: cycle

        interval: 10000
        repeat: true
        running: true
        onTriggered: window.projector.advance()
    }

    Shortcut {
        sequences: ["Left", "PgUp"]
        onActivated: window.kind === Slides.Review ? window.review.replay.stepBack() : window.projector.step(-1)
    }

    Shortcut {
        sequences: ["Right", "PgDown"]
        onActivated: window.kind === Slides.Review ? window.review.replay.stepForward() : window.projector.step(1)
    }

    Shortcut {
        sequence: "Esc"
        onActivated: window.projector.screens.chosen = 0
    }

    BoardSlide {
        anchors.fill: parent
        anchors.margins: 0.35 * window.unit
        visible: window.kind === Slides.Board
        projector: window.projector
        unit: window.unit
    }

    ReviewSlide {
        anchors.fill: parent
        anchors.margins: 0.35 * window.unit
        visible: window.kind === Slides.Review
        page: window.review
    }

    Column {
        anchors.centerIn: parent
        visible: window.kind === Slides.Empty
        width: window.width - 2 * window.unit
        spacing: window.unit / 2

        Logo {
            anchors.horizontalCenter: parent.horizontalCenter
            size: 1.2 * window.unit
        }

        WallText {
            width: parent.width
            height: 4 * window.unit
            text: window.projector.event
            mayWrap: true
            size: 1.8 * window.unit
            strong: true
            horizontalAlignment: Text.AlignHCenter
        }

        WallText {
            width: parent.width
            text: window.projector.title
            size: 0.8 * window.unit
            color: Theme.accent
            horizontalAlignment: Text.AlignHCenter
        }
    }

    Item {
        id: page

        anchors.fill: parent
        anchors.margins: 0.25 * window.unit
        anchors.leftMargin: 0.6 * window.unit
        anchors.rightMargin: 0.6 * window.unit
        visible: window.kind !== Slides.Board && window.kind !== Slides.Review

        TextMetrics {
            id: wholeTitle

            font: heading.font
            text: heading.text
        }

        WallText {
            id: heading

            visible: window.kind !== Slides.Empty
            width: Math.min(wholeTitle.advanceWidth + 0.2 * window.unit, 0.66 * page.width)
            height: 1.5 * window.unit
            text: window.projector.title
            size: window.unit
            strong: true
            color: Theme.accent
        }

        WallText {
            visible: heading.visible
            x: heading.width + window.unit / 2
            width: page.width - x
            height: heading.height
            text: window.projector.event
            size: 0.62 * window.unit
            color: Theme.lightMuted
            horizontalAlignment: Text.AlignRight
        }

        Item {
            anchors.fill: parent
            anchors.topMargin: heading.height
            anchors.bottomMargin: foot.height

            TableSlide {
                anchors.fill: parent
                visible: slide.lines.count > 0
                slide: window.projector.slide
                unit: window.unit
            }

            BracketSlide {
                anchors.fill: parent
                slide: window.projector.slide
                unit: window.unit
            }

            PodiumSlide {
                anchors.fill: parent
                slide: window.projector.slide
                unit: window.unit
            }
        }

        WallText {
            id: foot

            anchors.bottom: parent.bottom
            width: page.width
            height: (text === "" ? 0.3 : 0.8) * window.unit
            text: TextJoiner.joined(window.projector.slide.note, "    ", window.projector.livePage === "" ? "" : qsTr("On your phone: %1").arg(window.projector.livePage))
            size: 0.48 * window.unit
            color: Theme.lightMuted
            horizontalAlignment: Text.AlignRight
        }
    }

    MouseArea {
        id: slides

        property point pointer: Qt.point(-1, -1)

        anchors.fill: parent
        focus: true
        hoverEnabled: true
        cursorShape: controls.opacity > 0 ? Qt.ArrowCursor : Qt.BlankCursor
        // Newer Qt also reports a pointer that lies still, whenever the picture changes.
        onPositionChanged: mouse => {
            if (slides.pointer.x >= 0 && (mouse.x !== slides.pointer.x || mouse.y !== slides.pointer.y)) {
                pointerMoved.restart();
            }
            slides.pointer = Qt.point(mouse.x, mouse.y);
        }
        onPressed: {
            pointerMoved.restart();
            slides.forceActiveFocus();
        }
        Keys.onSpacePressed: window.projector.held = !window.projector.held
    }

    Timer {
        id: pointerMoved

        interval: 4000
    }

    FocusScope {
        id: controls

        anchors.bottom: parent.bottom
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.margins: Theme.gap
        width: Math.min(window.width - 2 * Theme.gap, 960)
        height: panel.height
        opacity: pointerMoved.running || hover.hovered || activeFocus ? 1 : 0

        HoverHandler {
            id: hover
        }

        ProjectorControls {
            id: panel

            width: controls.width
            projector: window.projector
            focusPolicy: Qt.TabFocus
        }
    }
}
