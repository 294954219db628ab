import QtQuick
import Outflank

DeskTest {
    readonly property string sheet: "Name,Section,Club,Rating,Tags\nAmara Okonkwo,Open,Leeds,1840,\nBastien Lefèvre,Open,Paris,2010,\nChiara Montanari,Open,Milano,1725,veteran\nDaan Verhoeven,Open,Utrecht,1930,\nElin Sjöberg,Open,,1560,veteran\nFarid Rahman,Juniors,Leeds,1010,\nGreta Nowicka,Juniors,,,\nHugo Salcedo,Juniors,Paris,1290,\nInês Carvalho,Juniors,,995,\nJonas Lindqvist,Juniors,,1105,\n"

    function fromTheSheet() {
        launchDesk();
        enter("Spring Open");
        harness.drop(main, harness.file("sign-ups.csv", sheet));
        expectText("5 to Juniors (new)");
        click("Add the players");
    }

    function listed() {
        return findAll(item => item instanceof PlayerRow && item.enabled).map(row => row.name.split(" ")[0]).join(" ");
    }

    function pick(name, modifiers) {
        mouseClick(findAll(item => item instanceof PlayerRow && item.enabled && item.name.startsWith(name))[0], 200, 10, Qt.LeftButton, modifiers);
        settle();
    }

    function fields() {
        return sql("SELECT count(*), sum(checked_in) FROM entry GROUP BY division ORDER BY division");
    }

    function test_oneSheetOneListAndOneKey() {
        fromTheSheet();
        enter("Greta");
        expectText("Juniors: Checked in Greta Nowicka");
        click("Check in everyone");
        keyClick(Qt.Key_F, Qt.ControlModifier);
        enter("Hugo");
        verify(shows("Kept apart from"));
        choose("Move to", "Open");
        click("Close");
        compare(fields(), "6|6\n4|4");

        pairAndPublish(1);
        keyClick(Qt.Key_F6);
        pairAndPublish(1);
        compare(sql("SELECT group_concat(table_number) FROM game GROUP BY division"), "1,2,3\n4,5");
        enter("40");
        expectText("Juniors: Round 1, table 4");
        expectText("Round 1: 1 of 2 in");
        expectText("Round 1: 0 of 3 in");
        picture("divisions");
        keyClick(Qt.Key_F6);
        settle();
        compare(rows().length, 3);

        click("Print…");
        compare(program.printing.pageCount, 1);
        choose("Division", "All divisions");
        compare(program.printing.pageCount, 2);
        keyClick(Qt.Key_Escape);

        program.hall.projector.on = true;
        compare(program.hall.projector.title, "Open: Round 1");
        program.hall.projector.step(1);
        compare(program.hall.projector.title, "Juniors: Round 1");
        program.hall.projector.division = 1;
        program.hall.projector.step(1);
        compare(program.hall.projector.title, "Open: Round 1");
    }

    function test_playersChosenInOneDraftAreNotChosenInTheNext() {
        fromTheSheet();
        click("Check in everyone");
        click("Pair round 1");
        click("Change who plays whom");
        choose("A player", "Amara Okonkwo");
        choose("Another player", "Bastien Lefèvre");
        verify(control("Swap their places").enabled);
        keyClick(Qt.Key_F6);
        settle();
        click("Pair round 1");
        click("Change who plays whom");
        compare(findAll(item => item instanceof AppButton && item.text === "Swap their places").map(button => button.enabled), [false]);
    }

    function test_endAndHomeMoveThroughAList() {
        fromTheSheet();
        keyClick(Qt.Key_Down);
        for (const [key, name] of [[Qt.Key_End, "Jonas Lindqvist"], [Qt.Key_Home, "Amara Okonkwo"]]) {
            keyClick(key);
            keyClick(Qt.Key_Space);
            expectText("Checked in " + name);
        }
    }

    function test_slipsOfAnyDivisionAreEnteredByTheirTable() {
        fromTheSheet();
        click("Check in everyone");
        pairAndPublish(1);
        keyClick(Qt.Key_F6);
        pairAndPublish(1);
        keyClick(Qt.Key_F, Qt.ControlModifier);
        type("2");
        expectText("That table is in Open.");
        enter("");
        enter("20");
        ["4", "44"].forEach(enter);
        keyClick(Qt.Key_F6);
        settle();
        ["1", "33"].forEach(enter);
        compare(sql("SELECT table_number, black_discs FROM game ORDER BY table_number"), "1|33\n2|20\n3|\n4|44");

        goTo("Hall");
        click("Start Open");
        verify(!shows("did not start"));
    }

    function test_aTablesNumberIsNeverTakenForAScore() {
        fromTheSheet();
        click("Check in everyone");
        pairAndPublish(1);
        // Through a division that is not paired, and back.
        keyClick(Qt.Key_F, Qt.ControlModifier);
        for (const step of [1, 2]) {
            keyClick(Qt.Key_F6);
            settle();
        }
        ["2", "47"].forEach(enter);
        // The number is typed before the switch, and a table that does not exist takes no score.
        type("1");
        keyClick(Qt.Key_F6);
        settle();
        ["", "45", "17"].forEach(enter);
        expectText("There is no game at table 17.");
        enter("2");
        expectText("There is no game at table 17.");
        ["33", "+3"].forEach(enter);
        keyClick(Qt.Key_Escape);
        ["0", "2"].forEach(enter);
        expectText("There is no game at table 0.");
        keyClick(Qt.Key_Escape);
        enter("-16");
        expectText("“-16” was not recorded.");
        compare(sql("SELECT table_number, black_discs FROM game ORDER BY table_number"), "1|45\n2|47");
        compare(sql("SELECT count(*) FROM round"), "1");

        // A number that is left in the field does not become the start of the next.
        for (const table of ["1", "2"]) {
            keyClick(Qt.Key_F, Qt.ControlModifier);
            enter(table);
        }
        compare(program.rounds.filter, "2");

        ["48", "Misread", "1"].forEach(enter);
        compare(program.rounds.filter, "1");
        compare(sql("SELECT black_discs FROM game ORDER BY table_number"), "45\n48");
    }

    function test_whatWasTypedStaysWithItsDivision() {
        fromTheSheet();
        goTo("Settings");
        mouseClick(control("Rounds", 1));
        type("4");
        keyClick(Qt.Key_F6);
        goTo("Players");
        compare(sql("SELECT division FROM division_setting WHERE name = 'rounds' AND value = 4"), "1");
    }

    function test_theFinalRankingIsNotShownForTheNextDivision() {
        fromTheSheet();
        goTo("Finals");
        const view = findAll(item => item instanceof FinalsView)[0];
        view.wantsRanking = true;
        keyClick(Qt.Key_F6);
        compare(view.wantsRanking, false);
    }

    function test_theListSortsFiltersAndActsOnASelection() {
        fromTheSheet();
        click("Sort by Rating");
        compare(listed(), "Bastien Daan Amara Chiara Elin Hugo Jonas Farid Inês Greta");
        click("Sort by Rating");
        compare(listed(), "Inês Farid Jonas Hugo Elin Chiara Amara Daan Bastien Greta");
        click("Sort by Country, club");
        verify(listed().startsWith("Amara Farid Chiara Bastien Hugo Daan"));
        click("Sort by Name");
        choose("Show", "Tag: veteran");
        compare(listed(), "Chiara Elin");
        click("Check in those listed");
        choose("Show", "Not checked in");

        pick("Amara", Qt.NoModifier);
        pick("Farid", Qt.ShiftModifier);
        pick("Daan", Qt.ControlModifier);
        expectText("3 selected");
        picture("players-selected");
        fillIn("A tag", "paid");
        click("Give the tag");
        compare(sql("SELECT count(*) FROM person WHERE tags = 'paid'"), "3");
        click("Check in");
        compare(fields(), "5|4\n5|1");
        verify(!shows("selected"));

        pick("Daan", Qt.NoModifier);
        keyClick(Qt.Key_A, Qt.ControlModifier);
        choose("Move to", "Open");
        compare(fields(), "9|4\n1|1");
        program.workspace.undo();
        compare(fields(), "5|4\n5|1");
    }

    function test_divisionsAreAddedNamedAndJoined() {
        newEvent(["Ann", "Bo"]);
        verify(!shows("F6"));
        click("Divisions…");
        enter("Blitz");
        fillIn("Name of the division", "Open");
        fillIn("First table", "11");
        expectText("Open: Changed a setting. First table: 11");
        const other = harness.pathOf(harness.file("children.csv", "Name\nCy\nDi\n"));
        compare(harness.cli(["new", other + ".outflank", "--name", "Children", "--rounds", "3"]), 0);
        compare(harness.cli(["add-players", other + ".outflank", other]), 0);
        program.divisions.join(harness.urlOf(other + ".outflank"));
        expectText("Joined Children to this event");
        picture("divisions-sheet");
        click("Remove Blitz");
        compare(program.divisions.names, ["Open", "Children"]);
    }

    function test_theSeasonFindsAMovedEvent() {
        newEvent(["Ann", "Bo"]);
        pairAndPublish(1);
        const path = program.workspace.path;
        click("Close event");
        harness.move(path, "elsewhere.outflank");
        program.openUrl(harness.folder("") + "/elsewhere.outflank");
        click("The season");
        verify(!shows("does not exist"));
        expectText("Ann");
    }

    function test_theSeasonAddsUpSomeoneInTwoDivisions() {
        newEvent(["Ann", "Bo"]);
        program.divisions.add("Blitz");
        program.players.list.selectBetween(0, 1);
        program.players.list.moveSelected(program.divisions.ids[1], true);
        ["40", "="].forEach((score, division) => {
            program.divisions.shown = division;
            pairAndPublish(1);
            enter(score);
        });
        const season = () => {
            click("The season");
            const table = rowsOf(program.season.table).map(row => [row.cells[0], row.cells[3], Number(row.cells[4])]);
            click("Close");
            return table;
        };
        compare(season(), [["1", "1½", 72], ["2", "½", 56]]);
        program.settings.set("in-season", "no");
        compare(season(), [["1", "1", 40], ["2", "0", 24]]);
    }

    function test_aTickInTheSeasonReadsNoFile() {
        newEvent(["Ann", "Bo"]);
        pairAndPublish(1);
        enter("=");
        const path = program.workspace.path;
        click("Close event");
        click("The season");
        const points = () => rowsOf(program.season.table).map(row => row.cells[3]);
        harness.move(path, "aside.outflank");
        click("Club night");
        compare(points(), ["0", "0"]);
        click("Club night");
        compare(points(), ["½", "½"]);
    }

    function test_aReportIsSavedFromTheMenu() {
        newEvent(["Ann", "Bo"]);
        keyClick(Qt.Key_F, Qt.AltModifier);
        click("Save a report for the developers");
        const report = harness.read(/Wrote (.*\.txt)/.exec(program.workspace.message)[1]);
        verify(report.includes("players 2") && !report.includes("Ann"));
    }

    name: "Divisions"
}
