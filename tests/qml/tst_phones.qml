import QtQuick

DeskTest {
    readonly property var names: ["Ann", "Bo", "Caroline van den Berg", "高梨 悠介", "김민수", "Léa Durand", "Gil", "Hana"]

    // The harness's desks trust cards, and a director's does not.
    function shareRoundOne() {
        newEvent(names);
        pairAndPublish(1);
        goTo("Hall");
        choose("Network", "This computer only");
        fillIn("Port", "0");
        click("Share in the hall");
        click("Phones…");
        click("Known devices");
        click("Until Outflank is closed, trust any device that has a table’s link");
        verify(!program.hall.phones.trustsCards);
        click("Close");
    }

    function joinAt(table) {
        activate(main);
        click("Details of table " + table);
        const link = control("The table’s link").text;
        click("Close");
        const device = launchDevice();
        click("Join a desk…");
        fillIn("Address or link", link);
        click("Join");
        expectText("Round 1, table " + table);
        return device;
    }

    function play(discs) {
        click("Clock only");
        click("Start");
        finishWith(discs);
    }

    function finishWith(discs) {
        click("Pause or end");
        click("Game over: enter the count");
        type(discs);
        click("Record this");
        confirmBoth();
    }

    function test_aNewDevicesResultWaitsAndOneStepSaysWhoseItIs() {
        shareRoundOne();
        for (const table of [1, 2, 3, 4]) {
            joinAt(table);
            play("4" + table);
            expectText("It counts once the director accepts it.");
        }
        activate(main);
        tryVerify(() => findAll(item => item.asksWhose === true).length === 4);
        expectText("is new to the desk");
        compare(program.hall.plainResults, 0);
        picture("hall-new-device");
        for (const code of ["ja", "ko", "fr", "en"]) {
            goTo("Settings");
            program.preferences.language = ["en", "ko", "ja", "fr"].indexOf(code) + 1;
            goTo("Hall");
            picture("hall-new-device-" + code);
            compare(harness.screenFaults(main), []);
        }
        const white = sql("SELECT name FROM game JOIN player ON player.id = white WHERE table_number = 2");
        click("This table’s clock");
        click("Phone of " + white);
        click("Accept once");
        click("Turn down");
        compare(results(1), ["black|board|41|23", "black|board|42|22", "black|board|43|21", "|||"]);

        activate(devices[3]);
        expectText("The result is not recorded.");
        activate(main);

        click("Phones…");
        expectText("is the clock of table 1");
        expectText("is the phone of " + white);
        picture("hall-known-devices");
        clickText("Forget it");
        compare(sql("SELECT name FROM known_device LEFT JOIN person ON number = known_device.person"), white);
    }

    function test_aClockCanBeMadeKnownBeforeItsFirstGame() {
        shareRoundOne();
        const device = joinAt(1);
        activate(main);
        click("Details of table 1");
        click("Remember it as this table’s clock");
        click("Close");
        activate(device);
        play("40");
        expectText("The result is in the event.");
    }

    function test_neitherATypedCodeNorAMovedGameMakesADeviceKnown() {
        shareRoundOne();
        joinAt(1);
        click("Clock only");
        click("Start");
        activate(main);
        click("Details of table 1");
        click("Remember it as this table’s clock");
        const [address, code] = [program.hall.address, program.hall.table.code];
        const spare = launchDevice();
        click("Join a desk…");
        fillIn("Address or link", address);
        fillIn("Code", code);
        click("Join");
        activate(main);
        awaitControl("Let it in");
        awaitControl("Go on there from the desk’s copy");
        click("Close");
        activate(spare);
        awaitControl("Resume");
        finishWith("40");
        expectText("It counts once the director accepts it.");
        activate(main);
        expectText("is new to the desk");
        compare(results(1)[0], "|||");
    }

    function test_theKeysAnswerToo() {
        shareRoundOne();
        joinAt(1);
        play("40");
        activate(main);
        expectText("is new to the desk");
        findAll(item => item.asksWhose === true)[0].select();
        for (const [key, learnt] of [[Qt.Key_Space, ""], [Qt.Key_C, "1|0"], [Qt.Key_1, sql("SELECT 0, number FROM game JOIN player ON player.id = black WHERE table_number = 1")]]) {
            keyClick(key);
            compare(results(1)[0], "black|board|40|24");
            compare(sql("SELECT table_number, person FROM known_device"), learnt);
            keyClick(Qt.Key_Z, Qt.ControlModifier);
            expectText("is new to the desk");
        }
    }

    function test_anAssistantGetsALinkThatCanBeRevoked() {
        shareRoundOne();
        click("Phones…");
        click("Assistants");
        click("Make a link");
        expectText("An assistant needs a name");
        fillIn("The assistant’s name", "Yuki");
        click("Make a link");
        compare(control("The assistant’s link").text, "http://" + program.hall.address + "/a/" + sql("SELECT key FROM assistant"));
        picture("hall-assistants");
        click("Revoke the link of Yuki");
        compare(sql("SELECT count(*) FROM assistant"), "0");
        compare(program.hall.phones.link, "");

        click("The players’ page");
        click("Players may check in and report scores");
        compare(control("The players’ link").text, "http://" + program.hall.address + "/me");
        picture("hall-players-page");
    }

    // As the pages do, through the socket.
    function sendFrom(path, messages) {
        harness.tell("ws://" + program.hall.address + "/ws/" + path, messages.map(message => JSON.stringify(Object.assign({
                "v": 1,
                "number": 1
            }, message))));
    }

    function test_theDeskShowsWhatPlayersAndAssistantsSend() {
        newEvent(names);
        goTo("Hall");
        choose("Network", "This computer only");
        fillIn("Port", "0");
        click("Share in the hall");
        program.hall.phones.setSelfService(true);
        program.hall.phones.addAssistant("Yuki");
        const assistant = "a/" + sql("SELECT key FROM assistant");
        const ann = Number(sql("SELECT number FROM person WHERE name = 'Ann'"));
        const watch = {
            "type": "watch",
            "device": "ann"
        };
        sendFrom(assistant, [watch, {
                "type": "check-in",
                "player": ann,
                "present": false
            }]);
        sendFrom("me", [watch].concat(["take-name", "check-in"].map(type => ({
                        "type": type,
                        "player": ann
                    }))));
        goTo("Players");
        expectText("Checked in from their own phones (1): Ann");
        click("Go to the hall");
        click("Seen");
        verify(!shows("their own phones"));

        pairAndPublish(1);
        const [game, table] = sql("SELECT game.id, table_number FROM game JOIN player ON player.id IN (black, white) WHERE name = 'Ann'").split("|").map(Number);
        const entry = score => ({
                    "type": "enter",
                    "game": game,
                    "score": score
                });
        sendFrom("me", [watch, entry("40")]);
        expectText("Ann reports: 40–24");
        click("Take theirs");
        compare(results(1)[table - 1], "black|board|40|24");
        sendFrom(assistant, [watch, entry("24")]);
        goTo("Hall");
        expectText("Assistant Yuki has 24–40, but the desk has 40–24");
        click("Take table’s");
        compare(results(1)[table - 1], "white|board|24|40");
        verify(!shows("disagree"));
        goTo("Journal");
        expectText("Assistant Yuki");
        expectText("Player Ann");
        picture("journal-phones");
    }

    function test_oneOfSeveralWaitingResultsIsPickedInTheDetails() {
        newEvent(names);
        pairAndPublish(1);
        goTo("Hall");
        choose("Network", "This computer only");
        fillIn("Port", "0");
        click("Share in the hall");
        click("Results from the hall wait for my tick");
        const game = Number(sql("SELECT id FROM game WHERE table_number = 1"));
        for (const [name, score] of [["Aki", "40"], ["Yuki", "20"]]) {
            program.hall.phones.addAssistant(name);
            sendFrom("a/" + sql("SELECT key FROM assistant WHERE name = '" + name + "'"), [{
                    "type": "watch",
                    "device": name
                }, {
                    "type": "enter",
                    "game": game,
                    "score": score
                }]);
        }
        expectText("Assistant Yuki has 20–44");
        click("Details of table 1");
        picture("hall-several-results");
        click("Record this one", 1);
        verify(!shows("Record this one"));
        click("Close");
        compare(results(1)[0], "white|board|20|44");
        verify(!shows("disagree"));
        click("Undo");
        expectText("Assistant Aki has 40–24 · Assistant Yuki has 20–44");
    }

    function test_twoWaitingResultsInTheSameWordsAreBothListed() {
        newEvent(names);
        pairAndPublish(1);
        goTo("Hall");
        choose("Network", "This computer only");
        fillIn("Port", "0");
        click("Share in the hall");
        program.hall.phones.setSelfService(true);
        const [game, table, ann] = sql("SELECT game.id, table_number, number FROM game JOIN player ON player.id IN (black, white) WHERE name = 'Ann'").split("|").map(Number);
        for (const device of ["first", "second"]) {
            sendFrom("me", [{
                    "type": "watch",
                    "device": device
                }, {
                    "type": "take-name",
                    "player": ann
                }, {
                    "type": "enter",
                    "game": game,
                    "score": "40"
                }]);
            click("Phones…");
            click("Known devices");
            click("Forget it");
            click("Close");
        }
        click("Details of table " + table);
        compare(texts().filter(text => text === "Record this one").length, 2);
        click("Record this one", 1);
        compare(results(1)[table - 1], "black|board|40|24");
    }

    name: "phones"
}
