pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

AppWindow {
    id: window

    required property Desk desk
    property ProjectorWindow projector: null
    property CommentaryWindow commentary: null
    readonly property bool isOnGames: desk.page === Desk.Rounds || desk.page === Desk.Finals

    // Null while no event is open.
    function shownPage(): var {
        return desk.workspace.open ? (pages.children[desk.page] as OnDemand).made() : null;
    }

    function focusPage(): void {
        // The next slip is looked up whatever the division on show has reached.
        if (desk.rounds.keepsLookingUp && !isOnGames) {
            desk.page = Desk.Rounds;
        }
        shownPage()?.takeFocus();
    }

    function showProjector(): void {
        if (projector) {
            projector.bringForward();
        } else {
            projector = projectorWindow.createObject(window);
        }
    }

    function showCommentary(): void {
        if (commentary) {
            commentary.raise();
        } else {
            commentary = commentaryWindow.createObject(window);
        }
    }

    // The frame and the title bar need room too.
    width: Math.min(1280, Math.max(minimumWidth, Screen.desktopAvailableWidth - 8))
    height: Math.min(720, Math.max(minimumHeight, Screen.desktopAvailableHeight - 40))
    minimumWidth: 1200
    minimumHeight: 650
    preferences: desk.preferences
    title: desk.workspace.open ? qsTr("%1 – Outflank").arg(desk.name) : qsTr("Outflank")
    onClosing: request => {
        request.accepted = desk.clocks.closeAll();
        if (request.accepted) {
            projector?.close();
            commentary?.close();
        }
    }
    onActiveChanged: {
        if (active) {
            desk.workspace.poll();
        }
    }
    Component.onCompleted: focusPage()

    StartScreen {
        anchors.fill: parent
        visible: !window.desk.workspace.open
        focus: visible
        desk: window.desk
        onOpenAsked: files.askForEvent()
        onSeasonAsked: season.open()
    }

    RowLayout {
        anchors.fill: parent
        visible: window.desk.workspace.open
        spacing: 0

        Rail {
            Layout.fillHeight: true
            desk: window.desk
            onFileMenuAsked: below => files.showMenu(below)
            onKeysAsked: keysSheet.open()
            onPublishingAsked: publishSheet.open()
            onDivisionsAsked: divisionsSheet.open()
            onSeasonAsked: season.open()
        }

        ColumnLayout {
            spacing: 0

            SpacedColumn {
                Layout.margins: Theme.margin
                Layout.topMargin: 14
                Layout.bottomMargin: Theme.gap

                DeskHeader {
                    id: header

                    Layout.bottomMargin: 2
                    desk: window.desk
                }

                DivisionBar {
                    Layout.fillHeight: false
                    divisions: window.desk.divisions
                    onLeaving: {
                        // What is being typed belongs to the division on show, and leaving its field stores it.
                        const isLookingUp = window.isOnGames && window.shownPage().isLookingUp;
                        forceActiveFocus();
                        window.desk.rounds.keepsLookingUp = isLookingUp;
                        if (isLookingUp) {
                            window.focusPage();
                        }
                    }
                }

                StorageBanner {
                    desk: window.desk
                }

                StackLayout {
                    id: pages

                    currentIndex: window.desk.page

                    OnDemand {
                        PlayersView {
                            desk: window.desk
                            onListAsked: files.askForList()
                            onFederationListAsked: files.askForFederationList()
                        }
                    }

                    OnDemand {
                        RoundsView {
                            desk: window.desk
                            onRoundComplete: header.focusNextStep()
                        }
                    }

                    OnDemand {
                        StandingsView {
                            desk: window.desk
                        }
                    }

                    OnDemand {
                        FinalsView {
                            desk: window.desk
                            onDecided: header.focusNextStep()
                        }
                    }

                    OnDemand {
                        HallView {
                            desk: window.desk
                            onProjectorAsked: window.showProjector()
                            onCommentaryAsked: window.showCommentary()
                        }
                    }

                    OnDemand {
                        PrizesView {
                            desk: window.desk
                        }
                    }

                    OnDemand {
                        JournalView {
                            page: window.desk.journal
                        }
                    }

                    OnDemand {
                        SettingsView {
                            page: window.desk.settings
                            preferences: window.preferences
                            several: window.desk.workspace.severalDivisions
                        }
                    }

                    OnDemand {
                        ReviewView {
                            page: window.desk.review
                            onProjectorAsked: window.projector ?? window.showProjector()
                            onReportsAsked: window.desk.print()
                        }
                    }
                }

                // Below the page, so that nothing moves under the director's pointer when it appears.
                ActionBanner {
                    text: window.desk.page === Desk.InTheHall ? "" : window.desk.hall.alert
                    action: qsTr("Go to the hall")
                    takesFocus: false
                    onActed: window.desk.page = Desk.InTheHall
                }

                ActionBanner {
                    text: window.desk.publishing.alert
                    action: qsTr("Go to publishing")
                    takesFocus: false
                    onActed: publishSheet.open()
                }
            }

            StatusLine {
                Layout.fillWidth: true
                workspace: window.desk.workspace
            }
        }
    }

    Connections {
        function onPageChanged(): void {
            refocus.restart();
        }

        target: window.desk
    }

    Connections {
        function onFoundInRounds(): void {
            window.desk.page = Desk.Rounds;
            window.focusPage();
        }

        function onFoundInFinals(gameId: real): void {
            window.desk.finals.showGame(gameId);
            window.desk.page = Desk.Finals;
            window.shownPage().wantsRanking = false;
            window.focusPage();
        }

        target: window.desk.rounds
    }

    Connections {
        function onOpened(table: Table): void {
            tableWindow.createObject(window, {
                "table": table
            });
        }

        target: window.desk.clocks
    }

    SeasonSheet {
        id: season

        page: window.desk.season
    }

    PublishSheet {
        id: publishSheet

        page: window.desk.publishing
    }

    KeysSheet {
        id: keysSheet
    }

    DivisionsSheet {
        id: divisionsSheet

        desk: window.desk
    }

    Shortcut {
        sequence: "F1"
        onActivated: keysSheet.open()
    }

    BackupSheet {
        page: window.desk.backups
        workspace: window.desk.workspace
    }

    WaitSheet {
        workspace: window.desk.workspace
    }

    Later {
        id: refocus

        onTriggered: window.focusPage()
    }

    Component {
        id: tableWindow

        TableWindow {
            id: clock

            transientParent: null
            onClosing: clock.destroy()
            Component.onDestruction: window.desk.clocks.release(table)
        }
    }

    Component {
        id: projectorWindow

        ProjectorWindow {
            id: wall

            transientParent: null
            preferences: window.preferences
            projector: window.desk.hall.projector
            review: window.desk.review
            onClosing: wall.destroy()
        }
    }

    Component {
        id: commentaryWindow

        CommentaryWindow {
            id: booth

            transientParent: null
            preferences: window.preferences
            commentary: window.desk.hall.commentary
            onClosing: booth.destroy()
        }
    }

    FileMenu {
        id: files

        desk: window.desk
    }

    FileDrop {
        anchors.fill: parent
        desk: window.desk
    }
}
