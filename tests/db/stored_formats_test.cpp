#include "core/game/referee/game.h"
#include "db/club/club_store.h"
#include "db/event/event_store.h"
#include "db/event/side_records.h"
#include "db/game_logs/game_store.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>
#include <SQLiteCpp/Database.h>

using namespace outflank;
using namespace outflank::testing;

namespace {

const TableKeys sampleKeys{{1, "000102030405060708090a0b0c0d0e0f"}};
const JournalEntry sampleEntry{"2027-03-14T09:00:00Z", "create", "Created “森”", "old", "new", "why"};

Division sampleEvent() {
    Division division = divisionWithEverything();
    for (std::int64_t id = 7; const GamePlace place : division.places()) {
        division.game(place).id = GameId{id++};
    }
    return division;
}

const Access sampleAccess{{{"0a", DeviceOwner::clockOf(3)}, {"0b", {0, 77, false}}}, {{"Yuki", "0c"}}, true};

std::map<ClaimKey, Claim> sampleInbox() {
    const Claim report{.game = GameId{3},
                       .table = 2,
                       .names = {"Ann", "Bo"},
                       .result = resultOfCount({40, 24}),
                       .needsTick = true,
                       .state = ClaimState::Overruled,
                       .from = Actor::Kind::Player,
                       .sender = "Ann",
                       .device = "0b",
                       .isTurnedDown = true};
    return {{report.key(), report}};
}

ClubRecords sampleClub() {
    return {{divisionWithEverything().players.front().person}, {{"events/Spring.outflank", {true}}}};
}

void writeSample(const QString& kind, const std::string& path) {
    if (kind == "club") {
        editClubRecords(path, [](ClubRecords& records) { records = sampleClub(); });
        return;
    }
    if (kind == "event") {
        EventStore(path, IfMissing::Create)
            .commit({}, {"1b4e28ba-2fa1-41d2-883f-0016d3cca427", {sampleEvent()}, sampleInbox(), sampleAccess},
                    {sampleEntry});
        writeStoredKeys(path, sampleKeys);
    }
    GameStore(openDatabase(path, kind == "event" ? eventSchema() : tableSchema(), IfMissing::Create))
        .save({gameWithEveryField()});
}

} // namespace

class StoredFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void aFileOfEveryVersionOpensWhole_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("version");
        for (const auto& [kind, schema] :
             {std::pair{"event", &eventSchema()}, {"table", &tableSchema()}, {"club", &clubSchema()}}) {
            for (int version = 1; version <= std::ssize(schema->migrations); ++version) {
                QTest::addRow("%s-v%d.sqlite", kind, version) << kind << version;
            }
        }
    }

    void aFileOfEveryVersionOpensWhole() {
        QFETCH(QString, kind);
        QFETCH(int, version);
        const QString name = QTest::currentDataTag();
        const QString sample = QDir(SOURCE_DIR).filePath("tests/db/samples/" + name);
        if (!QFile::exists(sample)) {
            QFile::remove(name);
            writeSample(kind, name.toStdString());
            QFAIL(qPrintable("A new version needs a sample. Move " + QDir().absoluteFilePath(name) + " to " + sample));
        }
        const QTemporaryDir folder;
        const std::string path = writeFile(folder.filePath(name), readFile(sample)).toStdString();
        QCOMPARE(SQLite::Database(path).execAndGet("PRAGMA user_version").getInt(), version);
        if (kind == "club") {
            QCOMPARE(editClubRecords(path, [](ClubRecords&) {}), sampleClub());
            return;
        }
        GameStore games(openDatabase(path, kind == "event" ? eventSchema() : tableSchema(), IfMissing::Fail));
        StoredGame game = gameWithEveryField();
        game.log.edition = version == 1 ? firstEdition : game.log.edition;
        QCOMPARE(games.load(GameId{7}), game);
        if (kind == "event") {
            EventStore store(path, IfMissing::Fail);
            QCOMPARE(store.load().event.divisions, std::vector{sampleEvent()});
            QVERIFY(store.load().event.access == (version >= 5 ? sampleAccess : Access{}));
            QVERIFY(version < 5 || store.load().event.claimsOn(GameId{3}).size() == 1);
            QVERIFY(version < 5 || *store.load().event.claimOn(GameId{3}) == sampleInbox().begin()->second);
            QCOMPARE(store.journal(), std::vector{sampleEntry});
            QCOMPARE(readStoredKeys(path), sampleKeys);
        }
    }

    void aClaimInAFileOfVersionFourIsItsClocks() {
        const QTemporaryDir folder;
        const QByteArray sample = readFile(QDir(SOURCE_DIR).filePath("tests/db/samples/event-v4.sqlite"));
        const std::string path = writeFile(folder.filePath("event"), sample).toStdString();
        SQLite::Database(path, SQLite::OPEN_READWRITE).exec(R"sql(
            INSERT INTO claim VALUES (3, 2, 'Ann', 'Bo', 'black', 'board', 40, 24, 'standard', 'f5', 1, 'waiting',
                                      'white', 'black', 'white'))sql");
        const Claim expected{GameId{3},
                             2,
                             {"Ann", "Bo"},
                             resultOfCount({40, 24}),
                             {Start::Standard, parseMoves("f5").value()},
                             true,
                             ClaimState::Waiting,
                             ChosenColours{Side::White, Side::Black, Side::White}};
        QVERIFY(EventStore(path, IfMissing::Fail).load().event.inbox.at(expected.key()) == expected);
    }

    void aGameConfirmedInAFileOfVersionOneKeepsItsResult() {
        const QTemporaryDir folder;
        const QByteArray sample = readFile(QDir(SOURCE_DIR).filePath("tests/db/samples/table-v1.sqlite"));
        const std::string path = writeFile(folder.filePath("games"), sample).toStdString();
        // An undo in byo-yomi that left half a second, the flag, and a play-out that stopped at 10-40.
        SQLite::Database(path, SQLite::OPEN_READWRITE).exec(R"sql(
            UPDATE rule_set SET flag = 'claimed', forfeit_discs = 33, play_out = 1;
            UPDATE game_log SET mode = 'clock', black_time = '0:00y30', until_ms = 40000;
            DELETE FROM log_event;
            INSERT INTO log_event (log, number, at_ms, action, side, black_discs, white_discs, note)
            SELECT id, events.*, '' FROM game_log, (VALUES
                (0, 0, 'start', NULL, NULL, NULL), (1, 29500, 'press', 'black', NULL, NULL),
                (2, 30000, 'pause', NULL, NULL, NULL), (3, 31000, 'undo', NULL, NULL, NULL),
                (4, 32000, 'resume', NULL, NULL, NULL), (5, 33000, 'claim', NULL, NULL, NULL),
                (6, 34000, 'count', NULL, 10, 40), (7, 35000, 'confirm', 'black', NULL, NULL),
                (8, 36000, 'confirm', 'white', NULL, NULL)) AS events)sql");
        const StoredGame stored = GameStore(openDatabase(path, tableSchema(), IfMissing::Fail)).load(GameId{7}).value();
        const auto [game, refused] = fold(stored.log);
        QVERIFY(refused.empty() && game.isConfirmed());
        QCOMPARE(game.result(), winWith(Side::White, Reason::Time, 54));
        QCOMPARE(stored.begunAgain().log.edition, latestEdition);
    }
};

OUTFLANK_TEST(StoredFormatsTest)
#include "stored_formats_test.moc"
