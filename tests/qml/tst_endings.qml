import QtQuick

TableTest {
    function test_fullAndBlockedBoard_data() {
        return [0, 2].map(empty => ({
                    "tag": empty + " empty",
                    "empty": empty
                }));
    }

    function test_fullAndBlockedBoard(data) {
        const game = harness.gameEndingWith(data.empty);
        begin("Club", "20:00", "Board on screen");
        let passes = 0;
        for (const square of game.moves.match(/../g)) {
            tap(named(square));
            passes += shows("has no move and passes") ? 1 : 0;
        }
        verify(passes > 0);
        const loser = Math.min(game.black, game.white);
        expectText((game.black > game.white ? "Black" : "White") + " wins " + (64 - loser) + "–" + loser);
        expectText("The board gave Black " + game.black + " and White " + game.white);
        compare(shows("The 2 empty squares go to"), data.empty === 2);
    }

    function test_aWipeOutTypedOnTheKeys() {
        begin("Blitz", "5:00", "Board on screen");
        type("f5a1");
        expectText("Illegal move by White: a1 flips nothing.");
        compare(turn(), "white");
        type("d6c5f4e7f6g5e6e3");
        expectEnding("The board gave Black 13 and White 0. The 51 empty squares go to Black. The score is 64–0 for Black.");
        picture("wipe-out");
    }

    function test_aTypedCount() {
        begin("Club", "20:00");
        keyClick(Qt.Key_Space);
        picture("paused");
        click("Game over: enter the count");
        count("35", "30");
        expectText("The board holds 64 discs at most.");
        fillIn("Black’s discs", "29");
        fillIn("White’s discs", "34");
        picture("count");
        record("The board gave Black 29 and White 34. The empty square goes to White. The score is 35–29 for White.");
    }

    function test_aMistypedCountIsCorrectedUntilBothHaveConfirmed() {
        begin("Club", "20:00");
        keyClick(Qt.Key_Space);
        click("Game over: enter the count");
        enter("43");
        click("Black confirms");
        click("Correct the count…");
        tryCompare(control("Black’s discs"), "selectedText", "43");
        enter("23");
        expectText("White wins 41–23");
        click("White confirms");
        verify(shows("Correct the count…"));
        click("Black confirms");
        verify(!shows("Correct the count…"));
    }

    function test_resignation() {
        begin("Club", "20:00");
        click("Pause");
        click("Black resigns");
        click("Back");
        click("White resigns");
        record("White resigned. By the rules the score is 64–0 for Black.");
    }

    function test_theArbiterTakesBackAnEndingUntilItIsConfirmed() {
        begin("Club", "5:00", "Board on screen");
        harness.pass(9000);
        playOnBoard("f5d6c3");
        click("Pause");
        click("Black resigns");
        click("Record this");
        click("White confirms");
        harness.pass(60000);
        arbiter();
        expectText("The ending is taken back. The clocks wait at 4:50 for Black and 5:00 for White.");
        picture("take-back");
        click("Record this");
        click("Resume");
        compare([named("c3").letter, turn()], ["b", "white"]);
        click("Pause");
        click("White resigns");
        click("Record this");
        confirmBoth();
        arbiter("Undo");
        expectText("The result is confirmed, so it cannot be taken back.");
    }

    function test_aScribeWhoCatchesUpLiftsAFlagThatFellAfterTheLastPress() {
        begin("Club", "1:00", "With a scribe");
        for (let ply = 0; ply < 9; ++ply) {
            press(turn(), 1000);
        }
        playOnBoard("f5d6c5f4e7f6g5");
        harness.pass(60000);
        expectText("the scribe should write its last moves now");
        picture("scribe-behind");
        click("See the board");
        playOnBoard("e6e3");
        expectText("The transcript is complete, so the clocks have stopped.");
        compare(faces(), ["0:55", "0:56"]);
        picture("scribe-finished");
        verify(!shows("Resume"));
        click("Erase last move");
        expectText("White lost on time");
        click("See the board");
        playOnBoard("e3");
        click("Game over: enter the count");
        count("13", "0");
        record("The board gave Black 13 and White 0. The 51 empty squares go to Black. The score is 64–0 for Black.");
    }

    function test_anImmediateFlag_data() {
        return ["Club", "Blitz", "Bullet"].map(rules => ({
                    "tag": rules
                }));
    }

    function test_anImmediateFlag(data) {
        begin(data.tag, "1:00");
        harness.pass(59900);
        compare(faces(), ["0.1", "1:00"]);
        harness.pass(100);
        expectEnding("Black lost on time. By the rules the score is 64–0 for White.");
    }

    function test_wocFlagPlayedOn() {
        begin("World championship", "1:00");
        press("black", 1000);
        harness.pass(60000);
        expectText("White has lost on time. Both get 2:00 more");
        compare(faces(), ["2:59", "2:00"]);
        picture("woc-flag");
        click("Resume");
        click("Pause");
        click("Game over: enter the count");
        count("20", "44");
        record("White lost on time. The board gave Black 20; the score is 33–31 for Black.");
    }

    function test_wocSecondFlag() {
        begin("World championship", "1:00");
        harness.pass(60000);
        click("Resume");
        harness.pass(120000);
        expectEnding("Black lost on time, and the extra time ran out as well. The score is 64–0 for White.");
    }

    function test_japanFlagClaimedAndPlayedOut() {
        begin("Japan", "1:00");
        press("black", 70000);
        compare(turn(), "white");
        picture("flag-down");
        click("Pause");
        click("Claim the flag");
        record("Black lost on time. By the rules the score is 33–31 for White.");
        click("Played out…");
        count("10", "40");
        record("Black lost on time. The board gave White 40; the score is 40–24 for White.");
        compare([program.table.black.emptySquares, program.table.white.emptySquares], ["14", "0"]);
    }

    function test_japanBothFlags() {
        begin("Japan", "1:00");
        press("black", 70000);
        harness.pass(70000);
        click("Pause");
        click("Claim the flag");
        record("Both flags are down. The score is 31–31, a loss for both.");
    }

    function test_theRightToWinADraw() {
        launchTable();
        setUp("Japan", "1:00", () => {
            click("Details");
            picture("setup");
            control("No draws: one player holds the right to win 32–32").forceActiveFocus();
            keyClick(Qt.Key_Space);
            control("Use this set-up").forceActiveFocus();
        });
        click("Start");
        expectText("First choose who holds the right");
        click("White");
        picture("draw-right");
        click("Start");
        click("Pause");
        click("Game over: enter the count");
        count("32", "");
        record("The board gave Black 32 and White 32. White holds the right to win a draw. The score is 32–32 for White.");
    }

    function test_aScoreThatWasLeftIsNoLongerShown() {
        const typed = () => findAll(item => item.placeholderText !== undefined && /discs|Reason/.test(item.label)).map(item => item.text);
        begin("Club", "20:00");
        click("Pause");
        arbiter("Score");
        fillIn("Black’s discs", "40");
        fillIn("White’s discs", "20");
        fillIn("Reason", "Recount");
        compare(typed(), ["40", "20", "Recount"]);
        ["Foul", "Score"].forEach(choice => click(choice));
        compare(typed(), ["", "", ""]);
    }

    function test_foulsFromWarningToLoss() {
        begin("Club", "20:00");
        click("Pause");
        arbiter("Foul", "White");
        choose("Kind of foul", "Two hands");
        expectText("Foul by White: Two hands. A warning is recorded");
        click("Record this");
        arbiter("Time");
        fillIn("Minutes and seconds", "5:00");
        ["Foul", "White", "Time penalty"].forEach(choice => click(choice));
        expectText("White’s time goes from 20:00 to 19:00.");
        picture("arbiter");
        click("Record this");
        compare(faces(), ["20:00", "19:00"]);
        arbiter("Foul", "White", "Loss");
        record("White lost by a foul. By the rules the score is 64–0 for Black.");
    }

    function test_anIllegalMoveLosesWhereTheRulesSaySoButADoubleTapDoesNot() {
        launchTable();
        setUp("Club", "5:00", () => {
            click("Details");
            click("An illegal move on the screen loses at once");
            control("Use this set-up").forceActiveFocus();
        });
        click("Board on screen");
        click("Start");
        tap(named("f5"));
        tap(named("f5"));
        compare(turn(), "white");
        playOnBoard("a1");
        expectEnding("Illegal move by White: a1 flips nothing. White lost by a foul. By the rules the score is 64–0 for Black.");
    }

    function test_noShow() {
        launchTable();
        setUp("Japan", "20:00");
        click("More…");
        arbiter("No-show", "White");
        record("White did not appear. By the rules the score is 40–0 for Black.");
        click("Black confirms");
        verify(program.table.confirmed);
    }

    function test_theArbitersOwnScoreNeedsAReasonAndThePin() {
        begin("Club", "20:00");
        click("Pause");
        arbiter();
        click("New PIN");
        enter("4711");
        click("Back");
        arbiter();
        enter("1234");
        expectText("That is not the PIN.");
        enter("4711");
        click("Score");
        click("Draw");
        fillIn("Black’s discs", "32");
        expectText("Give the reason");
        fillIn("Reason", "Board upset");
        picture("arbiter-score");
        click("Record this");
        expectEnding("The arbiter set the score: 32–32, a draw.");
    }

    name: "Endings"
}
