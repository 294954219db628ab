import QtQuick

TableTest {
    function test_oneSwitchAtTouchDown() {
        begin("Blitz", "5:00");
        const black = named("blackHalf");
        const white = named("whiteHalf");
        const touches = touchEvent(black);
        touches.press(1, white).commit();
        compare(turn(), "black");
        harness.pass(1000);
        touches.stationary(1).press(2, black).commit();
        compare(turn(), "white");
        harness.pass(800);
        touches.stationary(1).release(2, black).commit();
        touches.move(1, white, 30, 30).commit();
        touches.release(1, white).commit();
        compare(turn(), "white");
        compare(faces(), ["4:59", "5:00"]);

        // A second finger counts while the first still rests on the same half.
        touches.press(1, black, 30, 30).commit();
        touches.stationary(1).press(2, white).commit();
        compare(turn(), "black");
        touches.stationary(1).stationary(2).press(3, black).commit();
        compare(turn(), "white");
        touches.release(1, black).release(2, white).release(3, black).commit();
    }

    function test_theShiftKeysIgnoreRepeats() {
        launchTable();
        harness.shiftKey(front, true, false);
        compare(turn(), "nobody");
        harness.shiftKey(front, false, false);
        compare(turn(), "black");
        harness.shiftKey(front, true, false);
        harness.shiftKey(front, false, true);
        compare(turn(), "white");
        picture("table-clock");
    }

    function test_aRowIsTypedWithoutShiftOnAFrenchKeyboard() {
        begin("Club", "20:00", "With a scribe");
        type("f");
        harness.topRowKey(front, Qt.Key_ParenLeft, 5);
        compare([named("f5").letter, turn()], ["b", "black"]);
    }

    function test_aSuspendComesBackPaused() {
        begin("Club", "20:00");
        harness.pass(600000);
        harness.suspend(3600000);
        expectText("The table was away for 1 h 0 min.");
        compare(faces(), ["10:00", "20:00"]);
        click("Resume");
        compare(turn(), "black");
    }

    function test_unequalTimesSurviveAResetAndARestart() {
        launchTable();
        setUp("Club", "15:00", () => fillIn("White’s time", "10:00"));
        click("Start");
        press("black", 5000);
        click("Pause");
        arbiter("Restart", "Start again");
        compare(faces(), ["15:00", "10:00"]);
        click("Start");
        click("Pause");
        click("Black resigns");
        click("Record this");
        confirmBoth();
        quit();
        launchTable();
        compare(faces(), ["15:00", "10:00"]);
    }

    function test_everythingSwapsSidesTogether() {
        launchTable();
        setUp("Club", "15:00", () => {
            fillIn("Black’s name", "Ada");
            fillIn("White’s name", "Bo");
        });
        click("Start");
        harness.pass(3000);
        click("Pause");
        click("Display…");
        picture("display");
        click("Swap sides");
        click("Back");
        click("Resume");
        const halves = findAll(item => item.objectName.endsWith("Half"));
        compare(halves.map(half => texts(half)), [["Bo", "15:00"], ["Ada", "14:57", "To move"]]);
        harness.shiftKey(front, true, false);
        compare(turn(), "black");
        harness.shiftKey(front, false, false);
        compare(turn(), "white");
    }

    function test_everyLayoutKeepsItsPartsApart_data() {
        const rows = [];
        for (const seating of ["Side by side", "Facing"]) {
            for (const size of [[1100, 680], [600, 780]]) {
                rows.push({
                    "tag": seating + " " + size.join("x"),
                    "seating": seating,
                    "size": size
                });
            }
        }
        return rows;
    }

    function test_everyLayoutKeepsItsPartsApart(data) {
        launchTable();
        click("Board on screen");
        click("More…");
        click("Display…");
        click(data.seating);
        choose("Disc colours", "Red first, Blue second");
        click("Show legal moves on the board");
        click("Back");
        [front.width, front.height] = data.size;
        settle();
        picture("ready " + data.tag);
        click("Start");
        playOnBoard("f5d6c3");
        picture("layout " + data.tag);
        compare(named("whiteHalf").rotation, data.seating === "Facing" ? 180 : 0);
        expectText("Blue");
        const corner = square => named(square).mapToItem(null, 0, 0);
        compare(findAll(item => item.objectName === "guideDot").map((dot, index) => dot.contains(dot.mapFromItem(null, corner(["c3", "g3", "c7", "g7"][index])))), [true, true, true, true]);
        const boxes = [named("blackHalf"), named("whiteHalf"), named("a1").parent, control("Pause")].map(item => item.mapToItem(null, 0, 0, item.width, item.height));
        boxes.forEach((box, index) => {
            verify(box.left >= 0 && box.top >= 0 && box.right <= front.width + 0.5 && box.bottom <= front.height + 0.5);
            verify(boxes.slice(index + 1).every(other => box.right <= other.left + 0.5 || other.right <= box.left + 0.5 || box.bottom <= other.top + 0.5 || other.bottom <= box.top + 0.5));
        });
    }

    function test_byoYomiAndANamedTime() {
        launchTable();
        setUp("Club", "0:30y10", () => {
            click("Save as a preset…");
            enter("Lunch");
            fillIn("Time for each player", "5:00");
            choose("My times", "Lunch");
        });
        click("Start");
        harness.pass(34500);
        compare(faces(), ["5.5", "0:30"]);
        expectText("Byo-yomi: 10 s a move");
        picture("byo-yomi");
        press("black");
        compare(faces(), ["10.0", "0:30"]);
    }

    function test_aPenaltyBeforeTheStartOutlastsASetUp() {
        launchTable();
        click("More…");
        arbiter("Time", "White", "Take away");
        fillIn("Minutes and seconds", "5:00");
        click("Record this");
        setUp("Club", "15:00");
        compare(faces(), ["15:00", "10:00"]);
    }

    function test_theArbiterAdjustsTimeAndUndoesAMove() {
        begin("Club", "1:00+2", "Board on screen");
        harness.pass(4500);
        playOnBoard("f5");
        click("Pause");
        arbiter("Undo");
        expectText("Black is to move again, with 0:55");
        click("Record this");
        compare(named("f5").letter, "+");
        arbiter("Time", "White", "Take away");
        fillIn("Minutes and seconds", "0:15");
        click("Record this");
        compare(faces(), ["0:55", "0:45"]);
    }

    function test_aRulingThatWasLeftIsNotCarriedIntoTheNext() {
        begin("Club", "20:00");
        click("Pause");
        arbiter("Time", "White", "Take away");
        fillIn("Minutes and seconds", "5:00");
        click("Score");
        fillIn("Black’s discs", "40");
        click("Back");
        click("Game over: enter the count");
        expectText("Give each side’s discs as a number.");
        click("Back");
        arbiter("Record this");
        compare(faces(), ["21:00", "20:00"]);
    }

    function test_undoAfterAForcedPassTakesBackTheMove() {
        begin("Club", "5:00", "Board on screen");
        playOnBoard("d3c3b3b2f5a3a1c1");
        expectText("Black has no move and passes.");
        click("Pause");
        arbiter("Undo");
        expectText("The pass and the move before it are taken back: White is to move again");
        click("Record this");
        click("Resume");
        compare([named("c1").letter, turn()], ["+", "white"]);
    }

    function test_aDelayWithNoMainTimeCountsDownOnTheFace() {
        begin("Club", "0:00d10");
        harness.pass(4000);
        compare(faces(), ["6.0", "10.0"]);
        expectText("To move  ·  10 s a move");
        press("black");
        harness.pass(10000);
        expectText("White lost on time");
    }

    function test_aScribeIsWarnedAndTheCountIsChecked() {
        begin("Club", "5:00", "With a scribe");
        press("black", 1000);
        playOnBoard("f5a1");
        expectText("Illegal move by White: a1 flips nothing.");
        playOnBoard("f6");
        click("Erase last move");
        playOnBoard("d6c5f4e7f6g5e6");
        compare(turn(), "white");
        picture("scribe");
        click("Pause");
        click("See the board");
        playOnBoard("e3");
        click("Back");
        click("Game over: enter the count");
        count("14", "0");
        expectText("The transcript gives 13–0. Count again.");
        fillIn("Black’s discs", "13");
        click("Record this");
        expectText("Black wins 64–0");
    }

    function test_eachStart_data() {
        return [["Swapped diagonal", "f4"], ["Classic Reversi", "d4"], ["Drawn opening (XOT)", "c4"]].map(row => ({
                    "tag": row[0],
                    "move": row[1]
                }));
    }

    function test_eachStart(data) {
        launchTable();
        compare(program.table.preferences.loadOpenings(harness.file("xot.txt", "f5d6c3d3\n")), "");
        setUp("Club", "5:00", () => choose("Starting position", data.tag));
        verify(named("a1"), "The start is shown for a real board too");
        picture("start " + data.move);
        click("Board on screen");
        click("Start");
        playOnBoard(data.move);
        compare(turn(), "white");
        compare(named(data.move).letter, "b");
    }

    function test_theStandAloneTableKeepsItsGames() {
        begin("Club", "5:00", "Board on screen");
        playOnBoard("f5d6c5f4e7f6g5e6e3");
        confirmBoth();
        click("Games…");
        verify(named("graph"));
        keyClick(Qt.Key_Escape);
        click("New game");
        click("Start");
        playOnBoard("d3");
        quit();
        launchTable();
        expectText("Paused");
        compare(named("d3").letter, "b");
        click("Games…");
        expectText("Unfinished");
        mouseClick(findAll(item => item.text === "64–0")[0]);
        expectText("Move 9 · 13–0 · game over");
        picture("games");
        clickText("f4");
        mouseClick(findAll(item => item.objectName === "e3").find(square => square.letter === "+" && square.parent.lastMove === 29));
        expectText("Variation from move 5: e3.");
        verify(!named("graph") && !shows("Searching") && !shows("Best next move"), "A game is in play on this clock");
        picture("games-variation");
    }

    name: "Clock"
}
