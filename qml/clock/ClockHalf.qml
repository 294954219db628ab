import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

// One player's half. All of it is the button, and it acts on touch-down.
Item {
    id: half

    required property Seat seat
    required property color discColour
    // The running side is bright and framed and the idle one dark, so hue alone never tells them apart.
    readonly property bool lit: seat.running && !seat.flagDown
    readonly property color litColour: seat.low ? Theme.accent : Theme.lit
    // Beside the board only the digits light up, so that nothing glares next to it.
    readonly property bool tall: height > 1.6 * width
    readonly property color ink: lit && !tall ? Theme.litText : Theme.light
    // A low, wide half has its words beside the digits instead of above and below them.
    readonly property bool flat: width > 2.8 * height
    readonly property int unit: Math.max(14, Math.min(30, width / (flat ? 30 : 13), height / (flat ? 6 : 7)))
    readonly property int wordsWidth: (flat ? 0.42 * width : width) - 2 * unit

    signal touched

    objectName: seat.side === Sides.Black ? "blackHalf" : "whiteHalf"
    Accessible.role: Accessible.Button
    Accessible.name: qsTr("%1’s clock").arg(seat.colourName)
    Accessible.onPressAction: touched()

    Rectangle {
        anchors.fill: parent
        anchors.margins: 4
        radius: 12
        color: half.seat.flagDown ? Theme.flag : half.lit && !half.tall ? half.litColour : Theme.stageCard
        border.width: half.seat.running ? Math.max(5, half.unit / 3) : 0
        border.color: half.seat.low ? Theme.light : Theme.accent

        Rectangle {
            anchors.centerIn: parent
            visible: half.lit && half.tall
            width: parent.width - 2 * parent.border.width
            height: face.size * face.stretch * 1.25
            color: half.litColour
        }
    }

    RowLayout {
        x: half.unit + (half.wordsWidth - width) / 2
        y: half.unit * 0.9
        width: Math.min(implicitWidth, half.wordsWidth)
        spacing: half.unit / 2

        Disc {
            side: half.seat.disc
            implicitWidth: half.unit * 1.3
            color: half.discColour
            border.width: 2
        }

        PlainText {
            Layout.fillWidth: true
            text: half.seat.name
            size: half.unit
            strong: true
            color: half.ink
            wrapMode: Text.Wrap
            maximumLineCount: 2
            elide: Text.ElideRight
        }
    }

    PlainText {
        id: face

        readonly property real room: half.height - (half.flat ? 1 : 5) * half.unit
        // Where the width limits the digits, they grow taller, to be read from further away.
        readonly property real stretch: Math.max(1, Math.min(1.45, 0.8 * room / size))

        objectName: "face"
        anchors.verticalCenter: parent.verticalCenter
        x: half.flat ? half.wordsWidth + half.unit : 0
        width: half.width - x
        height: size
        horizontalAlignment: Text.AlignHCenter
        elide: Text.ElideNone
        text: half.seat.face
        // Sized for five characters, so that the digits keep their size as the time runs down.
        size: Math.max(10, Math.min(room, (width - 1.6 * half.unit) / (0.53 * Math.max(5, text.length))))
        font.weight: half.seat.running ? Font.Bold : Font.Medium
        color: half.lit ? Theme.litText : Theme.light

        transform: Scale {
            origin.y: face.height / 2
            yScale: face.stretch
        }
    }

    PlainText {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: half.unit * 0.9
        x: half.unit
        width: half.wordsWidth
        text: TextJoiner.joined(half.seat.status, "  ·  ", half.seat.bonus)
        size: half.unit * 0.85
        color: half.ink
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }

    MultiPointTouchArea {
        anchors.fill: parent
        onPressed: half.touched()
    }
}
