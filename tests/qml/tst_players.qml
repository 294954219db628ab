import QtQuick
import Outflank

DeskTest {
    function test_theFederationsListCompletesNamesAndIsKept() {
        newEvent([]);
        program.players.search.loadList(harness.file("joueurs.txt", "pays = FRA\n79 ROY, Stéphane %_<2100>\n80 ROYER, Anne %_<2200>\npays = KOR\n30001 김민수\n"));
        type("roy");
        picture("completion");
        keyClick(Qt.Key_Down);
        enter("");
        enter("김민수");
        compare(sql("SELECT number FROM player ORDER BY id"), "79\n30001");
        quit();
        newEvent(["80", "stephane roy", "Roya Karimi"]);
        compare(sql("SELECT number, name, country, rating FROM player"), "80|ROYER Anne|FRA|2200\n79|ROY Stéphane|FRA|2100\n9000001|Roya Karimi||");
    }

    function test_anImportedListIsCheckedInFromTheKeyboard() {
        newEvent([]);
        program.players.importList(harness.file("bad.csv", "id,name,country\n50100,Ada,FRA\n10777,,JPN\n50300,Bo,FRA"));
        expectText("bad.csv, line 3");
        click("Close");
        program.players.importList(harness.file("list.csv", "name;club;no\nAda;Paris;1\nBo;;2\nCy;;3\nDi;;4\nAnna;;5"));
        click("Add the players");
        expectText("5 registered · 0 checked in");
        click("Notes (1)");
        expectText("“no” was left out");
        keyClick(Qt.Key_Escape);
        goTo("Rounds");
        goTo("Players");
        enter("bo");
        enter("anna");
        enter("Ann");
        keyClick(Qt.Key_Down);
        keyClick(Qt.Key_Space);
        picture("players");
        compare(sql("SELECT name FROM player WHERE checked_in ORDER BY name"), "Ada\nAnn\nAnna\nBo");
        pairAndPublish(1);
        compare(rows().length, 2);
    }

    function test_namesakesAndARepeatedNumber() {
        newEvent(["Kim"]);
        type("Kim");
        keyClick(Qt.Key_Down);
        enter("");
        expectText("Kim (9000002)");
        click("Edit", 1);
        fillIn("Number (provisional)", "9000001");
        expectText("Number 9000001 already belongs to Kim");
        picture("player-sheet");
        fillIn("Number (provisional)", "30001");
        click("Close");
        expectText("Kim (30001)");
    }

    function test_aNumberUnderEditIsNewUnlessItIsListed() {
        newEvent(["Ada Ek", "Stephane Roy"]);
        program.players.search.loadList(harness.file("joueurs.txt", "pays = FRA\n79 ROY, Stéphane %_<2100>\n"));
        const stored = () => sql("SELECT number, is_new, family_name FROM player");
        click("Edit");
        fillIn("Number (provisional)", "79");
        expectText("The federation lists number 79 as ROY Stéphane.");
        fillIn("Number (provisional)", "80");
        click("Close");
        click("Edit", 1);
        fillIn("Number (provisional)", "79");
        compare(stored(), "80|1|\n79|0|ROY");
        click("Close");
        click("Edit");
        click("New to the federation: the number is not on its list yet");
        compare(stored(), "80|0|\n79|0|ROY");
    }

    function test_aWholeWordOfSomeoneHereAddsNobody() {
        newEvent(["Stéphane Roy", "stephane"]);
        compare(sql("SELECT name FROM player"), "Stéphane Roy");
        control("Remove from the event");
    }

    function test_aDoubleClickRemovesOnePlayer() {
        newEvent(["Ada", "Bo", "Cy"]);
        mouseDoubleClickSequence(control("Remove"));
        compare(sql("SELECT name FROM player"), "Bo\nCy");
    }

    function test_aLateEntryPlaysTheByeAndALeaverIsAskedForTheResult() {
        newEvent(["Ada", "Bo", "Cy"]);
        pairAndPublish(1);
        goTo("Players");
        enter("Di");
        picture("late-entry");
        click("Pair them");
        compare(sql("SELECT count(*) FROM bye"), "0");
        click("Withdraw", 3);
        expectText("Their game at table 2 has no result yet");
        picture("leaver");
        click("They resigned");
        click("Skip round 2");
        expectText("Skips round 2");
        goTo("Rounds");
        enter("40");
        click("Pair round 2");
        compare(sql("SELECT name FROM game JOIN player ON player IN (black, white) WHERE round = 2 ORDER BY name"), "Bo\nCy");
    }

    function test_movesThatAreDroppedAreNotPlayers() {
        newEvent(["Ada"]);
        program.takeDrop([], "Club night\n1. e6 f4\n2. e3 f6\n");
        expectText("holds games, not a list of players");
    }

    function test_aFileThatIsNoEventIsNamed() {
        launchDesk();
        enter("");
        expectText("An event needs a name");
        program.openUrl(harness.file("letter.outflank", "Dear all, this is not an event at all."));
        expectText("letter.outflank is not an Outflank event");
        program.openUrl(harness.file("cup.ELO", "%%Tournament: Cup\n%Round 1\n1 (40)>(24) 2 B\n"));
        expectText("Final standings");
        compare(rows()[0], ["1", "Player 1", "1", "40", "40"]);
    }

    function test_headingsComeBackInPlaceAfterASearchFindsNobody() {
        const places = () => findAll(item => item instanceof Heading && item.name !== undefined).map(item => [item.text, item.x]);
        const search = () => {
            const before = places();
            verify(before.length > 3);
            type("zz");
            compare([rows(), places()], [[], []]);
            keyClick(Qt.Key_Backspace);
            keyClick(Qt.Key_Backspace);
            settle();
            compare(places(), before);
        };
        launchDesk();
        click("Practice event");
        click("Find a table or a name");
        search();
        goTo("Players");
        search();
    }

    name: "Players"
}
