import QtQuick

// Certificates, cards and the results text, from the window.
DeskTest {
    // A GIF of one pixel, which is all in Latin-1.
    readonly property string dot: "GIF87a\x01\x00\x01\x00\x80\x00\x00\x20\x60\x40\xff\xff\xff,\x00\x00\x00\x00\x01\x00\x01\x00\x00\x02\x02D\x01\x00;"

    function finishedEvent() {
        launchDesk();
        const path = harness.divisionOf(4);
        for (const command of [["configure", path, "--rounds", "1"], ["pair", path], ["result", path, "--round", "1", "--table", "1", "60"], ["result", path, "--round", "1", "--table", "2", "44"], ["finish", path]]) {
            compare(harness.cli(command), 0);
        }
        program.openPath(path);
        settle();
    }

    function test_certificatesWaitForTheLastResultButCardsDoNot() {
        newEvent(["Ada", "Bo", "Cy", "Di", "Ed"]);
        keyClick(Qt.Key_P, Qt.ControlModifier);
        clickText("Players’ cards");
        compare(program.printing.pageCount, 2);
        keyClick(Qt.Key_Escape);
        pairAndPublish(1);
        keyClick(Qt.Key_P, Qt.ControlModifier);
        clickText("Prize certificates");
        expectText("Certificates need the final ranking");
        compare(program.printing.pageCount, 0);
    }

    function test_aLockedEventTakesAVenueAndALogo() {
        finishedEvent();
        keyClick(Qt.Key_P, Qt.ControlModifier);
        clickText("Prize certificates");
        compare(program.printing.pageCount, 3);
        const previews = new Set([String(program.printing.preview)]);
        fillIn("Venue", "Town Hall");
        previews.add(String(program.printing.preview));
        program.printing.chooseLogo(harness.file("logo.png", "no picture"));
        expectText("logo.png is not a PNG, JPEG, GIF or BMP picture.");
        program.printing.chooseLogo(harness.file("logo.gif", dot, "ISO-8859-1"));
        previews.add(String(program.printing.preview));
        compare(previews.size, 3);
        click("Remove the logo");
        control("Choose a logo…");

        click("Organiser");
        type("Harbour Club");
        keyClick(Qt.Key_Return, Qt.ControlModifier);
        expectText("✓ Saved in");
        compare([program.settings.setting("venue").text, program.settings.setting("organiser").text], ["Town Hall", "Harbour Club"]);
    }

    function test_oneClickCopiesTheResults() {
        finishedEvent();
        harness.copy("");
        keyClick(Qt.Key_E, Qt.ControlModifier);
        clickText("Japanese results text");
        click("Copy results as text");
        expectText("✓ Results copied");
        pasted.paste();
        verify(/1\. .* ○\+56 +1勝 0敗 0分/.test(pasted.text), pasted.text);
        click("Save");
        expectText("✓ Saved in");
        compare(harness.read(program.exports.destination.saved), pasted.text);
    }

    function test_theSheetsFit_data() {
        return ["en", "ko", "ja", "fr"].map((code, index) => ({
                    "tag": code,
                    "language": index + 1
                }));
    }

    function test_theSheetsFit(data) {
        finishedEvent();
        compare(harness.cli(["add-division", program.workspace.path, "Juniors"]), 0);
        program.workspace.poll();
        program.preferences.language = data.language;
        settle();
        const look = name => {
            settle();
            picture(data.tag + "-" + name);
            compare(harness.screenFaults(front), []);
            keyClick(Qt.Key_Escape);
        };
        keyClick(Qt.Key_P, Qt.ControlModifier);
        clickText(qsTranslate("Printout", "Prize certificates"));
        look("certificates");
        keyClick(Qt.Key_E, Qt.ControlModifier);
        clickText(qsTranslate("outflank::ExportPage", "Japanese results text"));
        look("results-text");
    }

    name: "Paper"

    TextEdit {
        id: pasted
    }
}
