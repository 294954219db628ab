import QtQuick
import Outflank

DeskTest {
    readonly property string sheet: "氏名,ふりがな,段級位,生年,会員,電話番号,お弁当\n山田 太郎,やまだ たろう,五段,1980,○,090-0000-0001,要\n安藤 花子,あんどう はなこ,三段,1990,×,,\n佐藤 健,さとう けん,弐段,2001,○,,\n井上 翔太,いのうえ しょうた,初段,2016,×,,\n大野 優子,おおの ゆうこ,２級,1975,×,,不要\n渡辺 陸,わたなべ りく,無級,2018,×,,\n"

    function signUp(text) {
        launchDesk();
        enter("Open");
        harness.drop(main, harness.file("sign-ups.csv", text));
        awaitControl("Add the players");
    }

    function listed(role) {
        settle();
        return findAll(item => item instanceof PlayerRow && item.enabled).map(row => row[role].replace(/ .$| ..$/, "")).join("|");
    }

    function makeClasses() {
        click("Divisions…");
        click("The lowest grade of each class but the last, such as: 3d, 1d");
        enter("三段、初段");
        expectText("Class A: 2, Class B: 2, Class C: 2");
    }

    function addFee(amount) {
        click("Add a fee");
        keyClick(Qt.Key_A, Qt.ControlModifier);
        type(amount);
        keyClick(Qt.Key_Tab);
    }

    function setFees() {
        click("Fees…");
        addFee("2000");
        addFee("500");
        keyClick(Qt.Key_Tab);
        enter("15");
    }

    function fitsInEveryLanguage(name) {
        for (const code of ["fr", "ja", "ko", "en"]) {
            program.preferences.language = ["", "en", "ko", "ja", "fr"].indexOf(code);
            settle();
            picture(name + "-" + code);
            compare(harness.screenFaults(main).join("\n"), "", name + " in " + code);
        }
    }

    function rosterGrades() {
        goTo("Players");
        click("From the roster…");
        const grades = texts().map(text => text.split(" · ")[0]).filter(text => /^\d (dan|kyu)$/.test(text));
        keyClick(Qt.Key_Escape);
        return grades;
    }

    function test_oneSheetMakesThreeClasses() {
        signUp(sheet);
        compare(listed("name"), "安藤|井上|大野|佐藤|山田|渡辺");
        click("Sort by Grade");
        compare(listed("grade"), "5 dan|3 dan|2 dan|1 dan|2 kyu|");
        makeClasses();
        fitsInEveryLanguage("classes");
        click("Close");

        harness.drop(main, harness.file("sign-ups.csv", sheet + "森 葵,もり あおい,初段,2000,○,,\n"));
        expectText("Players: 7 · already registered: 6 · new: 1 · 1 to Class B · placed by grade: 1");
        compare(texts().filter(text => text.startsWith("New in")), ["New in Class B, by grade"]);
        picture("preview");
        click("Add the players");
        expectText("Added 1 from sign-ups.csv (Class A: 0, Class B: 1, Class C: 0); already registered: 6");

        keyClick(Qt.Key_F, Qt.ControlModifier);
        enter("林 一郎 二段");
        expectText("Class B: Added 林 一郎");
        enter("木村 空");
        expectText("Class C: Added 木村 空");
        enter("木村 空");
        fillIn("Grade", "４段");
        expectText("Moved 木村 空 from Class C to Class A");
        fillIn("Club", "Kobe");
        compare(sql("SELECT division, grade FROM player WHERE club = 'Kobe'"), "1|4d");
    }

    function test_feesAreTakenWithOneKey() {
        signUp(sheet);
        setFees();
        click("Close");
        makeClasses();
        click("Close");
        keyClick(Qt.Key_F, Qt.ControlModifier);
        enter("ヤマダ");
        expectText("山田 太郎 owes 2,000.");
        fitsInEveryLanguage("door");
        keyClick(Qt.Key_F4);
        expectText("山田 太郎 paid 2,000");
        type("いのうえ");
        keyClick(Qt.Key_F4);
        expectText("Taken 2,500 · owed 0");

        keyClick(Qt.Key_Down);
        keyClick(Qt.Key_P);
        compare(listed("fee"), "Paid 2,000|Paid 500|Owes 2,000|Owes 2,000|Paid 2,000|Owes 500");
        keyClick(Qt.Key_Delete);
        expectText("安藤 花子 has paid 2,000.");
        keyClick(Qt.Key_P);
        expectText("安藤 花子 got 2,000 back");
        choose("Show", "Fee not settled");
        compare(listed("name"), "安藤|大野|佐藤|渡辺");
        click("Fees…");
        verify(shows("6,500"));
        fitsInEveryLanguage("fees");
        click("Close");

        keyClick(Qt.Key_F, Qt.ControlModifier);
        enter("やまだ");
        compare(control("お弁当").text, "要");
        compare(control("Contact").text, "090-0000-0001");
        fillIn("Note", "leaves at four");
        fillIn("お弁当", "不要");
        fillIn("Has paid", "3000");
        expectText("Give back 1,000");
        fitsInEveryLanguage("form");
        compare(sql("SELECT note, text FROM player JOIN person_field USING (person) WHERE name = '山田 太郎'"), "leaves at four|不要");
    }

    function test_numbersStayBesideTheFeesWhereThereIsRoom() {
        const showsNumbers = () => ["Number", "9000001"].map(text => texts().includes(text));
        signUp(sheet);
        setFees();
        click("Close");
        compare(showsNumbers(), [true, true]);
        fitsInEveryLanguage("numbers-and-fees");
        makeClasses();
        click("Close");
        compare(showsNumbers(), [false, false]);
        main.width = 1440;
        tryVerify(() => showsNumbers().every(shown => shown));
    }

    function test_theRosterFollowsPromotionsAndCorrections() {
        signUp("Name,Grade\nAda,3k\nBo,3k\n");
        click("Check in everyone");
        goTo("Prizes");
        click("State the promotions…");
        click("Add one by place");
        fillIn("Grade", "3d");
        fillIn("Ceiling", "2d");
        fitsInEveryLanguage("promotion-rules");
        click("Close");
        pairAndPublish(1);
        enter("40");
        click("Finish the event");
        expectText("3 kyu → 2 dan");
        expectText("Place 1. Not 3 dan, which is above the event’s ceiling.");
        fitsInEveryLanguage("promotions");
        const won = rosterGrades();
        verify(won.includes("2 dan"));

        verify(program.reopen("Wrong slip"));
        verify(!rosterGrades().includes("2 dan"));
        compare(harness.cli(["result", program.workspace.path, "--round", "1", "--table", "1", "20", "--reason", "Wrong slip"]), 0);
        program.workspace.poll();
        click("Finish the event");
        const corrected = rosterGrades();
        compare(corrected.filter(grade => grade === "2 dan").length, 1);
        verify(corrected.indexOf("2 dan") !== won.indexOf("2 dan"));

        program.closeEvent();
        settle();
        enter("Next month");
        click("From the roster…");
        program.club.setEntered(0, true);
        program.club.setEntered(1, true);
        compare(sql("SELECT grade FROM player ORDER BY grade"), "2d\n3k");
    }

    function test_spellingsAreAcceptedOneOrAll() {
        signUp("Name,ふりがな\n김민준,\n박서연,\n山田 太郎,やまだ たろう\n佐藤 健,\n");
        click("Check in everyone");
        pairAndPublish(1);
        enter("40");
        enter("40");
        keyClick(Qt.Key_E, Qt.ControlModifier);
        expectText("Latin spellings that are proposed: 3.");
        compare(sql("SELECT count(*) FROM player WHERE family_name <> ''"), "0");
        fitsInEveryLanguage("spellings");
        click("Accept the spelling");
        fillIn("Given name of 박서연", "Seo-yeon");
        click("Accept the spellings");
        compare(sql("SELECT family_name, given_name FROM player"), "KIM|Minjun\nPARK|Seo-yeon\nYAMADA|Taro\n|");
    }

    name: "Door"
}
