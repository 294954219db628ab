pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Outflank
import Outflank.Models

SpacedColumn {
    id: view

    required property Desk desk
    readonly property StandingsPage page: desk.standings
    readonly property FinalsPage finals: desk.finals
    property bool wantsRanking: true
    property int tab: 0
    readonly property bool teamsLead: page.teamsLead
    readonly property int firstTab: page.hasFinalRanking ? 1 : 0
    readonly property bool showsRanking: page.hasFinalRanking && (wantsRanking || page.published === 0)
    readonly property bool showsTable: page.published > 0 && !showsRanking && !showsTeams
    readonly property bool crosstable: tab === 1
    readonly property bool showsTeams: tab === 2 && page.teams.count > 0 && page.published > 0 && !showsRanking
    // The rounds scroll sideways on their own, so that ranks and names stay in view.
    // They get whatever width the names leave.
    readonly property int roundWidth: Math.max(104, Math.min(160, (width - 360) / Math.max(1, page.round) - 4))
    readonly property int allRoundsWidth: (roundWidth + 4) * page.round - 4
    readonly property int roundsWidth: Math.min(allRoundsWidth, width - 330)
    readonly property int roundsOffset: Math.min(rounds.position * allRoundsWidth, allRoundsWidth - roundsWidth)

    function takeFocus(): void {
        if (showsRanking) {
            ranking.takeFocus();
        } else {
            (showsTeams ? teams : list).takeFocus();
        }
    }

    function tabNames(): var {
        const teamsTab = page.teams.count > 0 ? [qsTr("Teams")] : [];
        if (page.hasFinalRanking) {
            return [qsTr("Final ranking"), qsTr("Main stage"), qsTr("Crosstable"), ...teamsTab];
        }
        return [teamsLead ? qsTr("Players") : qsTr("Table"), qsTr("Crosstable"), ...teamsTab];
    }

    onCrosstableChanged: page.setCrosstable(crosstable)
    onTeamsLeadChanged: tab = teamsLead ? 2 : 0
    Component.onCompleted: tab = teamsLead ? 2 : 0

    EmptyState {
        visible: view.page.published === 0 && !view.showsRanking
        title: qsTr("No standings yet")
        advice: qsTr("They appear with the first round and follow every result as it is entered.")
    }

    SpacedRow {
        visible: view.page.published > 0

        RoundPicker {
            visible: !view.showsRanking
            text: qsTr("After round %1").arg(round)
            round: view.page.round
            last: view.page.published
            onAsked: wanted => view.page.round = wanted
        }

        Cell {
            text: view.showsRanking ? view.finals.titles : view.page.caption
            font.weight: Font.Medium
            muted: true
        }

        CopyResultsButton {
            visible: view.page.showsMargins
            flat: true
            desk: view.desk
        }

        Segments {
            options: view.tabNames()
            chosen: view.showsRanking ? 0 : view.firstTab + (view.tab === 2 && !view.showsTeams ? 0 : view.tab)
            onAsked: index => {
                view.wantsRanking = index < view.firstTab || !view.page.hasFinalRanking;
                view.tab = Math.max(0, index - view.firstTab);
                view.takeFocus();
            }
        }
    }

    RankingTable {
        id: ranking

        visible: view.showsRanking
        page: view.finals
    }

    Banner {
        text: view.showsTeams && view.page.teamRule !== "" ? qsTr("%1. To change that, see Settings, Players who count.").arg(view.page.teamRule) : ""
    }

    TextTableView {
        id: teams

        visible: view.showsTeams
        table: view.page.teams
        rowHeight: 42
    }

    TextTableView {
        id: list

        visible: view.showsTable
        table: view.page.rows
        Keys.onLeftPressed: rounds.decrease()
        Keys.onRightPressed: rounds.increase()

        headItems: Strip {
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter

            Repeater {
                model: view.page.round

                Heading {
                    required property int index

                    width: view.roundWidth
                    height: 26
                    horizontalAlignment: Text.AlignHCenter
                    text: qsTr("Round %1").arg(index + 1)
                }
            }
        }

        delegate: TextRow {
            id: row

            required property int key
            required property list<string> outcomes
            required property list<string> details
            required property list<int> sides
            required property list<int> halfPoints
            required heading

            height: 29 + headingHeight
            table: view.page.rows
            onClicked: activated()
            onActivated: {
                view.page.showCard(key);
                card.open();
            }

            Strip {
                Repeater {
                    model: view.crosstable ? row.outcomes.length : 0

                    CrossCell {
                        required property int index

                        implicitWidth: view.roundWidth
                        outcome: row.outcomes[index] ?? ""
                        detail: row.details[index] ?? ""
                        side: row.sides[index] ?? Sides.Neither
                        halfPoints: row.halfPoints[index] ?? -1
                    }
                }
            }
        }

        ScrollBar {
            id: rounds

            Layout.alignment: Qt.AlignRight
            Layout.rightMargin: Theme.gap + 4
            Layout.preferredWidth: view.roundsWidth
            visible: view.crosstable && size < 1
            orientation: Qt.Horizontal
            policy: ScrollBar.AlwaysOn
            size: view.roundsWidth / view.allRoundsWidth
            stepSize: (view.roundWidth + 4) / view.allRoundsWidth
        }
    }

    Hint {
        visible: view.showsTable
        text: TextJoiner.joined(view.page.lotsNote, " · ", view.crosstable ? view.page.showsMargins ? qsTr("Each round shows the result with the opponent’s rank, and the margin (f: a no-show).") : qsTr("Each round shows the colour, the result with the opponent’s rank, and own discs (f: a no-show).") : qsTr("Choose a player to see their games, round by round."))
    }

    SheetOnDemand {
        id: card

        owner: view

        PlayerCardSheet {
            card: view.page.card
        }
    }

    component Strip: Item {
        default property alias cells: line.data

        visible: view.crosstable
        implicitWidth: view.roundsWidth
        implicitHeight: 26
        clip: true

        Row {
            id: line

            x: -view.roundsOffset
            spacing: 4
        }
    }
}
