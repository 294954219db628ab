import QtQuick
import Outflank

WindowTest {
    function newEvent(names) {
        launchDesk();
        enter("Club night");
        names.forEach(enter);
    }

    function goTo(page) {
        keyClick(Qt.Key_1 + ["Players", "Rounds", "Standings", "Finals", "Hall", "Prizes", "Journal", "Settings", "Review"].indexOf(page), Qt.ControlModifier);
        settle();
    }

    function pairAndPublish(round) {
        click("Pair round " + round);
        click("Publish round " + round);
    }

    // `player` is each entry with its person.
    function sql(query) {
        return harness.query(program.workspace.path, "WITH player AS (SELECT player AS id, * FROM entry JOIN person ON number = person ORDER BY division, player LIMIT -1) " + query);
    }

    function results(round) {
        return sql("SELECT winner, reason, black_discs, white_discs FROM game WHERE round = " + round + " ORDER BY table_number").split("\n");
    }

    function rowsOf(table) {
        return findAll(item => item instanceof TextRow && item.table === table);
    }

    function rows() {
        settle();
        // A list makes rows beyond its edge bit by bit, and keeps them undrawn at its top until they are whole.
        const isPlaced = row => row.ListView.view.itemAtIndex(row.index) === row;
        return findAll(item => item instanceof ListRow && isPlaced(item)).map(row => texts(row));
    }

    function closeClock() {
        const button = control("Close the clock");
        front = main;
        mouseClick(button);
        activate(main);
    }
}
