import QtQuick

// Every screen in every language, at 1280x720. Controls are found by their English names.
DeskTest {
    readonly property var codes: ["en", "ko", "ja", "fr"]
    property string language
    property var faults: []

    function press(context, english, nth) {
        click(qsTranslate(context, english), nth);
    }

    function look(screen) {
        settle();
        harness.screenFaults(front).forEach(fault => faults.push(screen + ": " + fault));
        harness.screenshot(front, language + "-" + screen);
    }

    function lookAndClose(screen) {
        look(screen);
        keyClick(Qt.Key_Escape);
    }

    function speak(preferences, data) {
        language = data.tag;
        faults = [];
        preferences.language = codes.indexOf(data.tag) + 1;
        preferences.dark = data.dark;
    }

    function expectNoFaults() {
        faults.forEach(fault => console.log(fault));
        compare(faults.length, 0);
        compare(harness.untranslated(), []);
    }

    function languages() {
        return codes.map(code => ({
                    "tag": code,
                    "dark": code === "ja"
                }));
    }

    // The window's own button is not seeded.
    function simulate() {
        compare(harness.cli(["simulate", program.workspace.path, "--seed", "1"]), 0);
        program.workspace.poll();
    }

    function tourPlayers() {
        goTo("Players");
        look("players");
        type("an");
        look("search");
        keyClick(Qt.Key_Escape);
        press("PlayerRow", "Edit");
        lookAndClose("player");
        press("PlayersView", "From the roster…");
        lookAndClose("roster");
        press("PlayerRow", "Withdraw", 1);
        lookAndClose("leaver");
        program.players.importList(harness.file("list.csv", "name,country,rating\nAda Roy,FRA,1500\n김민수,KOR,"));
        lookAndClose("entries");
    }

    function tourRounds() {
        goTo("Rounds");
        look("rounds");
        for (const [key, screen] of [["m", "menu"], ["e", "correction"], ["g", "record"], ["?", "why"]]) {
            goTo("Rounds");
            type(key);
            lookAndClose(screen);
        }
        press("RoundsView", "By name");
        look("by-name");
        press("RoundsView", "By table");
        simulate();
        program.takeNextStep();
        look("draft");
        press("DraftBar", "Change who plays whom");
        look("changes");
        for (let step = 0; step < 3; ++step) {
            program.takeNextStep();
            simulate();
        }
    }

    function tourResults() {
        goTo("Standings");
        look("standings");
        keyClick(Qt.Key_Return);
        lookAndClose("card");
        press("StandingsView", "Crosstable");
        look("crosstable");
        press("StandingsView", "Teams");
        look("teams");
        goTo("Finals");
        look("finals");
        type("b");
        look("finals-choice");
        goTo("Prizes");
        press("PrizesView", "Add a category");
        lookAndClose("category");
        look("prizes");
        goTo("Journal");
        look("journal");
    }

    function tourSettingsAndFiles() {
        goTo("Settings");
        look("settings");
        press("SettingsView", "Ranking and finals");
        look("settings-ranking");
        press("SettingsView", "Pairing");
        look("settings-pairing");
        press("Rail", "File ▾");
        lookAndClose("file-menu");
        keyClick(Qt.Key_F1);
        lookAndClose("keys");
        keyClick(Qt.Key_E, Qt.ControlModifier);
        look("export");
        program.exports.format = 5;
        lookAndClose("export-papp");
        goTo("Standings");
        keyClick(Qt.Key_P, Qt.ControlModifier);
        lookAndClose("print");
        program.backups.show();
        lookAndClose("backups");
        press("Rail", "The season");
        lookAndClose("season");
    }

    function openFormat(options) {
        const path = harness.divisionOf(12);
        compare(harness.cli(["configure", path, ...options]), 0);
        program.openPath(path);
        settle();
    }

    // Headings take their widths from a row, so each list is given one.
    function tourForms() {
        simulate();
        program.season.addEvent(harness.urlOf(program.workspace.path));
        press("Rail", "The season");
        verify(program.season.opponents.count > 0);
        lookAndClose("season-played");
        keyClick(Qt.Key_E, Qt.ControlModifier);
        lookAndClose("export-unnumbered");
        press("Rail", "Divisions…");
        lookAndClose("divisions");
        goTo("Players");
        press("PlayersView", "Fees…");
        press("FeesSheet", "Add a fee");
        lookAndClose("fees");
        look("players-fees");
    }

    function test_theOtherFormats_data() {
        return languages();
    }

    function test_theOtherFormats(data) {
        launchDesk();
        speak(program.preferences, data);
        openFormat(["--template", "all-japan"]);
        look("groups-refused");
        goTo("Settings");
        program.settings.set("groups", "3");
        program.settings.set("advance", "3");
        look("groups-settings");
        press("SettingsView", "Ranking and finals");
        look("groups-finals-settings");
        for (const step of [1, 2, 3]) {
            program.takeNextStep();
            program.takeNextStep();
            look("groups-round");
            simulate();
        }
        program.takeNextStep();
        look("groups-bracket");
        type("s");
        look("groups-bracket-seated");

        const league = harness.divisionOf(0);
        compare(harness.cli(["add-players", league, harness.pathOf(harness.file("teams.csv", "Name,Team\nAda Roy,Lyon\nBo Li,Lyon\nCy Orr,Nice\nDi Paz,Nice"))]), 0);
        compare(harness.cli(["configure", league, "--system", "team-round-robin"]), 0);
        program.openPath(league);
        program.takeNextStep();
        look("league-draft");
        press("RoundsView", "Line-ups…");
        lookAndClose("line-ups");
        program.takeNextStep();
        goTo("Standings");
        look("league-standings");
        tourForms();
        expectNoFaults();
    }

    function tourHall() {
        goTo("Hall");
        look("hall-off");
        program.hall.network = program.hall.networks.length - 1;
        compare(program.hall.networks[program.hall.network], qsTranslate("outflank::HallPage", "This computer only"));
        program.hall.port = "0";
        press("HallView", "Share in the hall");
        look("hall");
        press("HallView", "It does not connect…");
        lookAndClose("hall-help");
        click(qsTranslate("HallRow", "Details of table %1").arg(1));
        lookAndClose("hall-table");
        program.hall.phones.addAssistant("Yuki");
        program.hall.phones.setSelfService(true);
        press("HallView", "Phones…");
        program.hall.phones.showAssistant("Yuki");
        look("hall-assistants");
        press("PhonesSheet", "The players’ page");
        look("hall-players-page");
        press("PhonesSheet", "Known devices");
        lookAndClose("hall-known-devices");
        press("HallView", "Projector");
        activate(main.projector);
        look("projector");
        main.projector.close();
        activate(main);
    }

    function test_theDesk_data() {
        return languages();
    }

    function test_theDesk(data) {
        launchDesk();
        speak(program.preferences, data);
        look("start");
        press("StartScreen", "Practice event");
        tourPlayers();
        tourHall();
        tourRounds();
        tourResults();
        tourSettingsAndFiles();
        expectNoFaults();
    }

    function test_theTable_data() {
        return languages();
    }

    function test_theTable(data) {
        launchTable();
        main.width = 1280;
        main.height = 720;
        speak(program.table.preferences, data);
        look("table-ready");
        press("TableBar", "Join a desk…");
        lookAndClose("table-join");
        press("TableBar", "Set up…");
        press("RulesEditor", "Details");
        lookAndClose("table-setup");
        press("TableBar", "Board on screen");
        press("TableBar", "Start");
        playOnBoard("f5d6");
        wait(600);
        look("table-board");
        press("TableBar", "Pause");
        look("table-paused");
        press("PausePanel", "Display…");
        lookAndClose("table-display");
        press("PausePanel", "Arbiter…");
        for (const tab of ["Time", "Undo", "Foul", "No-show", "Score", "Restart"]) {
            press("ArbiterPanel", tab);
            look("table-arbiter-" + tab.toLowerCase());
        }
        keyClick(Qt.Key_Escape);
        click(qsTranslate("PausePanel", "%1 resigns").arg(program.table.black.colourName));
        look("table-resign");
        press("RulingFooter", "Record this");
        look("table-score");
        press("ScoreSheet", "Games…");
        lookAndClose("table-games");
        press("ScoreSheet", "New game");
        press("TableBar", "Clock only");
        press("TableBar", "Start");
        keyClick(Qt.Key_Space);
        press("PausePanel", "Game over: enter the count");
        enter("40");
        look("table-counted");
        expectNoFaults();
    }

    function everyPage() {
        return ["Players", "Rounds", "Standings", "Finals", "Hall", "Prizes", "Settings"].map(page => {
            goTo(page);
            return texts().filter(text => !text.includes("/tmp/"));
        });
    }

    function test_aSwitchLeavesNoWordOfTheLanguageBefore() {
        newEvent(["Zoé", "김민수", "Ada", "高梨", "Émile", "Bo"]);
        pairAndPublish(1);
        enter("40");
        const path = program.workspace.path;
        everyPage();
        choose("Language", "한국어");
        const switched = everyPage();
        goTo("Players");
        // Korean puts a Chinese character where its reading is.
        compare(rows().map(row => row[1]), ["高梨", "김민수", "Ada", "Bo", "Émile", "Zoé"]);
        quit();

        launchDesk();
        program.openPath(path);
        verify(shows("라운드"));
        everyPage().forEach((page, index) => compare(switched[index].sort().map(escape), page.sort().map(escape)));
    }

    function test_aSwitchLeavesAClockRunning() {
        newEvent(["Ada", "Bo"]);
        pairAndPublish(1);
        type("c");
        const clock = openedClock();
        click("Start");
        program.preferences.language = codes.indexOf("ja") + 1;
        harness.pass(5000);
        expectText("19:55");
        verify(clock.table.black.running);
        compare(texts().filter(text => /[A-Za-z]{4}/.test(text)), []);
    }

    function test_aGivenNameChecksItsBearerIn() {
        newEvent([]);
        program.players.importList(harness.file("list.csv", "name\n이서연\n高梨悠介"));
        click("Add the players");
        goTo("Players");
        ["서연", "悠介"].forEach(enter);
        compare(sql("SELECT name, checked_in FROM player"), "이서연|1\n高梨悠介|1");
    }

    function test_aCountMayHaveFullWidthDigits() {
        launchTable();
        click("Start");
        click("Pause or end");
        click("Game over: enter the count");
        enter("４０");
        expectText("Black wins 40–24");
    }

    function test_anEarlierRoundSaysSoAndLeadsBack() {
        launchDesk();
        click("Practice event");
        keyClick(Qt.Key_Left, Qt.AltModifier);
        click("Back to round 3");
        compare(program.rounds.round, 3);
    }

    function test_enterInTheMiddleOfASyllableKeepsIt() {
        launchDesk();
        harness.commitText("토요 대");
        harness.compose("회");
        keyClick(Qt.Key_Return);
        settle();
        harness.commitText("김민");
        harness.compose("수");
        keyClick(Qt.Key_Return);
        compare(sql("SELECT value, player.name FROM event_setting, player WHERE event_setting.name = 'name'"), "토요 대회|김민수");

        click("Edit");
        click("Club");
        harness.compose("京");
        keyClick(Qt.Key_Tab);
        compare(sql("SELECT club FROM player"), "京");
    }

    name: "Languages"
}
