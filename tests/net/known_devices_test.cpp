#include "app/host/commands/player_commands.h"
#include "app/host/commands/settings_commands.h"
#include "app/host/inbox.h"
#include "tests/support/cli.h"
#include "tests/support/open_hall.h"
#include "tests/support/serving.h"
#include "tests/support/suite.h"

#include <QNetworkProxy>
#include <QWebSocket>

using namespace outflank;
using namespace outflank::testing;

namespace {

/// Opens the table's link on that device, sends a confirmed game, and waits for the desk to say what became of it.
void sendFrom(const QUrl& link, const std::string& device, const Division& division, const Game& game, int blackDiscs) {
    const auto [rules, time, start] = division.rulesOf(game);
    const message::Log copy{.game = game.id,
                            .log = {{rules, {time, time}},
                                    {{.action = Action::Start},
                                     {.action = Action::Count, .discs = {blackDiscs, squareCount - blackDiscs}},
                                     {.action = Action::Confirm, .side = Side::Black},
                                     {.action = Action::Confirm, .side = Side::White}}}};
    QString heard;
    QWebSocket socket;
    QObject::connect(&socket, &QWebSocket::textMessageReceived, [&](const QString& text) { heard += text; });
    QObject::connect(&socket, &QWebSocket::connected, [&] {
        for (const message::Any& each :
             {message::Any(message::Hello{device}), message::Any(copy), message::Any(message::Beat{copy.game, 0, 4})}) {
            socket.sendTextMessage(toText(HallMessages::write(each)));
        }
    });
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.open(QUrl("ws://" + link.authority() + "/ws" + link.path()));
    waitUntil("a verdict", [&] { return heard.contains("The result is in") || heard.contains("once the director"); });
    socket.close();
}

/// A desk as a director finds it.
class WaryHall : public OpenHall {
public:
    WaryHall() { hall.trustCards(false); }

    /// Whether the result counted by itself.
    bool counts(int table, const std::string& device) {
        waitUntil("a free table", [&] { return hall.devices().at(table).empty(); });
        sendFrom(hall.linkOf(table), device, event.now(), Game(game(table)), 40);
        return game(table).result.has_value();
    }

    Claim claim(int table) const { return *hall.plan().claimAt(table); }
    int blackAt(int table) const { return event.now().player(game(table).players.black).person.number; }
    int tableOf(int number) const {
        return event.now().rounds.back().gameOf(event.now().findByNumber(number)->key)->table;
    }

    void nextRound() const {
        for (const int table : event.now().rounds.back().openTables()) {
            event->run(ResultCommands::recordTyped, game(table).id, "40", "").value();
        }
        event.pair();
    }
};

} // namespace

class KnownDevicesTest : public QObject {
    Q_OBJECT

private slots:
    void aTablesClockCountsThereAfterOneTickAndNowhereElse() {
        WaryHall desk;
        QVERIFY(!desk.counts(1, "tablet"));
        const TableStatus status = desk.status(1);
        QVERIFY(status.need == TableStatus::Need::Tick && status.isFromStranger && status.isDoubtful);
        QCOMPARE(status.text, "Result waiting: 40–24 · Device " + toText(deviceTag("tablet")) + " is new to the desk");
        VERIFY_OK(desk.event->run(Inbox::acceptFrom, desk.claim(1), DeviceOwner::clockOf(1)));
        QCOMPARE(desk.game(1).result, resultOfCount({40, 24}));
        QVERIFY(Host::open(desk.event.path()).value()->event() == desk.event->event());

        QVERIFY(!desk.counts(2, "tablet"));
        QVERIFY(desk.status(2).text.endsWith("is the clock of table 1"));
        desk.nextRound();
        QVERIFY(desk.counts(1, "tablet"));
        desk.nextRound();
        QVERIFY(!desk.counts(1, "someone who once had the link"));
    }

    void aPlayersPhoneCountsOnlyInTheirOwnGames() {
        WaryHall desk;
        const int owner = desk.blackAt(1);
        QVERIFY(!desk.counts(1, "phone"));
        VERIFY_REFUSED(desk.event->run(Inbox::acceptFrom, desk.claim(1), DeviceOwner::phoneOf(desk.blackAt(2))),
                       "does not play in that game");
        VERIFY_OK(desk.event->run(Inbox::acceptFrom, desk.claim(1), DeviceOwner::phoneOf(owner)));
        desk.nextRound();
        QVERIFY(desk.counts(desk.tableOf(owner), "phone"));
        QVERIFY(!desk.counts((desk.tableOf(owner) % 4) + 1, "phone"));
    }

    void aNameThatAPhoneHasOnlyTakenRecordsNothing() {
        WaryHall desk;
        VERIFY_OK(desk.event->run(AccessCommands::takeName, fingerprintOf("phone"), desk.blackAt(1)));
        QVERIFY(!desk.counts(1, "phone"));
        QVERIFY(desk.status(1).text.contains("says it is the phone of P"));
    }

    void acceptingOnceTeachesNothing() {
        WaryHall desk;
        QVERIFY(!desk.counts(1, "phone"));
        VERIFY_OK(desk.event->run(Inbox::accept, desk.claim(1)));
        desk.nextRound();
        QVERIFY(!desk.counts(1, "phone"));
    }

    void aResultThatWasTurnedDownStaysSoAndBlocksNothing() {
        WaryHall desk;
        QVERIFY(!desk.counts(1, "prankster"));
        VERIFY_OK(desk.event->dismiss(desk.game(1).id));
        QVERIFY(Inbox::openClaims(Host::open(desk.event.path()).value()->event()).empty());
        VERIFY_OK(desk.event->run(ResultCommands::recordTyped, desk.game(1).id, "10", ""));
        QVERIFY(Inbox::openClaims(desk.event->event()).empty());
    }

    void undoBringsBackAResultThatWasTurnedDown() {
        WaryHall desk;
        VERIFY_OK(desk.event->run(ResultCommands::recordTyped, desk.game(2).id, "10", ""));
        QVERIFY(!desk.counts(1, "phone"));
        const auto openInFile = [&] {
            return Inbox::openClaims(Host::open(desk.event.path()).value()->event()).size();
        };
        VERIFY_OK(desk.event->dismiss(desk.game(1).id));
        VERIFY_OK(desk.event->undo());
        QCOMPARE(openInFile(), 1U);
        QVERIFY(desk.game(2).result && !desk.game(1).result);
        VERIFY_OK(desk.event->redo());
        QCOMPARE(openInFile(), 0U);
        VERIFY_OK(desk.event->undo());
        VERIFY_OK(desk.event->run(Inbox::accept, desk.claim(1)));
        QCOMPARE(desk.game(1).result.value().discs.value().black, 40);
    }

    void undoLeavesAResultTurnedDownOnceItsTableHasGoneOn_data() {
        QTest::addColumn<QString>("device");
        QTest::addColumn<int>("events");
        QTest::newRow("another device is playing") << "tablet" << 1;
        QTest::newRow("another device has finished") << "tablet" << 4;
        QTest::newRow("its own has begun again") << "phone" << 1;
    }

    void undoLeavesAResultTurnedDownOnceItsTableHasGoneOn() {
        QFETCH(QString, device);
        QFETCH(int, events);
        WaryHall desk;
        VERIFY_OK(desk.event->run(AccessCommands::teach, fingerprintOf("tablet"), DeviceOwner::clockOf(1)));
        QVERIFY(!desk.counts(1, "phone"));
        VERIFY_OK(desk.event->dismiss(desk.game(1).id));
        if (events == 4) {
            waitUntil("a free table", [&] { return desk->devices().at(1).empty(); });
            sendFrom(desk->linkOf(1), device.toStdString(), desk.event.now(), Game(desk.game(1)), 20);
        } else {
            StoredGame begun = desk->logs().find(desk.game(1).id)->nextAttempt();
            begun.device = device.toStdString();
            begun.log.events = {{.action = Action::Start}};
            desk.event->logs()->save(begun);
        }
        const Event before = desk.event->event();
        QVERIFY(desk.event->undo().value().summary.startsWith("The table has gone on since, so this stays: Table 1"));
        QVERIFY(desk.event->event() == before);
        QVERIFY(desk.event->undo().value().summary.startsWith("Undone: Device"));
    }

    void aTrustedCardsResultComesBackAsTrusted() {
        WaryHall desk;
        desk->trustCards(true);
        VERIFY_OK(desk.event->run(SettingsCommands::amend, "tick-results", "yes"));
        QVERIFY(!desk.counts(1, "phone"));
        const Claim waiting = desk.claim(1);
        VERIFY_OK(desk.event->dismiss(desk.game(1).id));
        VERIFY_OK(desk.event->undo());
        QVERIFY(desk.claim(1) == waiting && !desk.status(1).isFromStranger);
        VERIFY_OK(desk.event->redo());
        QVERIFY(Inbox::openClaims(desk.event->event()).empty());
    }

    void aStrangersResultIsNeverShownAndOnceTurnedDownFreesTheTable() {
        WaryHall desk;
        VERIFY_OK(
            desk.event->run(AccessCommands::teach, fingerprintOf("player"), DeviceOwner::phoneOf(desk.blackAt(1))));
        QVERIFY(!desk.counts(1, "prankster"));
        QCOMPARE(LiveBoards::now(desk.hall).at(0).wording().status, "The result waits for the director");
        VERIFY_OK(desk.event->dismiss(desk.game(1).id));
        QVERIFY(LiveBoards::now(desk.hall).empty());
        QCOMPARE(desk.status(1).text, "A result was turned down. The table is free for this game.");
        // Even with the very same score.
        QVERIFY(desk.counts(1, "player"));
        QCOMPARE(desk.sql("SELECT count(*) FROM game_log"), "2");
    }

    void undoTakesTheLessonBackButNoResultThatCameOfIt() {
        WaryHall desk;
        const Access& access = desk.event->event().access;
        QVERIFY(!desk.counts(1, "tablet"));
        VERIFY_OK(desk.event->run(Inbox::acceptFrom, desk.claim(1), DeviceOwner::clockOf(1)));
        desk.addAssistant("Yuki");
        VERIFY_OK(desk.event->undo());
        QVERIFY(access.devices.empty() && access.assistants.size() == 1 && desk.status(1).isFromStranger);
        VERIFY_OK(desk.event->redo());
        QCOMPARE(access.devices.size(), 1);

        VERIFY_OK(desk.event->run(AccessCommands::teach, fingerprintOf("other"), DeviceOwner::clockOf(2)));
        QVERIFY(desk.counts(2, "other"));
        VERIFY_OK(desk.event->undo());
        QVERIFY(access.devices.size() == 1 && desk.game(2).result);
    }

    void revokingALinkForgetsItsClockForGood() {
        WaryHall desk;
        VERIFY_OK(desk.event->run(AccessCommands::teach, fingerprintOf("tablet"), DeviceOwner::clockOf(1)));
        VERIFY_OK(desk.event->run(AccessCommands::teach, fingerprintOf("other"), DeviceOwner::clockOf(2)));
        VERIFY_OK(desk.event->run(ResultCommands::recordTyped, desk.game(4).id, "10", ""));
        VERIFY_OK(desk->revoke(1));
        VERIFY_OK(desk.event->undo());
        QVERIFY(!desk.counts(1, "tablet"));
        QVERIFY(desk.counts(2, "other"));
    }

    void aPhoneFollowsItsOwnersNumberAndIsNotInherited() {
        const OpenEvent event(divisionOf(4, 3));
        const auto ownerNow = [&] {
            const DeviceOwner* owner = event->event().access.ownerOf("f");
            return owner != nullptr ? owner->person : 0;
        };
        VERIFY_OK(event->run(AccessCommands::teach, "f", DeviceOwner::phoneOf(4)));
        Person renumbered = event.now().findByNumber(4)->person;
        renumbered.number = 5004;
        VERIFY_OK(event->run(PlayerCommands::edit, PlayerKey{4}, renumbered));
        QCOMPARE(ownerNow(), 5004);
        VERIFY_OK(event->run(PlayerCommands::remove, PlayerKey{4}));
        VERIFY_OK(event->run(PlayerCommands::add, Person{.number = 5004, .name = "Another"}));
        QCOMPARE(ownerNow(), 0);
        for (const int expected : {0, 5004, 4}) {
            VERIFY_OK(event->undo());
            QCOMPARE(ownerNow(), expected);
        }
    }

    void aSpareDeskKnowsWhatItsBackupKnew() {
        const QTemporaryDir spareLaptop;
        WaryHall desk;
        desk.event->file().backups().follow();
        VERIFY_OK(desk.event->run(AccessCommands::teach, fingerprintOf("tablet"), DeviceOwner::clockOf(1)));
        desk.event->file().backups().finish();
        EventStore backup = BackupFolder::of(desk.event.path()).newestSound().value().open().value().store;
        const auto restored = Host::restore(backup, spareLaptop.filePath("restored.outflank")).value();
        const Serving spare(restored->path(), {}, Serving::Trusts::KnownDevices);
        sendFrom(spare.linkOf(1), "tablet", desk.event.now(), desk.game(1), 40);
        sendFrom(spare.linkOf(2), "tablet", desk.event.now(), desk.game(2), 40);
        VERIFY_OK(restored->refresh());
        QCOMPARE(restored->current().round(1).openTables(), std::vector({2, 3, 4}));
    }

    void serveSaysWhatWaitsAndTheCommandLineAnswers() {
        const OpenEvent event(divisionOf(8, 3));
        event.pair();
        const Round round = event.now().round(1);
        Serving desk(event.path(), {}, Serving::Trusts::KnownDevices);
        for (const Game& game : round.games) {
            sendFrom(desk.linkOf(game.table), "secret-" + std::to_string(game.table), event.now(), game, 40);
        }
        const QString player = toText(event.now().player(round.games[1].players.white).person.number);
        QString said;
        EVENTUALLY((said += desk.process.readAllStandardError()).contains("turn-down") && said.contains("--table 4"));
        QVERIFY2(said.contains("--table 1 --clock") && said.contains("--table 2 --phone " + player), qPrintable(said));
        const QJsonArray claims = cli({"inbox", event.path(), "--json"}).json()["claims"].toArray();
        QVERIFY(claims.size() == 4 && claims[0]["unknown_device"].toBool() && claims[0]["state"] == "waiting");

        QCOMPARE(cli({"accept", event.path(), "--table", "1", "--clock"}).exitCode, 0);
        QCOMPARE(cli({"accept", event.path(), "--table", "2", "--phone", player}).exitCode, 0);
        QCOMPARE(cli({"accept", event.path(), "--table", "3"}).exitCode, 0);
        QCOMPARE(cli({"turn-down", event.path(), "--table", "4"}).exitCode, 0);
        QCOMPARE(cli({"accept", event.path(), "--table", "4"}).errors.trimmed(), "No result waits at table 4.");
        QCOMPARE(event.reopened().round(1).openTables(), std::vector{4});

        const CliRun listed = cli({"phones", event.path(), "--forget", toText(deviceTag("secret-1")), "--json"});
        const QJsonObject phone{
            {"device", toText(deviceTag("secret-2"))}, {"player", player.toInt()}, {"confirmed", true}};
        QCOMPARE(listed.json()["devices"].toArray(), QJsonArray{phone});
        QVERIFY(cli({"phones", event.path(), "--forget", "1234"}).errors.contains("knows no device 1234"));
        const auto journal = Host::open(event.path()).value()->journal().value();
        for (const JournalEntry& entry : journal) {
            said += toText(entry.summary + entry.reason + entry.newValue);
        }
        QVERIFY(!(said + listed.output).contains("secret-"));
    }
};

OUTFLANK_TEST(KnownDevicesTest)
#include "known_devices_test.moc"
