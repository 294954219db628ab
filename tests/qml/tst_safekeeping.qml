import QtQuick

DeskTest {
    function eventInRoundOne() {
        newEvent(["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]);
        pairAndPublish(1);
        enter("40");
    }

    function recorded() {
        return Number(sql("SELECT count(winner) FROM game"));
    }

    function test_aDamagedFileOffersItsNewestBackup() {
        eventInRoundOne();
        const path = program.workspace.path;
        click("Close event");
        harness.file("Outflank/Club night.outflank", "What a failing disk has left");
        clickText("Club night");
        expectText("is not an Outflank event. It is left as it is.");
        compare(rows().filter(row => row.includes("Recent"))[0][0], "Round 1. Results: 1 of 3");
        picture("backups");
        click("Restore");
        expectText("Restored as");
        verify(program.workspace.path.endsWith("/Club night (restored).outflank"));
        compare(recorded(), 1);
        compare(harness.read(path), "What a failing disk has left");
    }

    function test_aSpareLaptopRestoresFromTheStick() {
        eventInRoundOne();
        const stick = harness.folder("stick");
        program.backups.useSecondFolder(stick);
        click("File ▾");
        click("Backups…");
        expectText("Each result is also copied to " + harness.nativePath(harness.pathOf(stick) + "/Outflank backups"));
        click("Close");
        goTo("Rounds");
        enter("20");
        quit();

        harness.resetMachine();
        launchDesk();
        click("Restore a backup…");
        expectText("This computer has no backup yet");
        program.backups.lookIn(harness.folder("empty"));
        expectText("There is no backup in");
        program.backups.lookIn(stick);
        expectText("Round 1. Results: 2 of 3");
        click("Restore");
        expectText("Table 3 has no result");
        compare(results(1), ["black|board|40|24", "white|board|20|44", "|||"]);
    }

    function test_aRestoredEventCountsOnceInTheSeason() {
        eventInRoundOne();
        enter("40");
        enter("40");
        click("Close event");
        click("Restore a backup…");
        click("Restore");
        pairAndPublish(2);
        click("The season");
        expectText("An older copy of another event here");
        program.season.filter = "Ada";
        compare(rows().filter(row => row[1] === "Ada" && row.length === 5).map(row => row[2]), ["1"]);
    }

    function test_aBackupThatIsOnlyLookedAtLeavesTheSeasonAlone() {
        eventInRoundOne();
        enter("40");
        enter("40");
        pairAndPublish(2);
        enter("=");
        enter("=");
        const season = () => {
            click("The season");
            const table = rowsOf(program.season.table).map(row => texts(row).join(" "));
            click("Close");
            return table;
        };
        const whole = season();
        compare(whole.length, 6);
        click("Close event");
        click("Restore a backup…");
        mouseClick(findAll(item => item.lastStep === "Published round 1")[0]);
        click("Restore");
        compare(program.rounds.paired, 1);
        compare(season(), whole);
    }

    function test_aPulledStickIsLoudUntilItIsBackOrGivenUp() {
        eventInRoundOne();
        program.backups.useSecondFolder(harness.folder("pulled"));
        harness.move("pulled", "pocket");
        enter("20");
        expectText("The backup has failed.");
        compare(recorded(), 2);
        click("Backups…");
        click("Stop copying");
        click("Close");
        tryVerify(() => !shows("The backup has failed."), 20000);
    }

    function test_aMovedFileIsLoudAndTheEventCarriesOnElsewhere() {
        eventInRoundOne();
        const first = program.workspace.path;
        program.workspace.dismiss();
        expectText("Every change is saved at once in " + harness.nativePath(first));
        harness.move("Outflank/Club night.outflank", "moved.outflank");
        expectText("Changes cannot be saved.");
        verify(!shows("Every change is saved"));
        enter("20");
        expectText("Not saved: ");
        control("Carry on in another folder…");
        picture("file-gone");
        program.carryOnIn(harness.folder("elsewhere"));
        expectText("The event is now saved in " + harness.nativePath(program.workspace.path));
        verify(!shows("Changes cannot be saved."));
        verify(program.workspace.path.endsWith("/elsewhere/Club night.outflank"));
        keyClick(Qt.Key_Return);
        compare(results(1), ["black|board|40|24", "white|board|20|44", "|||"]);

        program.openPath(first.replace("Outflank/Club night", "moved"));
        expectText("This file may lack results: the event has carried on in");
    }

    function test_aFileThatIsPutBackEndsTheAlarm() {
        eventInRoundOne();
        harness.move("Outflank/Club night.outflank", "aside.outflank");
        enter("20");
        expectText("Not saved: ");
        harness.move("aside.outflank", "Outflank/Club night.outflank");
        expectText("Changes can be saved again.");
        verify(!shows("is gone"));
        keyClick(Qt.Key_Return);
        compare(recorded(), 2);
    }

    function test_aDeskThatWasSharedAsksToBeSharedAgain() {
        eventInRoundOne();
        const path = program.workspace.path;
        goTo("Hall");
        choose("Network", "This computer only");
        fillIn("Port", "0");
        click("Share in the hall");
        quit();

        launchDesk();
        program.openPath(path);
        expectText("This event was shared.");
        click("Go to the hall");
        compare(control("Network").displayText, "This computer only");
        click("Share in the hall");
        click("Share in the hall");
        goTo("Rounds");
        verify(!shows("This event was shared."));
    }

    function test_aSecondDeskOnlyLooksUntilTheFirstCloses() {
        const first = harness.startDesk();
        first.createEvent("Shared", 0);
        launchDesk();
        program.openPath(first.workspace.path);
        expectText("This event is open at another desk.");
        settle();
        enter("Ada");
        expectText("Not possible here");
        first.players.search.text = "Bo";
        first.players.search.choose(0);
        keyClick(Qt.Key_Escape);
        expectText("Bo");
        picture("second-desk");
        compare(sql("SELECT name FROM player"), "Bo");

        first.closeEvent();
        expectText("You can work on it here now.");
        enter("Cy");
        compare(sql("SELECT name FROM player"), "Bo\nCy");
    }

    function test_aResultFromTheCommandLineShowsAtTheDesk() {
        eventInRoundOne();
        compare(harness.cli(["result", program.workspace.path, "--round", "1", "--table", "3", "52-12"]), 0);
        expectText("Table 2 has no result");
        enter("20");
        compare(results(1), ["black|board|40|24", "white|board|20|44", "black|board|52|12"]);
    }

    function test_aLargeFieldIsPairedApartAndCanBeCancelled() {
        launchDesk();
        program.openPath(harness.divisionOf(1001));
        settle();
        program.takeNextStep();
        verify(shows("Pairing 1001 players…") && shows("Cancel"));
        program.workspace.cancelLongWork();
        expectText("Cancelled. Nothing has changed.");
        compare(sql("SELECT count(*) FROM round"), "0");
        click("Pair round 1");
        expectText("Publish round 1");
        compare(sql("SELECT count(*) FROM game"), "500");
        compare(sql("SELECT count(*) FROM journal WHERE command = 'pair'"), "1");
    }
}
