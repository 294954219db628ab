#include "app/host/commands/division_commands.h"
#include "app/host/inbox.h"
#include "tests/support/cli.h"
#include "tests/support/colours_at_table.h"
#include "tests/support/faulty_disk.h"
#include "tests/support/open_hall.h"
#include "tests/support/relay.h"
#include "tests/support/serving.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QTest>

using namespace outflank;
using namespace outflank::testing;
using namespace std::chrono_literals;

namespace {

using Need = TableStatus::Need;

/// A real process, with a home folder of its own.
class TableDevice {
public:
    explicit TableDevice(QString link) : m_link(std::move(link)) { switchOn(); }
    explicit TableDevice(const QUrl& link) : TableDevice(link.toString()) {}
    ~TableDevice() { kill(); }
    Q_DISABLE_COPY_MOVE(TableDevice)

    void switchOn() { launch({m_link}); }
    /// As from the desktop's menu, with no link.
    void startAgainAfter(std::chrono::hours time) {
        m_process.closeWriteChannel();
        m_process.waitForFinished();
        launch({QString(), QString::number(time.count())});
    }

    void kill() {
        m_process.kill();
        m_process.waitForFinished();
    }
    /// Once its file has all that it has sent, which on a busy machine may come later.
    void crashAndComeBack() {
        run("save");
        kill();
        launch({m_link});
    }

    QJsonObject run(const QString& commands) {
        m_process.write(commands.toUtf8() + '\n');
        waitUntil("a table's answer", [&] { return m_process.canReadLine(); });
        return QJsonDocument::fromJson(m_process.readLine()).object();
    }

    QString operator[](const char* part) { return run("look")[part].toString(); }
    QString tag() { return (*this)["status"].right(4); }

    void start() {
        waitUntil("a game", [&] { return (*this)["phase"] == "ready"; });
        run("start");
    }

private:
    void launch(const QStringList& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("OUTFLANK_HOME", m_home.path());
        m_process.setProcessEnvironment(environment);
        m_process.start(LINKED_PROGRAM, arguments);
    }

    QString m_link;
    QTemporaryDir m_home;
    QProcess m_process;
};

QString scoreAt(const Division& division, int round, int table) {
    const auto& result = division.round(round).gameAt(table)->result;
    return result ? QString("%1-%2").arg(result->discs->black).arg(result->discs->white) : "none";
}

QString timesAt(const OpenHall& desk, int table) {
    return desk.status(table).times.black + ' ' + desk.status(table).times.white;
}

} // namespace

class HallScenariosTest : public QObject {
    Q_OBJECT

private slots:
    void serveRunsARoundAndFollowsTheCommandLine() {
        const OpenEvent event(divisionOf(9, 3));
        Serving desk(event.path());
        QCOMPARE(desk.firstLine["tables"].toArray().size(), 4);
        QCOMPARE(desk.firstLine["tables"][3]["table"], 4);
        QVERIFY(desk.linkOf(1).toString().startsWith(desk.url().toString() + "t/"));
        TableDevice table(desk.linkOf(2));
        EVENTUALLY(table["title"].startsWith("There is no game at this table"));

        QCOMPARE(cli({"pair", event.path()}).exitCode, 0);
        table.start();
        const Game game = *event.reopened().round(1).gameAt(2);
        QCOMPARE(table["title"], "Round 1, table 2");
        QCOMPARE(table["names"], QString("P%1 P%2").arg(int(game.players.black)).arg(int(game.players.white)));
        table.run("pass 7000, press, pause, count 41, confirm");
        EVENTUALLY_EQUAL(table["delivery"], "The result is in the event.");
        QCOMPARE(scoreAt(event.reopened(), 1, 2), "41-23");

        SKIP_ON_WINDOWS("The rest needs a signal, which Qt cannot send to a console program there");
        desk.process.terminate();
        EVENTUALLY_EQUAL(desk.process.state(), QProcess::NotRunning);
        QCOMPARE(desk.process.exitCode(), 0);
        GameArchive archive(event.path(), eventSchema(), IfMissing::Fail);
        QCOMPARE(archive.find(game.id).value()->log.events.size(), 6U);
        QCOMPARE(Serving(event.path()).linkOf(2).path(), desk.linkOf(2).path());
    }

    void serveTellsOfWhatWaitsAndMakesASecondCopy() {
        Division division = divisionOf(4, 3);
        division.settings.tickResults = true;
        const OpenEvent event(division);
        VERIFY_OK(event->run(DivisionCommands::add, "Kids"));
        VERIFY_OK(
            event->run(DivisionCommands::move, DivisionId{1}, std::vector{PlayerKey{3}, PlayerKey{4}}, DivisionId{2}));
        event->select(DivisionId{2});
        event.pair();
        const QTemporaryDir stick;
        Serving desk(event.path(), {"--second-copy", stick.path()});
        QCOMPARE(desk.firstLine["tables"].toArray().size(), 2);
        TableDevice table(desk.linkOf(2));
        table.start();
        QCOMPARE(table["title"], "Kids: Round 1, table 2");
        table.run("call, pause, count 20, confirm");
        QString told;
        EVENTUALLY((told += desk.process.readAllStandardError())
                       .contains("Kids: Round 1, table 2: 20–44 waits for the director"));
        QVERIFY2(told.contains("Table 2 calls the arbiter."), qPrintable(told));
        EVENTUALLY(!BackupFolder::findIn(stick.path()).empty());

        Serving again(event.path());
        EVENTUALLY((told += again.process.readAllStandardError()).contains("Table 2: Result waiting: 20–44."));
    }

    void theHiddenDiscOutlastsACrashAndAChangeOfDevice() {
        OpenHall desk(divisionAtTable());
        TableDevice first(desk->linkOf(1));
        EVENTUALLY_EQUAL(first["question"], "Ann, hide the disc");
        first.run("answer 1, answer 1, start");
        EVENTUALLY_EQUAL(desk.sql("SELECT count(*) FROM log_event"), "2");
        QCOMPARE(desk.status(1).text, "Choosing the colours");
        QVERIFY(!desk.status(1).hasColours);
        QVERIFY(LiveBoards::now(desk.hall).empty());
        first.crashAndComeBack();
        EVENTUALLY_EQUAL(first["question"], "Bo, which do you take?");
        first.run("answer 0, answer 0, mode 2");
        EVENTUALLY_EQUAL(desk.sql("SELECT group_concat(mode) FROM game_log"), "scribe");
        first.run("start, pass 60000, press");
        EVENTUALLY_EQUAL(desk.status(1).times.black, "19:00");
        QCOMPARE(desk.status(1).names, (PerSide<QString>{"Bo", "Ann"}));
        QCOMPARE(desk.status(1).rulings, QStringList());
        QCOMPARE(LiveBoards::now(desk.hall).at(0).names.black, "Bo");
        first.kill();

        TableDevice spare(desk->linkOf(1));
        EVENTUALLY_EQUAL(desk.status(1).need, Need::Choice);
        desk->giveTo(1, desk.claimant(1), false);
        EVENTUALLY_EQUAL(spare["phase"], "paused");
        QCOMPARE(spare["names"], "Bo Ann");
        spare.run("count 40, confirm");
        EVENTUALLY_EQUAL(spare["delivery"], "The result is in the event.");
        QCOMPARE(desk.game(1).players.black, PlayerKey{2});
        QCOMPARE(scoreAt(desk.event.reopened(), 1, 1), "40-24");
        QCOMPARE(desk.status(1).names, (PerSide<QString>{"Bo", "Ann"}));
        QCOMPARE(desk.status(1).text, "Bo wins 40–24");
        QCOMPARE(LiveBoards::now(desk.hall).at(0).wording().status, "Black wins 40–24");

        // The desk's game has Bo first by now, and the log still has Ann.
        QCOMPARE(spare.run("restart")["names"], "Bo Ann");
        spare.run("start, pause, count 20, confirm");
        EVENTUALLY_EQUAL(desk.status(1).text, "The table has Ann wins 44–20, but the desk has Bo wins 40–24");
        EVENTUALLY(spare["delivery"].contains("another result for this game: Bo wins 40–24"));
        QCOMPARE(desk.sql("SELECT group_concat(DISTINCT black_name) FROM game_log"), "Ann");
    }

    void aTableThatHasOnlyHiddenTheDiscFollowsANewPairing() {
        OpenHall desk(divisionAtTable());
        TableDevice table(desk->linkOf(1));
        EVENTUALLY_EQUAL(table["question"], "Ann, hide the disc");
        QCOMPARE(table.run("answer 0")["question"], "Bo, which side is up?");
        VERIFY_OK(desk.event->run(RoundCommands::takeBack, 1));
        desk.event.pair();
        EVENTUALLY_EQUAL(table["question"], "");
        QCOMPARE(table["trouble"], "");
        QCOMPARE(table["phase"], "ready");
    }

    void serveComparesATableWithTheDeskByPlayer() {
        const OpenEvent event(divisionAtTable());
        VERIFY_OK(event->run(ResultCommands::recordAt, 1, 2, "33", ""));
        Serving desk(event.path());
        TableDevice table(desk.linkOf(1));
        EVENTUALLY_EQUAL(table["question"], "Ann, hide the disc");
        table.run("answer 2, answer 1, answer 0, start");
        QCOMPARE(cli({"result", event.path(), "--round", "1", "--table", "1", "40"}).exitCode, 0);
        table.run("pause, count 40, confirm");
        EVENTUALLY(table["delivery"].contains("another result for this game: Ann wins 40–24"));
        QString told;
        EVENTUALLY((told += desk.process.readAllStandardError()).contains("the clock has Bo wins 40–24"));
        QCOMPARE(cli({"result", event.path(), "--round", "1", "--table", "1", "24", "--reason", "card"}).exitCode, 0);
        EVENTUALLY_EQUAL(table["delivery"], "The result is in the event.");
        QCOMPARE(standingOf(event.reopened(), 2).halfPoints, 2);
    }

    void serveNamesWhatIsWrongWithItsAddress() {
        const OpenEvent event(divisionOf(4, 3));
        const Serving first(event.path());
        for (const auto& [place, words] : {std::pair<QString, QString>{"8642", "not an IP address and a port"},
                                           {"127.0.0.1:70000", "not an IP address and a port"},
                                           {first.url().authority(), "already in use"}}) {
            const CliRun run = cli({"serve", event.path(), "--listen", place});
            QCOMPARE(run.exitCode, 1);
            QVERIFY2(run.errors.contains(words), qPrintable(run.errors));
        }
    }

    void clocksRunOnWithoutWiFiAndTheResultArrivesOnce() {
        OpenHall desk;
        Relay wifi(desk->url().port());
        TableDevice table(wifi.through(desk->linkOf(1)));
        table.start();
        table.run("pass 60000, press");
        EVENTUALLY_EQUAL(timesAt(desk, 1), "19:00 20:00");
        QCOMPARE(desk.status(1).link, TableStatus::Link::Linked);

        wifi.drop();
        QCOMPARE(table.run("pass 600000, press, pass 300000")["times"], "14:00 10:00");
        EVENTUALLY((desk.time.pass(15min), desk.status(1).link == TableStatus::Link::Lost));
        QCOMPARE(desk.status(1).text, "When last heard: Running");
        QCOMPARE(timesAt(desk, 1), "19:00 20:00");
        QVERIFY(table.run("pause, count 40, confirm")["delivery"].toString().contains("does not have the result yet"));

        wifi.comeBack();
        EVENTUALLY_EQUAL(table["delivery"], "The result is in the event.");
        QCOMPARE(timesAt(desk, 1), "14:00 10:00");
        table.crashAndComeBack();
        EVENTUALLY_EQUAL(table["delivery"], "The result is in the event.");
        QCOMPARE(scoreAt(desk.event.reopened(), 1, 1), "40-24");
        QCOMPARE(desk.sql("SELECT count(*) FROM journal WHERE command IN ('result', 'correct')"), "1");
        QCOMPARE(desk.sql("SELECT count(*) FROM game_log"), "1");
    }

    void theDesksResultStandsUntilTheDirectorRules() {
        OpenHall desk;
        TableDevice table(desk->linkOf(3));
        table.start();
        VERIFY_OK(desk.event->run(ResultCommands::recordAt, 1, 3, "40-24", ""));
        table.run("pause, count 24, confirm");
        EVENTUALLY_EQUAL(desk.status(3).need, Need::Conflict);
        QCOMPARE(desk.status(3).text, "The table has 24–40, but the desk has 40–24");
        EVENTUALLY_EQUAL(table["delivery"],
                         QString("The event has another result for this game: P%1 wins 40–24. Call the director.")
                             .arg(int(desk.game(3).players.black)));
        QCOMPARE(scoreAt(desk.event.reopened(), 1, 3), "40-24");

        VERIFY_OK(desk.event->run(Inbox::overrule, GameId{desk.game(3).id}));
        QCOMPARE(desk.status(3).need, Need::Nothing);
    }

    void theTableShowsTheDesksResultAndKeepsADisagreementUntilItIsRead() {
        OpenHall desk(divisionOf(4, 3));
        TableDevice table(desk->linkOf(1));
        table.start();
        const QString result = QString("P%1 wins 40–24").arg(int(desk.game(1).players.black));
        for (const int number : {1, 2}) {
            VERIFY_OK(desk.event->run(ResultCommands::recordAt, 1, number, "40", ""));
        }
        EVENTUALLY(table["trouble"].startsWith("The desk has recorded this game: " + result));
        QCOMPARE(table["phase"], "paused");
        table.run("count 20");
        EVENTUALLY(table["trouble"].startsWith("The event has another result for this game: " + result));

        table.run("pass 60000");
        desk.event.pair();
        EVENTUALLY_EQUAL(table["next"], "Round 2, table 1");
        QCOMPARE(table["phase"], "finished");
        const QJsonObject next = table.run("next");
        QCOMPARE(next["phase"], "ready");
        QCOMPARE(next["trouble"], "");
    }

    void aTableWithAnEarlierGameIsToldWhoHasTheTable() {
        OpenHall desk(divisionOf(4, 3));
        TableDevice earlier(desk->linkOf(1));
        earlier.start();
        QVERIFY(!earlier.run("pause, score 50")["proposal"].toString().contains("stands"));
        earlier.run("count 40, confirm");
        EVENTUALLY_EQUAL(earlier["delivery"], "The result is in the event.");
        QVERIFY(earlier.run("score 50")["proposal"].toString().endsWith("stands until the director changes it."));
        earlier.startAgainAfter(48h);
        VERIFY_OK(desk.event->run(ResultCommands::recordAt, 1, 2, "40", ""));
        desk.event.pair();
        TableDevice holder(desk->linkOf(1));
        holder.start();

        earlier.run("desk " + desk->linkOf(1).toString());
        EVENTUALLY_EQUAL(earlier["phase"], "waiting");
        QVERIFY(earlier["title"].startsWith("Another device has this table. It is linked as " + holder.tag()));
    }

    void aRestartedTableRejoinsItsDeskUnlessItLeftOrADayHasPassed() {
        OpenHall desk;
        TableDevice table(desk->linkOf(1));
        EVENTUALLY_EQUAL(table["phase"], "ready");
        const QString tag = table.tag();
        table.startAgainAfter(0h);
        EVENTUALLY_EQUAL(table["title"], "Round 1, table 1");
        QCOMPARE(table.tag(), tag);
        table.run("start, pass 60000, press");
        table.startAgainAfter(16h);
        QCOMPARE(table["times"], "19:00 20:00");
        table.run("count 40, confirm");
        EVENTUALLY_EQUAL(table["delivery"], "The result is in the event.");

        table.startAgainAfter(48h);
        QCOMPARE(table["phase"], "alone");
        table.run("desk " + desk->linkOf(2).toString());
        EVENTUALLY_EQUAL(table["title"], "Round 1, table 2");
        QCOMPARE(table.tag(), tag);
        table.run("leave");
        table.startAgainAfter(48h);
        QCOMPARE(table["phase"], "alone");
    }

    void lastRoundsResultGoesToLastRoundsGame() {
        OpenHall desk;
        Relay wifi(desk->url().port());
        TableDevice table(wifi.through(desk->linkOf(1)));
        EVENTUALLY_EQUAL(table["phase"], "ready");
        wifi.drop();
        table.run("start, pause, count 50, confirm, pass 60000");
        for (int number = 1; number <= 4; ++number) {
            VERIFY_OK(desk.event->run(ResultCommands::recordAt, 1, number, "50", ""));
        }
        desk.event.pair();

        wifi.comeBack();
        EVENTUALLY_EQUAL(table["title"], "Round 2, table 1");
        EVENTUALLY(desk->logs().find(desk.event.now().round(1).gameAt(1)->id) != nullptr);
        QCOMPARE(table["phase"], "ready");
        QCOMPARE(scoreAt(desk.event.reopened(), 1, 1), "50-14");
        QCOMPARE(scoreAt(desk.event.reopened(), 2, 1), "none");
    }

    void aResultForAChangedPairingIsToldAndNotRecorded() {
        OpenHall desk;
        Relay wifi(desk->url().port());
        TableDevice table(wifi.through(desk->linkOf(1)));
        EVENTUALLY_EQUAL(table["phase"], "ready");
        const QString players = table["names"].replace(' ', " – ");
        wifi.drop();
        table.run("start, pause, count 50, confirm");
        VERIFY_OK(
            desk.event->run(ResultCommands::correct, GameId{desk.game(1).id}, std::nullopt, true, "wrong way round"));

        wifi.comeBack();
        EVENTUALLY_EQUAL(desk.status(1).text,
                         "A result came for a pairing that was taken back or changed: " + players + " 50–14.");
        EVENTUALLY(table["trouble"].contains("taken back or changed"));
        QCOMPARE(scoreAt(desk.event.reopened(), 1, 1), "none");
        QCOMPARE(table.run("next")["phase"], "ready");
    }

    void aGameThatBeganBeforeItsRoundWasTakenBackIsToldToo() {
        OpenHall desk;
        TableDevice table(desk->linkOf(1));
        EVENTUALLY_EQUAL(table["phase"], "ready");
        const QString players = table["names"].replace(' ', " – ");
        table.run("start, pause, count 50");
        EVENTUALLY(desk.status(1).text.startsWith("Not yet confirmed"));
        VERIFY_OK(desk.event->run(RoundCommands::takeBack, 1));
        desk.event.pair();

        table.run("confirm");
        EVENTUALLY_EQUAL(desk.status(1).text,
                         "A result came for a pairing that was taken back or changed: " + players + " 50–14.");
        EVENTUALLY(table["delivery"].startsWith("The result is not recorded."));
        QCOMPARE(scoreAt(desk.event.reopened(), 1, 1), "none");
    }

    void theDirectorChoosesBetweenTwoDevicesWhateverTheirDates() {
        OpenHall desk;
        TableDevice first(desk->linkOf(4));
        EVENTUALLY_EQUAL(first["phase"], "ready");
        first.run("date 900000000000");
        TableDevice second(desk->linkOf(4));
        second.run("date -1700000000000");
        EVENTUALLY(second["title"].startsWith("Another device has this table"));
        QCOMPARE(desk.status(4).text, "Device " + second.tag() + " asks for this table");

        desk->giveTo(4, desk.claimant(4), false);
        EVENTUALLY_EQUAL(first["title"], "The director has chosen another device for this game.");
        QCOMPARE(desk.status(4).need, Need::Nothing);
        second.start();
        second.run("pass 5000, date 86400000, press, pause, count 33, confirm");
        EVENTUALLY_EQUAL(scoreAt(desk.event.now(), 1, 4), "33-31");
        QCOMPARE(timesAt(desk, 4), "19:55 20:00");
    }

    void aGamePlayedOutOfReachIsNotLostToALaterDevice() {
        OpenHall desk;
        Relay wifi(desk->url().port());
        TableDevice real(wifi.through(desk->linkOf(1)));
        EVENTUALLY_EQUAL(real["phase"], "ready");
        wifi.drop();
        real.run("start, pass 9000, press, pause, count 44, confirm");
        TableDevice stray(desk->linkOf(1));
        EVENTUALLY_EQUAL(desk.status(1).need, Need::Choice);
        desk->giveTo(1, desk.claimant(1), false);
        stray.start();
        EVENTUALLY_EQUAL(desk.status(1).text, "Running");

        wifi.comeBack();
        EVENTUALLY(desk.status(1).text.contains(" has 44–20"));
        QCOMPARE(scoreAt(desk.event.now(), 1, 1), "none");
        desk->giveTo(1, desk->devices().at(1).front().link, true);
        EVENTUALLY_EQUAL(real["delivery"], "The result is in the event.");
        EVENTUALLY_EQUAL(stray["phase"], "paused");
        QCOMPARE(scoreAt(desk.event.reopened(), 1, 1), "44-20");
        QCOMPARE(desk.sql("SELECT count(*) FROM game_log"), "2");
    }

    void pauseAllListsTheTablesThatDidNotConfirm() {
        OpenHall desk;
        Relay wifi(desk->url().port());
        TableDevice near(desk->linkOf(1));
        TableDevice disputing(desk->linkOf(2));
        TableDevice far(wifi.through(desk->linkOf(3)));
        const auto unconfirmed = [&] { return QMap(desk->broadcast()->unconfirmed).keys(); };
        EVENTUALLY(near["phase"] == "ready" && disputing["phase"] == "ready" && far["phase"] == "ready");
        desk->orderAll(Order::Start);
        EVENTUALLY_EQUAL(unconfirmed(), QList{4});
        QCOMPARE(far["phase"], "running");
        disputing.run("pause");
        wifi.drop();

        desk->orderAll(Order::Pause);
        EVENTUALLY_EQUAL(unconfirmed(), (QList{3, 4}));
        QCOMPARE(near.run("pass 600000")["times"], "20:00 20:00");
        QCOMPARE(near["pause"], "The director has paused this clock.");
        QCOMPARE(disputing["pause"], "");
        QCOMPARE(far["phase"], "running");
        wifi.comeBack();
        EVENTUALLY_EQUAL(unconfirmed(), QList{4});
        QCOMPARE(far["phase"], "paused");

        desk->orderAll(Order::Resume);
        EVENTUALLY(unconfirmed().isEmpty());
        QCOMPARE(near["phase"] + far["phase"] + disputing["phase"], "runningrunningpaused");
    }

    void aSpareTakesOverPausedFromTheDesksCopy() {
        OpenHall desk;
        TableDevice dying(desk->linkOf(2));
        dying.start();
        dying.run("pass 120000, press, pass 45000");
        EVENTUALLY_EQUAL(timesAt(desk, 2), "18:00 19:15");
        dying.kill();
        EVENTUALLY_EQUAL(desk.status(2).link, TableStatus::Link::Lost);
        desk.time.pass(3min);

        TableDevice spare(desk->linkOf(2));
        EVENTUALLY_EQUAL(desk.status(2).need, Need::Choice);
        desk->giveTo(2, desk.claimant(2), false);
        EVENTUALLY_EQUAL(spare["phase"], "paused");
        QCOMPARE(spare["times"], "18:00 19:15");
        QCOMPARE(spare.run("resume, pass 15000, press")["times"], "18:00 19:00");

        dying.switchOn();
        EVENTUALLY_EQUAL(dying["trouble"], "The director has chosen another device for this game.");
        spare.run("pause, count 20, confirm");
        EVENTUALLY_EQUAL(scoreAt(desk.event.now(), 1, 2), "20-44");
        QCOMPARE(desk.sql("SELECT group_concat(at_ms) FROM log_event WHERE log = 2"),
                 "0,120000,165000,165000,180000,180000,180000,180000,180000");
    }

    void aSpareOpensTheBackupAndTheTablesSendWhatItLacks() {
        const QTemporaryDir stick;
        const QTemporaryDir spareLaptop;
        auto desk = std::make_unique<OpenHall>();
        desk->event->file().backups().follow(stick.path());
        VERIFY_OK(desk->event->run(ResultCommands::recordAt, 1, 3, "50", ""));
        desk->event->file().backups().finish();
        desk->event->file().backups().follow({}); // the laptop dies before it can copy any more
        TableDevice finished((*desk)->linkOf(1));
        TableDevice playing((*desk)->linkOf(2));
        finished.start();
        playing.start();
        finished.run("pause, count 36, confirm");
        EVENTUALLY_EQUAL(finished["delivery"], "The result is in the event.");
        desk.reset();
        playing.run("pass 7000, press, pause, count 20, confirm");

        EventStore backup = BackupFolder::findIn(stick.path()).at(0).newestSound().value().open().value().store;
        const auto restored = Host::restore(backup, spareLaptop.filePath("restored.outflank")).value();
        QCOMPARE(restored->current().round(1).openTables(), std::vector({1, 2, 4}));
        const Serving spare(restored->path());
        for (TableDevice* table : {&finished, &playing}) {
            table->run("desk " + spare.url().authority());
        }
        EVENTUALLY(restored->refresh() && restored->current().round(1).openTables() == std::vector{4});
        const Division& division = restored->current();
        QCOMPARE(scoreAt(division, 1, 1) + ' ' + scoreAt(division, 1, 2) + ' ' + scoreAt(division, 1, 3),
                 "36-28 20-44 50-14");
    }

    void aTableIsNeverToldOfAResultThatAFullDiskRefused() {
        const QTemporaryDir elsewhere;
        const QTemporaryDir folder;
        FaultyDisk disk(folder.path());
        OpenHall desk;
        const auto carryOnIn = [&](const QTemporaryDir& place) {
            return desk.event->file().carryOnAt(place.filePath("e.outflank")).map([&] {
                desk.archive.moveTo(desk.event->path());
            });
        };
        VERIFY_OK(carryOnIn(folder));
        TableDevice table(desk->linkOf(1));
        table.start();
        disk.fillUp();
        table.run("pause, count 36, confirm");
        EVENTUALLY(desk.event->file().fault().contains("is full") && desk.archive.failure().contains("is full"));
        EVENTUALLY(table["delivery"].contains("once the director accepts it"));
        QCOMPARE(scoreAt(desk.event.now(), 1, 1), "none");

        VERIFY_OK(carryOnIn(elsewhere));
        EVENTUALLY_EQUAL(table["delivery"], "The result is in the event.");
        EVENTUALLY(desk.archive.failure().isEmpty());
        QCOMPARE(scoreAt(Host::open(desk.event->path()).value()->current(), 1, 1), "36-28");
        QCOMPARE(Serving(desk.event->path()).linkOf(1).path(), desk->linkOf(1).path());
    }
};

OUTFLANK_TEST(HallScenariosTest)
#include "hall_scenarios_test.moc"
