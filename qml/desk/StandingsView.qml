pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Outflank
import Outflank.Models

ColumnLayout {
    id: view

    required property StandingsPage page
    property bool crosstable: false
    readonly property int roundsWidth: 100 * page.round - 4

    function takeFocus(): void {
        list.forceActiveFocus();
    }

    spacing: Theme.gap

    EmptyState {
        visible: view.page.published === 0
        title: qsTr("No standings yet")
        advice: qsTr("They appear with round 1 and follow every result as it is entered.")
    }

    RowLayout {
        visible: view.page.published > 0
        spacing: Theme.gap

        RoundPicker {
            text: qsTr("After round %1").arg(round)
            round: view.page.round
            last: view.page.published
            onAsked: wanted => view.page.round = wanted
        }

        Cell {
            text: view.page.caption
            font.weight: Font.Medium
            muted: true
        }

        Segments {
            options: [qsTr("Table"), qsTr("Crosstable")]
            chosen: view.crosstable ? 1 : 0
            onAsked: index => view.crosstable = index === 1
        }
    }

    ListPanel {
        visible: view.page.published > 0

        Item {
            Layout.fillWidth: true
            implicitHeight: head.implicitHeight

            HeadRow {
                id: head

                x: -list.contentX
                width: list.contentWidth

                Heading {
                    span: 36
                    figure: true
                    text: qsTr("Rank")
                }

                Heading {
                    share: 2
                    text: qsTr("Name")
                }

                Heading {
                    visible: !view.crosstable
                    text: qsTr("Country, club")
                }

                Heading {
                    span: 46
                    figure: true
                    text: qsTr("Points")
                }

                Heading {
                    span: 76
                    figure: true
                    text: view.page.tieBreakName
                }

                Heading {
                    span: 46
                    figure: true
                    text: qsTr("Discs")
                }

                Row {
                    visible: view.crosstable
                    Layout.preferredWidth: view.roundsWidth
                    spacing: 4

                    Repeater {
                        model: view.page.round

                        Heading {
                            required property int index

                            width: 96
                            horizontalAlignment: Text.AlignHCenter
                            text: qsTr("Round %1").arg(index + 1)
                        }
                    }
                }
            }
        }

        Rows {
            id: list

            model: view.page.rows
            contentWidth: Math.max(width, view.crosstable ? 480 + view.roundsWidth : 0)
            flickableDirection: Flickable.AutoFlickIfNeeded
            onContentWidthChanged: contentX = 0
            Keys.onLeftPressed: contentX = Math.max(0, contentX - 160)
            Keys.onRightPressed: contentX = Math.min(contentWidth - width, contentX + 160)

            ScrollBar.horizontal: ScrollBar {
                policy: list.contentWidth > list.width ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
            }

            delegate: ListRow {
                id: row

                required property int rank
                required property string name
                required property string country
                required property string club
                required property string points
                required property string tieBreak
                required property int discs
                required property bool withdrawn
                required property var cells

                height: 29
                Accessible.name: name
                onClicked: activated()
                onActivated: {
                    view.page.showCard(index);
                    card.open();
                }

                Cell {
                    span: 36
                    figure: true
                    strong: true
                    text: row.rank
                }

                Cell {
                    share: 2
                    text: row.withdrawn ? qsTr("%1 (withdrawn)").arg(row.name) : row.name
                    muted: row.withdrawn
                    font.weight: Font.Medium
                }

                Cell {
                    visible: !view.crosstable
                    muted: true
                    text: Phrases.joined(row.country, ", ", row.club)
                }

                Cell {
                    span: 46
                    figure: true
                    strong: true
                    text: row.points
                }

                Cell {
                    span: 76
                    figure: true
                    text: row.tieBreak
                }

                Cell {
                    span: 46
                    figure: true
                    text: row.discs
                }

                Row {
                    visible: view.crosstable
                    Layout.preferredWidth: view.roundsWidth
                    spacing: 4

                    Repeater {
                        model: view.crosstable ? row.cells : []

                        CrossCell {
                            required property var modelData

                            cell: modelData
                        }
                    }
                }
            }
        }
    }

    Hint {
        visible: view.page.published > 0
        text: view.crosstable ? qsTr("Each round shows the colour, the result with the opponent’s rank, and own discs (f: a no-show).") : qsTr("Choose a player to see how their quotient adds up, round by round.")
    }

    PlayerCardSheet {
        id: card

        card: view.page.card
    }
}
