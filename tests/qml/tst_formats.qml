import QtQuick
import Outflank

DeskTest {
    function begin(kind, list) {
        launchDesk();
        choose("Kind of event", kind);
        click("Name of the event");
        enter("Autumn Cup");
        program.players.importList(harness.file("list.csv", list));
        click("Add the players");
        click("Check in everyone");
    }

    function numbered(count) {
        const given = ["Aiko", "Bruno", "Chloé", "Daichi", "Elif", "Farid", "Greta", "Hana"];
        const family = ["Abe", "Brandt", "Costa", "Duval", "Endo", "Fischer", "Goto", "Hall"];
        return "Name,Rating\n" + Array.from(Array(count).keys(), index => given[index % 8] + " " + family[Math.floor(index / 8)] + "," + (2400 - index)).join("\n");
    }

    function look(name) {
        settle();
        picture(name);
        compare(harness.screenFaults(front), []);
    }

    function pairingRows() {
        settle();
        return findAll(item => item instanceof PairingRow);
    }

    function test_theJapaneseSwissTakesAWinnerAndAMargin() {
        begin("Japanese open", numbered(13));
        pairAndPublish(1);
        verify(!shows("Black"));
        const [first, second] = Array.from(pairingRows()[0].names);
        enter("24");
        expectText("Type + and the margin if " + first + " won, or - and the margin if " + second + " won.");
        type("+24");
        expectText(first + " wins by 24");
        enter("");
        ["×8", "-0", "+64", "wf"].forEach(enter);
        mouseClick(findAll(item => item.place === 1, pairingRows()[5])[0], 60, 10);
        enter("2");
        compare(results(1), ["black|board|44|20", "white|board|28|36", "white|board|32|32", "black|board|64|0", "black|no-show|40|0", "white|board|31|33"]);
        compare(pairingRows().map(row => row.score), ["○ +24", "× −8", "× −0", "○ +64", "○ +40", "× −2"]);
        look("japanese-round");

        click("Pair round 2");
        verify(!shows("Swap colours"));
        click("Why?");
        expectText("is number 1 and");
        expectText("Neighbours in that order meet.");
        look("japanese-why");
        keyClick(Qt.Key_Escape);
        goTo("Standings");
        click("Crosstable");
        expectText("+24");
        look("japanese-crosstable");
    }

    function test_aKnockoutOfSixtyFourIsReadAndEnteredByTable() {
        begin("Knockout", numbered(64));
        click("Go to the finals");
        expectText("Round of 64, match 1");
        click("All choose at the table (S)");
        look("knockout-64");
        keyClick(Qt.Key_F, Qt.ControlModifier);
        ["99", "+4"].forEach(enter);
        keyClick(Qt.Key_Escape);
        ["31", "-10", "2", "+6"].forEach(enter);
        compare(sql("SELECT table_number, black_discs FROM game WHERE winner IS NOT NULL ORDER BY 1"), "2|35\n31|27");
        choose("Part of the bracket", "The last 8");
        expectText("Quarter-final 1");
        click("Format…");
        choose("Final, games in a match", "best of three");
        fillIn("Round of 32, time", "12:00");
        look("knockout-format");
        compare(sql("SELECT value FROM division_setting WHERE name IN ('final-games', 'round-of-32-time') ORDER BY name"), "3\n12:00");
    }

    function test_aSlipThatIsLookedUpNeverReplacesAResultUnasked() {
        begin("Knockout", numbered(2));
        program.settings.set("final-games", "3");
        click("Go to the finals");
        type("b");
        keyClick(Qt.Key_F, Qt.ControlModifier);
        // The third slip comes before its colours are known.
        ["1", "36", "1", "36", "1", "30"].forEach(enter);
        compare(sql("SELECT black_discs FROM game ORDER BY match_game"), "36\n36");
        keyClick(Qt.Key_F, Qt.ControlModifier);
        type("w");
        settle();
        enter("20");
        expectText("Champion: Aiko Abe");
        ["1", "50"].forEach(enter);
        expectText("Make the correction");
        compare(sql("SELECT black_discs FROM game ORDER BY match_game"), "36\n36\n20");
        enter("Misread");
        tryVerify(() => control("Find a table or a name").activeFocus);
    }

    function test_groupsLeadToAKnockoutAndASwissForTheRest() {
        begin("All-Japan: groups, then a knockout", numbered(8));
        expectText("8 players cannot fill 16 groups.");
        look("groups-refused");
        goTo("Settings");
        fillIn("Groups", "2");
        look("groups-settings");
        for (const round of [1, 2, 3]) {
            pairAndPublish(round);
            expectText("Group B");
            ["+2", "+4", "+6", "+8"].forEach(enter);
        }
        look("groups-round");
        goTo("Standings");
        compare(rows()[4].slice(0, 2).join(" ").replace("*", ""), "Group B B1");
        look("groups-standings");
        click("Go to the finals");
        click("Make the Swiss");
        click("Give the waiting matches their tables (S)");
        look("groups-finals");
        ["+2", "-2"].forEach(enter);
        expectText("Champion:");
        compare(sql("SELECT count(carried_half_points) FROM entry GROUP BY division"), "0\n4");
    }

    function test_aLeagueShowsEachMatchAboveItsBoards() {
        begin("Team league", "Name,Team\nAda,Lyon\nBo,Lyon\nCy,Lyon\nDi,Nice\nEd,Nice\nFay,Metz\nGus,Metz\nHal,Caen\nIda,Caen\n");
        click("Pair round 1");
        for (const boards of ["3", "2"]) {
            goTo("Rounds");
            goTo("Settings");
            fillIn("Boards", boards);
        }
        click("Pair round 1");
        look("league-draft");
        verify(!shows("Cy (Lyon)"));
        click("Line-ups…");
        click("Move Cy up");
        look("line-ups");
        keyClick(Qt.Key_Escape);
        expectText("Cy (Lyon)");
        click("Publish round 1");
        ["40", "=", "20", "20"].forEach(enter);
        expectText(" 1½–½ ");
        expectText(" 1–1 ");
        look("league-round");
        goTo("Standings");
        compare(rows().map(row => row[2]), ["2", "1", "1", "0"]);
        look("league-standings");
    }
}
