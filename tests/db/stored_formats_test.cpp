#include "db/club_store.h"
#include "db/event_store.h"
#include "db/game_store.h"
#include "db/key_store.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace outflank;
using namespace outflank::testing;

namespace {

const TableKeys sampleKeys{{1, "000102030405060708090a0b0c0d0e0f"}};
const JournalEntry sampleEntry{"2027-03-14T09:00:00Z", "create", "Created “森”", "old", "new", "why"};

Event sampleEvent() {
    Event event = eventWithEverything();
    for (std::int64_t id = 7; const GamePlace place : event.places()) {
        event.game(place).id = GameId{id++};
    }
    return event;
}

ClubRecords sampleClub() {
    return {{eventWithEverything().players.front().person}, {{"events/Spring.outflank", true}}};
}

void writeSample(const QString& kind, const std::string& path) {
    if (kind == "club") {
        editClubRecords(path, [](ClubRecords& records) { records = sampleClub(); });
        return;
    }
    if (kind == "event") {
        EventStore(path, IfMissing::Create).commit({}, sampleEvent(), sampleEntry);
        KeyStore(path).save(sampleKeys);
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
        QCOMPARE(games.load(GameId{7}), gameWithEveryField());
        if (kind == "event") {
            EventStore store(path, IfMissing::Fail);
            QCOMPARE(store.load().event, sampleEvent());
            QCOMPARE(store.journal(), std::vector{sampleEntry});
            QCOMPARE(KeyStore(path).load(), sampleKeys);
        }
    }
};

OUTFLANK_TEST(StoredFormatsTest)
#include "stored_formats_test.moc"
