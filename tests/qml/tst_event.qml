import QtQuick

DeskTest {
    function test_sevenPlayersThreeRoundsSurviveReopening() {
        launchDesk();
        picture("start");
        enter("Spring Open");
        picture("players-empty");
        ["Ada Byron", "Stéphane Roy", "김민수", "<b>O'Neil</b>, \"Jr\"", "=1+1", "Fumi Mori", "Gus Hale"].forEach(enter);
        expectText("7 registered · 7 checked in");
        expectText("Rounds suggested for this field: 4");
        goTo("Settings");
        fillIn("Rounds", "3");

        click("Pair round 1");
        picture("draft");
        click("Publish round 1");
        expectText("Tables 1, 2 and 3 have no result");
        ["40", "20-44", "="].forEach(enter);
        compare(results(1), ["black|board|40|24", "white|board|20|44", "draw|board|32|32"]);

        // The last result leaves the keys on the next step.
        enter("");
        keyClick(Qt.Key_Return, Qt.ControlModifier);
        expectText("Round 2 of 3");
        const game = harness.gameEndingWith(0);
        click("Open clock");
        openedClock();
        click("Board on screen");
        tap(named("whiteHalf"));
        playOnBoard(game.moves.slice(0, 50));
        picture("table-board");
        playOnBoard(game.moves.slice(50));
        confirmBoth();
        expectText("The result is in the event.");
        picture("score-sheet");
        closeClock();

        click("Open clock");
        openedClock();
        click("Clock only");
        click("Start");
        tap(named("blackHalf"));
        harness.pass(20 * 60000);
        expectText("White lost on time");
        confirmBoth();
        closeClock();
        goTo("Players");
        goTo("Rounds");
        enter("+16");
        compare(results(2), [[game.black > game.white ? "black" : "white", "board", game.black, game.white].join("|"), "black|time|64|0", "black|board|40|24"]);
        compare(sql("SELECT transcript FROM game WHERE round = 2 AND table_number = 1"), game.moves);
        picture("round-done");

        pairAndPublish(3);
        ["wf", "-2", "33"].forEach(enter);
        click("Finish the event");
        const standings = rows();
        compare(standings.length, 7);
        // Nine games and three byes give twelve points.
        compare(standings.reduce((sum, row) => sum + Number(row[2].replace("½", ".5")), 0), 12);
        verify(standings.some(row => row[1] === "<b>O'Neil</b>, \"Jr\""));
        click("Crosstable");
        const crosstable = rows();
        picture("crosstable-small");

        quit();
        launchDesk();
        picture("start-recent");
        mouseClick(findAll(item => item.text === "Spring Open")[0]);
        settle();
        expectText("Final standings");
        compare(rows(), standings);
        click("Crosstable");
        compare(rows(), crosstable);
    }

    function test_practiceEventPlaysToTheEnd() {
        launchDesk();
        click("Practice event");
        type("41");
        picture("desk");
        goTo("Prizes");
        expectText("Overall");
        expectText("Provisional");
        goTo("Rounds");
        click("By name");
        compare(rows().length, 15);
        picture("by-name");
        click("Invent the missing results");
        for (const round of [4, 5]) {
            pairAndPublish(round);
            click("Invent the missing results");
        }
        goTo("Standings");
        click("Teams");
        picture("teams");
        click("Crosstable");
        picture("crosstable");
        click("Previous round");
        expectText("After round 4");

        click("Table");
        const leader = rows()[0];
        mouseClick(findAll(item => item.text === leader[1])[0]);
        settle();
        picture("player-card");
        const terms = rowsOf(program.standings.card.rounds).map(row => Number(row.cells[5]));
        compare(terms.length, 4);
        compare(String(terms.reduce((sum, term) => sum + term)), leader[4]);
        compare(named("tieBreak").text, leader[4]);
        keyClick(Qt.Key_Escape);
        program.settings.set("tie-breaks", "disc-difference");
        settle();
        const first = rows()[0];
        mouseClick(findAll(item => item.text === first[1])[0]);
        settle();
        picture("player-card-by-difference");
        compare(named("tieBreak").text, first[4]);
        compare(findAll(item => /Brightwell|C ×|^Adds$/.test(item.text)), []);
        keyClick(Qt.Key_Escape);
        goTo("Settings");
        click("Dark theme");
        picture("settings-dark");
        goTo("Rounds");
        click("By table");
        picture("rounds-dark");
    }

    name: "Event"
}
