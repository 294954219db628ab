#include "app/exchange/games/game_log_json.h"
#include "core/game/table/log_json.h"
#include "tests/support/colours_at_table.h"
#include "tests/support/open_hall.h"
#include "tests/support/phone_steps.h"
#include "tests/support/relay.h"
#include "tests/support/serving.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

#include <QJsonDocument>
#include <QTest>

#include <nlohmann/json.hpp>
#include <random>

using namespace outflank;
using namespace outflank::testing;

namespace {

QJsonArray ruledInWebAssembly(Page& page, const QJsonArray& logs) {
    return page
        .run("import('/files/referee.js').then(module => module.Referee.load()).then(referee => " +
             QJsonDocument(logs).toJson() + ".map(log => referee.ask({call: 'rule', log})))")
        .toArray();
}

/// Any events at all, most of which the referee must refuse.
GameLog anyLog(std::uint64_t seed) {
    std::mt19937_64 random(seed);
    const auto below = [&](std::size_t bound) { return static_cast<int>(random() % bound); };
    const TimeControl time = *TimeControl::parse(std::array{"0:20", "0:10+2", "0:10d3", "0:05y4"}[below(4)]);
    GameLog log{{presetRules(static_cast<Preset>(below(5))), {time, time}, static_cast<PlayMode>(below(3))}, {{}}};
    for (const Square square : randomGame(seed)) {
        log.until += Millis(below(1500));
        const auto action = below(4) > 0 ? std::array{Action::Move, Action::Press}[below(2)]
                                         : static_cast<Action>(below(enumNames(Action{}).size()));
        log.events.push_back({log.until,
                              action,
                              bothSides[below(2)],
                              square,
                              Millis(below(9000)),
                              static_cast<Sanction>(below(3)),
                              {below(40), below(40)},
                              static_cast<Winner>(below(4))});
    }
    log.edition = seed % 4 == 0 ? firstEdition : latestEdition;
    return log;
}

} // namespace

class BrowserTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Browser> m_browser;

private slots:
    void initTestCase() { m_browser = std::make_unique<Browser>(); }
    void cleanupTestCase() { m_browser.reset(); }

    void cleanup() {
        QCOMPARE(std::exchange(m_browser->faults, {}), QStringList());
        QVERIFY(QSet<QString>{"hall.test"}.contains(m_browser->hostsAsked));
    }

    void aGameOnAPhoneOutlastsADropAndReachesTheFileAndTheLivePage() {
        const OpenEvent event(eventWithAwkwardNames());
        const Serving desk(event.path());
        Relay wifi(desk.url().port());
        Page spectator(*m_browser, desk.url());
        Page phone(*m_browser, wifi.through(desk.linkOf(1)));
        QCOMPARE(phone.run("isSecureContext"), false);
        EVENTUALLY(phone.shows(awkwardName));
        QVERIFY(phone.shows(scriptName));
        phone.look("phone-ready");
        phone.press("Board on screen");
        phone.press("Start");
        EVENTUALLY(phone.run("document.querySelector('video')?.currentTime > 0").toBool());
        playMoves(phone, *parseMoves("a1"));
        QVERIFY(phone.shows("Illegal move by Black: a1 flips nothing."));

        const Moves moves = randomGame(3);
        playMoves(phone, std::span(moves).first(20));
        spectator.press("Live boards");
        EVENTUALLY_EQUAL(spectator.run("document.querySelectorAll('.board b, .board i').length"), 24);
        phone.look("phone-board");
        spectator.look("live-game");
        spectator.press("Results");

        wifi.drop();
        playMoves(phone, std::span(moves).subspan(20, 20));
        EVENTUALLY(phone.shows("No link to the desk"));
        wifi.comeBack();
        EVENTUALLY(!phone.shows("No link to the desk"));
        playMoves(phone, std::span(moves).subspan(40));
        confirmOn(phone);
        EVENTUALLY(phone.shows("The result is in the event."));
        phone.look("phone-score");

        const Discs discs = withEmptySquares(replay(Start::Standard, moves)->count());
        const Game stored = *event.reopened().round(1).gameAt(1);
        QCOMPARE(stored.result->discs, discs);
        QCOMPARE(stored.transcript.moves, moves);
        EVENTUALLY(spectator.shows(QString("%1–%2").arg(discs.black).arg(discs.white)));
        spectator.look("live-results");
    }

    void aReloadRestoresWhatOnlyTheBrowserHad() {
        OpenHall desk;
        Relay wifi(desk->url().port());
        Page phone(*m_browser, wifi.through(desk->linkOf(1)));
        phone.press("Clock only");
        phone.tap("[data-side=white]");
        phone.look("phone-clock");
        EVENTUALLY_EQUAL(desk.status(1).text, "Running");
        wifi.drop();
        for (const char* side : {"black", "black", "white", "black"}) {
            phone.pass(1500);
            phone.tap(QString("[data-side=%1]").arg(side));
        }
        phone.run("WebSocket.prototype.send = () => {}"); // so that only the storage can tell the reloaded page
        wifi.comeBack();
        phone.reload();
        EVENTUALLY(phone.shows("Paused"));
        phone.look("phone-paused");
        EVENTUALLY_EQUAL(desk.status(1).text, "Paused");
        QCOMPARE(desk.sql("SELECT group_concat(action) FROM log_event"), "start,press,press,press,pause");
        QVERIFY(phone.shows("Black " + desk.status(1).times.black));

        phone.press("Resume");
        phone.resize(667, 375);
        phone.look("phone-landscape");
        phone.pass(60'000); // the page was frozen
        EVENTUALLY(phone.shows("The table was away for 1 min"));
        QVERIFY(phone.shows("White 19:"));
    }

    void theHiddenDiscOutlastsAReloadAndSeatsThePlayers() {
        OpenHall desk(divisionAtTable());
        Page phone(*m_browser, desk->linkOf(1));
        Page spectator(*m_browser, desk->url());
        EVENTUALLY(phone.shows("Ann, hide the disc"));
        phone.look("phone-hidden-disc");
        phone.press("White side up");
        phone.reload();
        phone.press("I guess White");
        QVERIFY(phone.shows("White was up, so Bo guessed right."));
        phone.press("The choice of colour");
        phone.press("I play White");
        phone.press("Change the colours");
        phone.press("I play Black");
        QVERIFY(phone.shows("Bo chose Black. Ann wins a draw."));
        QCOMPARE(phone.text("[data-side=black] .name"), "Bo");
        phone.look("phone-colours-chosen");
        phone.press("Board on screen");
        phone.press("Start");
        const Moves moves = randomGame(3);
        playMoves(phone, std::span(moves).first(4));
        spectator.press("Live boards");
        EVENTUALLY(spectator.text("article .black span").startsWith("Bo"));
        playMoves(phone, std::span(moves).subspan(4));
        confirmOn(phone);
        EVENTUALLY(phone.shows("The result is in the event."));
        const Game stored = *desk.event.reopened().round(1).gameAt(1);
        QCOMPARE(stored.players.black, PlayerKey{2});
        QCOMPARE(stored.result, resultOfCount(replay(Start::Standard, moves)->count()));
        QCOMPARE(stored.transcript.moves, moves);
    }

    void theDrawsHolderOutlastsAReload() {
        Division division = divisionOf(4, 3);
        division.settings.stage(Stage::Main).rules.drawRight = true;
        OpenHall desk(division);
        Page phone(*m_browser, desk->linkOf(1));
        phone.press("White");
        phone.reload();
        EVENTUALLY(phone.run("document.title").toString().startsWith("Table 1"));
        QVERIFY(phone.text("#line").endsWith("White wins a draw"));
        playOn(phone, "32");
        EVENTUALLY(desk.game(1).result);
        QCOMPARE(desk.game(1).result->winner, Winner::White);
    }

    void rulingsAreTheProgramsOwnWords() {
        OpenHall desk;
        Page phone(*m_browser, desk->linkOf(2));
        phone.press("Clock only");
        desk->orderAll(Order::Start);
        phone.press("Pause or end");
        phone.press("Call the arbiter");
        EVENTUALLY_EQUAL(desk.status(2).text, "Arbiter called");
        desk->acknowledge(2);
        EVENTUALLY(phone.shows("Call the arbiter"));

        phone.press("Arbiter…");
        phone.press("Foul");
        phone.press("White");
        phone.press("Time penalty");
        phone.type("Minutes and seconds", "2");
        QVERIFY(phone.shows("Give the time as minutes and seconds"));
        phone.type("Minutes and seconds", "2:00");
        QVERIFY(phone.shows("Foul by White: Wrong flip. White’s time goes from 20:00 to 18:00."));
        phone.look("phone-arbiter");
        phone.press("Record this");
        EVENTUALLY_EQUAL(desk.status(2).rulings, QStringList{"Foul by White: Wrong flip, time penalty"});

        phone.press("Game over: enter the count");
        phone.type("Black’s discs", "20");
        phone.press("Record this");
        phone.press("Correct the count…");
        phone.type("Black’s discs", "30");
        phone.type("White’s discs", "20");
        QVERIFY(phone.shows("The 14 empty squares go to Black. The score is 44–20 for Black."));
        phone.look("phone-count");
        phone.press("Record this");
        confirmOn(phone);
        EVENTUALLY(desk.game(2).result);
        QCOMPARE(desk.game(2).result->discs, (Discs{44, 20}));
        QCOMPARE(desk.status(2).rulings.back(), "The count is corrected to 30–20");

        for (const int table : {1, 3, 4}) {
            VERIFY_OK(desk.event->run(ResultCommands::recordAt, 1, table, "40", ""));
        }
        desk.event.pair();
        phone.pass(20'000);
        EVENTUALLY(phone.text("#line").startsWith("Round 2, table 2"));
    }

    void theCountTakesEitherNumberAndEnterAndOpensFilledForACorrection() {
        OpenHall desk;
        Page phone(*m_browser, desk->linkOf(1));
        phone.press("Clock only");
        phone.press("Start");
        phone.press("Pause or end");
        phone.press("Game over: enter the count");
        phone.type("White’s discs", "x");
        phone.pressEnter();
        QVERIFY(phone.shows("Give each side’s discs as a number."));
        phone.type("White’s discs", "40");
        phone.pressEnter();
        EVENTUALLY(phone.shows("The board gave Black 24 and White 40.") && phone.shows("Black confirms"));

        phone.press("Correct the count…");
        QCOMPARE(phone.run("Array.from(document.querySelectorAll('input'), each => each.value).join()"), "24,40");
        phone.type("White’s discs", "30");
        QCOMPARE(phone.run("Array.from(document.querySelectorAll('input'), each => each.value).join()"), ",30");
        phone.pressEnter();
        confirmOn(phone);
        EVENTUALLY(desk.game(1).result);
        QCOMPARE(desk.game(1).result->discs, (Discs{34, 30}));
    }

    void playingOutAndRestartSayThatTheRecordedResultStands() {
        constexpr auto stands = "A result that the desk has recorded stands until the director changes it.";
        Division division = divisionOf(4, 3);
        division.settings.stage(Stage::Main).rules.playOut = true;
        OpenHall desk(division);
        Page phone(*m_browser, desk->linkOf(1));
        phone.press("Clock only");
        phone.press("Start");
        phone.press("Pause or end");
        phone.press("White resigns");
        QVERIFY(!phone.shows(stands));
        phone.press("Record this");
        confirmOn(phone);
        EVENTUALLY(phone.shows("The result is in the event."));
        phone.press("Played out…");
        QVERIFY(phone.shows(stands));
        phone.press("Back");
        phone.press("Arbiter…");
        phone.press("Restart");
        QVERIFY(phone.shows(stands));
        phone.press("Start again");
        phone.press("Start");
        QVERIFY(phone.text("#bar").contains("The desk has recorded this game"));
        EVENTUALLY_EQUAL(desk.sql("SELECT count(*) FROM game_log"), "2");
        QCOMPARE(sideRunningOn(phone), "black");
    }

    void theArbiterTakesBackAnEndingUntilItIsConfirmed() {
        OpenHall desk;
        Page phone(*m_browser, desk->linkOf(1));
        phone.press("Board on screen");
        phone.freezeTime();
        phone.press("Start");
        playMoves(phone, *parseMoves("f5d6c3"));
        phone.press("Pause");
        phone.press("Black resigns");
        phone.press("Record this");
        phone.press("White confirms");
        phone.press("Arbiter…");
        QVERIFY(phone.shows("The ending is taken back. The clocks wait at 19:59 for Black and 19:59 for White."));
        phone.look("phone-take-back");
        phone.press("Record this");
        phone.press("Resume");
        playMoves(phone, *parseMoves("d3"));
        EVENTUALLY_EQUAL(desk.sql("SELECT group_concat(square, '') FROM log_event"), "f5d6c3d3");
        QCOMPARE(desk.status(1).rulings.back(), "The arbiter takes back the ending");

        phone.press("Pause");
        phone.press("White resigns");
        phone.press("Record this");
        confirmOn(phone);
        phone.press("Arbiter…");
        phone.press("Undo");
        QVERIFY(phone.shows("The result is confirmed, so it cannot be taken back."));
    }

    void webAssemblyRulesAsTheProgramDoes() {
        OpenHall desk;
        Page page(*m_browser, desk->url());
        QJsonArray logs;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            logs.append(QJsonDocument::fromJson(jsonText(LogJson::write(anyLog(seed))).c_str()).object());
        }
        const QJsonArray rulings = ruledInWebAssembly(page, logs);
        QCOMPARE(rulings.size(), logs.size());
        for (qsizetype seed = 0; seed < logs.size(); ++seed) {
            QCOMPARE(rulings[seed].toObject(), GameLogJson::ruling(fold(anyLog(seed))));
        }
    }

    void webAssemblyGivesEveryReferenceRuling() {
        if (referenceData().isEmpty()) {
            QSKIP("OUTFLANK_REFERENCE_DATA is not set");
        }
        OpenHall desk;
        Page page(*m_browser, desk->url());
        const QJsonArray cases = QJsonDocument::fromJson(readFile(referenceData("rulings.json"))).array();
        QCOMPARE(cases.size(), 35);
        for (const QJsonValue ruling : cases) {
            const QJsonValue actual = ruledInWebAssembly(page, {ruling["log"]}).at(0);
            const QJsonObject expected = ruling["expect"].toObject();
            for (const QString& key : expected.keys()) {
                QVERIFY2(actual[key] == expected[key], qPrintable(ruling["name"].toString() + ": " + key));
            }
        }
    }
};

OUTFLANK_TEST(BrowserTest)
#include "browser_test.moc"
