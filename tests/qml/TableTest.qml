import QtQuick

WindowTest {
    function setUp(ruleSet, time, more) {
        click("Set up…");
        choose("Rule set", ruleSet);
        fillIn("Time for each player", time);
        if (more) {
            more();
        }
        click("Use this set-up");
    }

    function begin(ruleSet, time, mode) {
        launchTable();
        setUp(ruleSet, time);
        click(mode ?? "Clock only");
        click("Start");
    }

    function faces() {
        return ["blackHalf", "whiteHalf"].map(half => findAll(item => item.objectName === "face", named(half))[0].text);
    }

    function turn() {
        return program.table.black.running ? "black" : program.table.white.running ? "white" : "nobody";
    }

    function press(side, after) {
        harness.pass(after ?? 0);
        tap(named(side + "Half"));
    }

    function arbiter(...choices) {
        click("Arbiter…");
        choices.forEach(choice => click(choice));
    }

    // The words before the ruling is recorded are the words on the score sheet after it.
    function record(words) {
        verify(named("rulingText").text.endsWith(words), named("rulingText").text);
        click("Record this");
        expectEnding(words);
    }

    function expectEnding(words) {
        settle();
        compare(named("explanation").text, words);
    }

    function count(black, white) {
        settle();
        type(black);
        keyClick(Qt.Key_Tab);
        type(white);
    }
}
