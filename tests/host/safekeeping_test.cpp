#include "app/host/commands/player_commands.h"
#include "app/host/commands/settings_commands.h"
#include "app/host/game_archive.h"
#include "db/event/side_records.h"
#include "tests/support/cli.h"
#include "tests/support/faulty_disk.h"
#include "tests/support/open_event.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/waiting.h"

#include <QScopeGuard>
#include <QTest>

#include <SQLiteCpp/Database.h>

using namespace outflank;
using namespace outflank::testing;

namespace {

/// The oldest first.
QString kindsOn(const BackupFolder& backupFolder) {
    QStringList kinds;
    for (const Backup& backup : backupFolder.backups()) {
        kinds.prepend(QString::fromUtf8(nameOf(backup.kind).data()));
    }
    return kinds.join(u' ');
}

Division newestOn(const BackupFolder& backupFolder) {
    return backupFolder.newestSound().value().open().value().event.divisions.front();
}

Outcome record(Host& host, int table, const char* score) {
    return host.run(ResultCommands::recordAt, host.current().publishedRounds(), table, score, "Misread");
}

/// Overwrites the first page of a table, as a failing stick might.
void damage(const QString& path, const char* table) {
    const int page = SQLite::Database(path.toStdString())
                         .execAndGet(std::string("SELECT rootpage FROM sqlite_schema WHERE name = '") + table + "'");
    writeFile(path, readFile(path).replace(qsizetype{page - 1} * 4096, 4096, QByteArray(4096, 'x')));
}

/// An event in round 1 on a disk that can fail, with one result and a backup of it.
struct EventAtRisk {
    EventAtRisk() {
        host->file().backups().follow({});
        host->run(RoundCommands::pairAndPublish).value();
        record(*host, 1, "40").value();
        host->file().backups().finish();
    }

    EventFile& file() const { return host->file(); }

    QTemporaryDir folder;
    QTemporaryDir elsewhere;
    FaultyDisk disk{folder.path()};
    QString path = folder.filePath("open.outflank");
    QString newPath = elsewhere.filePath("open.outflank");
    std::unique_ptr<Host> host = Host::create(path, divisionOf(8, 3)).value();
};

/// Until the guard is gone.
auto withFolderPermissions(const QString& folder, int permissions) {
    QFile::setPermissions(folder, QFile::Permissions(permissions));
    return qScopeGuard([folder, user = becomeOrdinaryUser()]() mutable {
        user.reset();
        QFile::setPermissions(folder, QFile::Permissions(0x7700));
    });
}

} // namespace

class SafekeepingTest : public QObject {
    Q_OBJECT

private slots:
    void everyRoundAndEveryLossHasItsBackup() {
        const OpenEvent event(divisionOf(6, 3));
        const BackupFolder backupFolder = BackupFolder::of(event.path());
        const auto backsUpFirst = [&](const std::function<Outcome()>& command) {
            const Division before = event.reopened();
            const std::size_t count = backupFolder.backups().size();
            return command() && backupFolder.backups().size() == count + 1 && newestOn(backupFolder) == before;
        };
        QVERIFY(backsUpFirst([&] { return event->run(PlayerCommands::remove, PlayerKey{6}); }));
        event.pair();
        event->file().backups().finish();
        QCOMPARE(newestOn(backupFolder), event.now());
        VERIFY_OK(record(*event.operator->(), 1, "40"));
        QCOMPARE(kindsOn(backupFolder), "before round");

        QVERIFY(backsUpFirst([&] { return record(*event.operator->(), 1, "24"); }));
        QVERIFY(backsUpFirst([&] { return event->undo(); }));
        QVERIFY(backsUpFirst([&] { return event->run(RoundCommands::takeBack, 1); }));
        QCOMPARE(QFileInfo(event.path()).dir().entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{"test.outflank"});
    }

    void correctionsNeverPushARoundsBackupOut() {
        const OpenEvent event(divisionOf(4, 3));
        event.pair();
        event->file().backups().follow({});
        for (int discs = 0; discs < 25; ++discs) {
            VERIFY_OK(record(*event.operator->(), 1, qPrintable(QString::number(discs))));
            event->file().backups().finish();
        }
        const BackupFolder backupFolder = BackupFolder::of(event.path());
        QCOMPARE(kindsOn(backupFolder),
                 "round" + QString(" before").repeated(17) + QString(" before latest").repeated(3));
        QCOMPARE(newestOn(backupFolder), event.now());
    }

    void aStickGetsEachResultAndIsMissedWhenPulled() {
        const QTemporaryDir stick;
        const QString place = stick.filePath("Outflank backups");
        QVERIFY(QDir().mkdir(place));
        const OpenEvent event(divisionOf(6, 3));
        Backups& backups = event->file().backups();
        const BackupFolder backupFolder = BackupFolder::of(event.path(), place);
        backups.follow(place);
        event.pair();
        VERIFY_OK(record(*event.operator->(), 1, "40"));
        backups.finish();
        QCOMPARE(newestOn(backupFolder), event.now());

        QVERIFY(QDir().rename(place, stick.filePath("in a pocket")));
        VERIFY_OK(event->run(ResultCommands::simulate, 1));
        event.pair();
        VERIFY_OK(record(*event.operator->(), 2, "20"));
        backups.finish();
        EVENTUALLY(backups.failure().contains("is not there. Is the stick in?"));
        QVERIFY(!QFile::exists(place));
        QCOMPARE(newestOn(BackupFolder::of(event.path())), event.now());

        QVERIFY(QDir().rename(stick.filePath("in a pocket"), place));
        EVENTUALLY_EQUAL(kindsOn(backupFolder), "round latest round latest");
        QCOMPARE(backups.failure(), "");
        QCOMPARE(newestOn(backupFolder), event.now());
        QCOMPARE(BackupFolder::findIn(stick.path()).at(0).name(), "test");
    }

    void aDamagedFileIsLeftAloneAndItsNewestSoundBackupIsNamed() {
        const QTemporaryDir folder;
        const QString path = Host::create(folder.filePath("e.outflank"), divisionOf(4, 3)).value()->path();
        for (const char* command : {"pair", "simulate", "pair"}) {
            QCOMPARE(cli({command, path}).exitCode, 0);
        }
        const std::vector<Backup> backups = BackupFolder::of(path).backups();
        QCOMPARE(kindsOn(BackupFolder::of(path)), "round latest round");
        damage(backups[0].path, "game");
        // No command reads this table, so only the check can notice.
        damage(path, "log_event");
        const QByteArray damaged = readFile(path);

        const CliRun run = cli({"simulate", path});
        QCOMPARE(run.exitCode, 1);
        QVERIFY2(run.errors.contains("is damaged") && run.errors.contains(QDir::toNativeSeparators(backups[1].path)),
                 qPrintable(run.errors));
        QCOMPARE(readFile(path), damaged);
        EventStore sound = backups[1].open().value().store;
        VERIFY_REFUSED(Host::restore(sound, path), "already exists");
        const auto restored = Host::restore(sound, folder.filePath("again.outflank")).value();
        QCOMPARE(restored->current().publishedRounds(), 1);
        QVERIFY(restored->current().round(1).openTables().empty());
        QCOMPARE(restored->journal().value().back().command, "restore");
    }

    void noBackupIsOfferedForASoundFileOrOfAnotherEvent() {
        const QTemporaryDir folder;
        const QString path = Host::create(folder.filePath("e.outflank"), divisionOf(4, 3)).value()->path();
        QCOMPARE(cli({"pair", path}).exitCode, 0);
        SQLite::Database(path.toStdString(), SQLite::OPEN_READWRITE).exec("PRAGMA user_version = 99");
        QVERIFY(cli({"standings", path}).errors.trimmed().endsWith("Open it with that version."));

        const std::size_t folders = BackupFolder::findIn(BackupFolder::home()).size();
        QVERIFY(QFile::remove(path));
        VERIFY_OK(Host::create(path, divisionOf(6, 3)));
        QVERIFY(BackupFolder::of(path).backups().empty());
        QCOMPARE(BackupFolder::findIn(BackupFolder::home()).size(), folders);
    }

    void anOlderCopyDoesNotRotateTheFurthestBackupAway() {
        const OpenEvent event(divisionOf(4, 3));
        const QByteArray older = readFile(event.path());
        event->file().backups().follow();
        VERIFY_OK(event->run(PlayerCommands::remove, PlayerKey{4}));
        VERIFY_OK(event->run(PlayerCommands::remove, PlayerKey{3}));
        event->file().backups().finish();
        writeFile(event.path(), older);
        for (int opening = 0; opening < 4; ++opening) {
            const auto again = Host::open(event.path()).value();
            again->file().backups().follow();
            again->file().backups().keepLatest();
        }
        const std::vector<Backup> kept = BackupFolder::of(event.path()).backups();
        QCOMPARE(std::ranges::max(kept, {}, &Backup::revision).open().value().event.divisions.front(), event.now());
    }

    void aJournalThatAnotherFileLeftIsNotPlayedIntoANewOne() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("e.outflank-journal"), "left behind");
        VERIFY_REFUSED(Host::create(folder.filePath("e.outflank"), divisionOf(2, 1)),
                       "e.outflank-journal already exists");
    }

    void aFaultLastsAndTheEventCarriesOnElsewhere_data() {
        QTest::addColumn<QString>("words");
        QTest::newRow("full") << "is full";
        QTest::newRow("pulled") << "was pulled";
        QTest::newRow("pulled, with no backup") << "was pulled";
        QTest::newRow("moved") << "is gone";
        QTest::newRow("replaced") << "was replaced";
        QTest::newRow("written over") << "was replaced";
        QTest::newRow("damaged") << "is damaged";
    }

    void aFaultLastsAndTheEventCarriesOnElsewhere() {
        QFETCH(QString, words);
        const QString fault = QTest::currentDataTag();
        EventAtRisk event;
        GameArchive archive(event.path, eventSchema(), IfMissing::Fail);
        VERIFY_OK(record(*event.host, 2, "41"));
        const Division before = event.host->current();
        if (fault == "full") {
            event.disk.fillUp();
        } else if (fault.startsWith("pulled")) {
            event.disk.pull();
        } else if (fault == "written over") {
            writeFile(event.path, readFile(BackupFolder::of(event.path).backups().front().path));
        } else if (fault == "damaged") {
            damage(event.path, "table_key");
            event.file().backups().finish();
        } else {
            QVERIFY(moveEvenIfOpen(event.path, event.path + ".moved"));
        }
        if (fault == "replaced") {
            SKIP_ON_WINDOWS("No file can take the place of an open one there");
            QVERIFY(QFile::copy(BackupFolder::of(event.path).backups().front().path, event.path));
        } else if (fault.endsWith("no backup")) {
            QVERIFY(QDir(BackupFolder::of(event.path).folder()).removeRecursively());
        }

        VERIFY_REFUSED(record(*event.host, 3, "42"), "Not saved: ");
        archive.save(gameWithEveryField());
        event.host->poll();
        QVERIFY2(event.file().fault().contains(words), qPrintable(event.file().fault()));
        QCOMPARE(event.host->current(), before);

        if (fault != "full" && !fault.startsWith("pulled")) {
            event.file().backups().finish();
            QCOMPARE(newestOn(BackupFolder::of(event.path)), before);
        }

        event.file().backups().finish();
        const std::size_t backups = BackupFolder::of(event.path).backups().size();
        VERIFY_OK(event.file().carryOnAt(event.newPath));
        QCOMPARE(BackupFolder::of(event.newPath).backups().size(), backups);
        QVERIFY(BackupFolder::of(event.path).backups().empty());
        archive.moveTo(event.newPath);
        QCOMPARE(event.file().fault(), "");
        VERIFY_OK(record(*event.host, 3, "42"));
        QVERIFY(archive.flush());
        const auto reopened = Host::open(event.newPath).value();
        QCOMPARE(reopened->current(), event.host->current());
        QCOMPARE(reopened->current().round(1).openTables(), std::vector{4});
        QCOMPARE(reopened->journal().value().front().command, fault.endsWith("no backup") ? "carry-on" : "create");
        QCOMPARE(*GameArchive(event.newPath, eventSchema(), IfMissing::Fail).find(GameId{7}).value(),
                 gameWithEveryField());
        VERIFY_OK(event.host->undo());
        QCOMPARE(event.host->current(), before);
    }

    void aFaultEndsWithItsCause() {
        EventAtRisk event;
        event.disk.fillUp();
        VERIFY_REFUSED(record(*event.host, 2, "41"), "is full");
        VERIFY_REFUSED(event.file().carryOnAt(event.folder.filePath("same disk.outflank")), "is full");
        QCOMPARE(QDir(event.folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"open.outflank"});
        const auto faultAfterALook = [&] {
            event.host->poll();
            return event.file().fault();
        };
        QVERIFY(faultAfterALook().contains("is full"));
        event.disk.mend();
        EVENTUALLY_EQUAL(faultAfterALook(), "");
        VERIFY_OK(record(*event.host, 2, "41"));

        // A stick that is put back has the same bytes, but is another file to the system.
        QVERIFY(moveEvenIfOpen(event.path, event.path + ".moved"));
        event.host->poll();
        QVERIFY(event.file().fault().contains("is gone"));
        QVERIFY(QFile::copy(event.path + ".moved", event.path));
        EVENTUALLY_EQUAL(faultAfterALook(), "");
        VERIFY_OK(record(*event.host, 3, "42"));
        QCOMPARE(Host::open(event.path).value()->current(), event.host->current());
    }

    void aReadOnlyFolderIsToldBeforeAnyCommand() {
        SKIP_ON_WINDOWS("A folder's read-only mark means nothing there");
        const EventAtRisk event;
        QFile::setPermissions(event.elsewhere.path(), QFile::Permissions(0x7777));
        QFile::setPermissions(event.path, QFile::Permissions(0x6666));
        const auto restore = withFolderPermissions(event.folder.path(), 0x5555);

        event.host->poll();
        QVERIFY2(event.file().fault().contains("read-only"), qPrintable(event.file().fault()));
        VERIFY_REFUSED(record(*event.host, 2, "41"), "read-only");
        VERIFY_REFUSED(Host::create(event.folder.filePath("new.outflank"), divisionOf(2, 1)), "read-only");
        VERIFY_OK(event.file().carryOnAt(event.newPath));
        VERIFY_OK(record(*event.host, 2, "41"));
    }

    void anOlderFileOpensWhereItCannotBeMigrated_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("folderPermissions");
        QTest::addColumn<QString>("why");
        QTest::newRow("a read-only folder") << "old.outflank" << 0x5555 << "read-only";
        QTest::newRow("no room in its name") << QString(240, u'x') + ".outflank" << 0x7777 << "too long";
    }

    void anOlderFileOpensWhereItCannotBeMigrated() {
        SKIP_ON_WINDOWS("A folder's read-only mark means nothing there, and Wine fails on the longest names");
        QFETCH(const QString, name);
        QFETCH(const int, folderPermissions);
        QFETCH(const QString, why);
        const QTemporaryDir folder;
        const QByteArray sample = readFile(SOURCE_DIR "/tests/db/samples/event-v1.sqlite");
        const Division whole = Host::open(writeFile(folder.filePath("twin.outflank"), sample)).value()->current();
        const QString path = writeFile(folder.filePath(name), sample);
        QFile::setPermissions(path, QFile::Permissions(0x6666));
        const auto restore = withFolderPermissions(folder.path(), folderPermissions);

        const auto host = Host::open(path);
        VERIFY_OK(host);
        QCOMPARE((*host)->current(), whole);
        Settings renamed = whole.settings;
        renamed.name = "Renamed";
        renamed.locked = false;
        VERIFY_REFUSED((*host)->run(SettingsCommands::change, renamed), why);
        QCOMPARE(readFile(path), sample);
    }

    void aCommandWorkedOutApartIsRefusedOnceTheEventHasMovedOn() {
        const OpenEvent event(divisionOf(4, 3));
        const auto pair = event->prepare(Host::inDivision(DivisionId{1}, RoundCommands::pairAndPublish));
        VERIFY_OK(event->run(PlayerCommands::remove, PlayerKey{4}));
        VERIFY_REFUSED(event->complete(pair().value()), "has changed meanwhile");
        VERIFY_OK(
            event->complete(event->prepare(Host::inDivision(DivisionId{1}, RoundCommands::pairAndPublish))().value()));
        QCOMPARE(event.reopened().round(1).players().size(), 3U);
    }

    void undoGoesBackThroughEveryKeptState() {
        const OpenEvent event(divisionOf(150, 3));
        std::vector<Division> states;
        for (const int key : {150, 64, 1}) {
            states.push_back(event.now());
            VERIFY_OK(event->run(PlayerCommands::remove, PlayerKey{key}));
        }
        states.push_back(event.now());
        event.pair();
        for (int table = 1; table < 4; ++table) {
            states.push_back(event.now());
            VERIFY_OK(record(*event.operator->(), table, "40"));
        }
        for (; !states.empty(); states.pop_back()) {
            VERIFY_OK(event->undo());
            QCOMPARE(event.reopened(), states.back());
        }
    }
};

OUTFLANK_TEST(SafekeepingTest)
#include "safekeeping_test.moc"
