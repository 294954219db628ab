import QtQuick

DeskTest {
    function standings() {
        goTo("Standings");
        click(program.standings.hasFinalRanking ? "Main stage" : "Table");
        return rows().map(row => row[1]);
    }

    function firstNameOn(projector) {
        return projector.slide.lines.data(projector.slide.lines.index(0, 0), Qt.UserRole)[1];
    }

    function test_importedFinalsNameTheChampion() {
        launchDesk();
        program.openUrl(harness.file("cup.ELO", "%Round 1\n1>4 2>3\n%Round 2\n1>3 2>4\n%Round 3\n1>2 3>4\n%Semis\n1<4 2>3\n%3/4\n3>1\n%Final\n4>2\n"));
        goTo("Finals");
        expectText("Champion: Player 4");
        expectText("The final ranking below follows them");
        picture("finals-imported");
    }

    function test_fromSwissThroughABestOfThreeFinalToThePrizeList() {
        launchDesk();
        choose("Kind of event", "National championship");
        click("Name of the event");
        enter("Nationals");
        program.players.importList(harness.file("list.csv", "name,born\nAda,2013\nBo,\nCy,\nDi,\nEd,\nFay,\nGus,\nHal,"));
        click("Add the players");
        click("Check in everyone");
        goTo("Settings");
        fillIn("Rounds", "1");
        click("Ranking and finals");
        choose("Tie-break 2", "Buchholz");
        picture("settings-ranking");
        click("Pairing");
        picture("settings-pairing");
        goTo("Prizes");
        click("Add a category");
        fillIn("Name", "Juniors");
        fillIn("Age up to", "25");
        picture("category");
        click("Close");
        goTo("Finals");
        picture("finals-waiting");

        pairAndPublish(1);
        ["60", "50", "40", "="].forEach(enter);
        const order = standings();
        click("Go to the finals");
        expectText(order[3] + ", the higher seed, takes either a colour or the win on a draw.");
        picture("play-off");
        click("Takes the win on a draw (D)");
        program.settings.set("name", "National"); // any other news leaves the choice where it is
        expectText(order[4] + " picks the colour");
        click("Takes Black (B)");
        enter("=");

        // Each semi-final goes 2-0 to the higher seed, from the keys alone.
        for (const seed of [0, 1]) {
            expectText(order[seed] + ", the higher seed, picks the colour for game 1.");
            type("b");
            settle();
            ["40", "20"].forEach(enter);
        }
        click("Takes White (W)");
        enter("50");
        click("Takes Black (B)");
        type("c");
        openedClock();
        compare([front.table.black.name, front.table.black.face], [order[0], "40:00"]);
        click("Start");
        click("Pause");
        click("Game over: enter the count");
        enter("30");
        confirmBoth();
        closeClock();
        goTo("Players");
        goTo("Finals");
        enter("=");
        expectText(order[1] + ", ahead on discs, picks the colour for game 3.");
        picture("bracket");
        click("Takes White (W)");
        enter("47");
        expectText(order[0] + " wins on discs, 109–83");
        expectText("Champion: " + order[0]);
        click("Final ranking");
        compare(rows().map(row => row[1]).slice(0, 5), [order[0], order[1], order[3], order[2], order[4]]);
        picture("ranking");

        click("Finish the event");
        picture("prizes");
        compare(rowsOf(program.prizes.prizes).map(row => texts(row)), [["Overall", "1", order[0]], ["2", order[1]], ["3", order[3]], ["Juniors", "1", "Ada"]]);
        click("Add a category");
        expectText("finished and locked");
        click("Reopen…");
        enter("A protest");
        goTo("Journal");
        picture("journal");
        compare(rows()[0].slice(1), ["Director", "Reopened the event", "A protest"]);
        compare(standings(), order);
    }

    function test_aColourKeyAfterAClocksResultChoosesAndTheChampionLeads() {
        newEvent(["Ada", "Bo", "Cy", "Di"]);
        for (const [key, value] of [["rounds", "1"], ["finals", "2"], ["best-of-three", "yes"], ["third-place", "no"]]) {
            program.settings.set(key, value);
        }
        pairAndPublish(1);
        ["40", "40"].forEach(enter);
        const order = standings();
        compare(rows().map(row => row[0]), ["*1", "*2", "*3", "*4"]);
        expectText("lots decided the order");
        picture("standings-lots");
        click("Go to the finals");
        click("Takes Black (B)");
        enter("33");
        type("c");
        openedClock();
        click("Start");
        click("Pause");
        click("Game over: enter the count");
        enter("50");
        confirmBoth();
        closeClock();
        expectText("picks the colour for game 3");
        type("b");
        settle();
        compare(sql("SELECT black_discs FROM game WHERE part = 'finals' ORDER BY round"), "33\n50\n");
        verify(shows("50–14"));
        enter("40");
        goTo("Players");
        goTo("Standings");
        click("Final ranking");
        compare(rows().map(row => row.slice(0, 2)), [["1", order[1]], ["2", order[0]], ["*3", order[2]], ["*4", order[3]]]);
        picture("standings-ranking");
        const projector = program.hall.projector;
        projector.on = true;
        compare(projector.title, "Podium");
        projector.step(3);
        compare([projector.title, firstNameOn(projector)], ["Final ranking", order[1]]);
        projector.step(1);
        compare([projector.title, firstNameOn(projector)], ["Main stage after round 1", order[0]]);
    }

    function test_aClubMatchSaysHowManyCount() {
        launchDesk();
        enter("Match");
        program.players.importList(harness.file("list.csv", "name,club\nAda,Kobe\nBo,Kobe\nCy,Kobe\nDi,Kobe\nEd,Nara\nFay,Nara\nGus,Nara\nHal,Nara"));
        click("Add the players");
        click("Check in everyone");
        program.settings.set("teams", "club");
        program.settings.set("clubs-apart", "yes");
        pairAndPublish(1);
        ["=", "=", "=", "="].forEach(enter);
        goTo("Standings");
        click("Teams");
        expectText("Only the best 3 players of each team count");
        compare(rows().map(row => [row[2], row[4], row[5]]), [["1½", "2", "Level: lots decided"], ["1½", "2", "Level: lots decided"]]);
        picture("teams");
        goTo("Prizes");
        picture("prizes-level");
    }

    function test_aDraftIsChangedByHandAndExplained() {
        newEvent(["Ada", "Bo", "Cy", "Di", "Ed", "Fay", "Gus"]);
        click("Edit");
        fillIn("Always at table", "3");
        choose("Add or remove a player", "Bo");
        picture("player-sheet");
        click("Close");
        click("Pair round 1");
        const first = rows()[0].slice(0, 5);
        type("xp");
        expectText("Released");
        compare(rows()[0].slice(0, 5), first);
        click("Change who plays whom");
        choose("A player", "Gus");
        click("Give the bye to Gus");
        choose("A player", "Ada");
        choose("Another player", "Bo");
        click("Make them play");
        expectText("Your changes add 3,000,000");
        picture("overrides");
        const before = rows()[2];
        click("Swap colours", 2);
        verify(rows()[2].indexOf("Ada") !== before.indexOf("Ada"));
        click("Why?", 2);
        click("Show the figures behind it");
        expectText("They were to be kept apart");
        picture("why");
        click("Close");
        click("Publish round 1");
        expectText("Bye, set by the director: Gus");
        verify(["3", "Ada", "Bo", "Set by the director"].every(text => rows()[2].includes(text)));
    }

    function test_aCorrectionIsPreviewedAndTheCrosstableFollows() {
        newEvent(["Ada", "Bo", "Cy", "Di"]);
        click("Pair round 1");
        click("Switch to it");
        click("Publish round 1");
        expectText("Round robin");
        const loser = rows()[0][3];
        ["60", "40"].forEach(enter);
        pairAndPublish(2);
        click("Previous round");
        enter("4");
        expectText("up from 4 to 1");
        picture("correction");
        compare(results(1)[0], "black|board|60|4");
        enter("Slip reversed");
        compare(results(1)[0], "white|board|4|60");
        compare(standings()[0], loser);
        click("Crosstable");
        verify(rows()[3].includes("lost #1"));
        goTo("Journal");
        compare(rows()[0][1], "Director");
        compare(rows()[0].slice(3), ["60–4", "4–60", "Slip reversed"]);
    }

    function test_aNewCategoryIsNamedByTyping() {
        newEvent(["Ada", "Bo"]);
        goTo("Prizes");
        for (const name of ["Juniors", "Veterans"]) {
            click("Add a category");
            type(name);
            keyClick(Qt.Key_Escape);
        }
        compare(rows().map(row => row[0]), ["Overall", "Juniors", "Veterans"]);
    }

    function test_nextWeekIsAFewTicksAndTheSeasonAddsUp() {
        newEvent(["Ada", "Bo"]);
        pairAndPublish(1);
        enter("=");
        quit();
        newEvent([]);
        click("From the roster…");
        click("Ada");
        picture("roster");
        click("Bo");
        click("Close");
        pairAndPublish(1);
        enter("=");
        click("The season");
        picture("season");
        const season = () => rowsOf(program.season.table).map(row => texts(row).join(" "));
        compare(season(), ["1 Ada 2 1 64", "1 Bo 2 1 64"]);
        expectText("0 – 2 – 0");
        click("Club night");
        compare(season(), ["1 Ada 1 ½ 32", "1 Bo 1 ½ 32"]);
    }

    name: "Championship"
}
