#include "db/sqlite/connection.h"

#include "db/backup/copies.h"
#include "db/sqlite/store_error.h"

#include <SQLiteCpp/Transaction.h>
#include <sqlite3.h>

#include <filesystem>

namespace outflank {
namespace {

int pragma(SQLite::Database& database, const std::string& name) {
    return database.execAndGet("PRAGMA " + name).getInt();
}

/// The file's version, 0 for a blank one.
std::size_t checkedVersion(SQLite::Database& database, const Schema& schema, IfMissing ifMissing) {
    if (ifMissing == IfMissing::Create && pragma(database, "schema_version") == 0) {
        return 0;
    }
    const int version = pragma(database, "user_version");
    if (pragma(database, "application_id") != schema.applicationId || version < 1) {
        throw StoreError(StoreError::Kind::Foreign, "application_id");
    }
    if (static_cast<std::size_t>(version) > schema.migrations.size()) {
        throw StoreError(StoreError::Kind::NewerVersion, std::to_string(version));
    }
    return static_cast<std::size_t>(version);
}

/// All steps or none. Foreign keys are still off, so that a step may rebuild a table, and are checked at the end.
void migrate(SQLite::Database& database, const Schema& schema, IfMissing ifMissing) {
    SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
    // Read again under the lock: another process may have migrated the file meanwhile.
    for (std::size_t step = checkedVersion(database, schema, ifMissing); step < schema.migrations.size(); ++step) {
        database.exec(schema.migrations[step]);
    }
    requireIntact(!SQLite::Statement(database, "PRAGMA foreign_key_check").executeStep(), "foreign_key_check");
    database.exec("PRAGMA application_id = " + std::to_string(schema.applicationId));
    database.exec("PRAGMA user_version = " + std::to_string(schema.migrations.size()));
    transaction.commit();
}

std::string backupPathOf(SQLite::Database& database, const std::string& path) {
    return path + ".v" + std::to_string(pragma(database, "user_version")) + "-backup";
}

void backUpBeforeMigrating(SQLite::Database& database, const std::string& path) {
    SQLite::Database image = imageOf(database);
    requireSound(image);
    copyToFile(image, backupPathOf(image, path));
}

/// As against a failing disk, or something else in the backup's place.
bool meansNoRoomToWrite(const SQLite::Exception& error, const std::string& backupPath) {
    const int code = error.getErrorCode();
    std::error_code unknown;
    return code == SQLITE_READONLY || code == SQLITE_FULL ||
           (code == SQLITE_CANTOPEN && !std::filesystem::exists(backupPath, unknown));
}

/// `path` is empty for an image, which needs no backup.
SQLite::Database prepared(SQLite::Database database, const std::string& path, const Schema& schema,
                          IfMissing ifMissing) {
    const std::size_t version = checkedVersion(database, schema, ifMissing);

    syncEveryCommit(database);
    // Up to 32 MB, which holds the largest event. Game ids are random, so reading one jumps all over its file.
    database.exec("PRAGMA cache_size = -32768");
    if (version < schema.migrations.size()) {
        const bool isOlderFile = version > 0 && !path.empty();
        try {
            if (isOlderFile) {
                backUpBeforeMigrating(database, path);
            }
            migrate(database, schema, ifMissing);
        } catch (const SQLite::Exception& error) {
            if (!isOlderFile || !meansNoRoomToWrite(error, backupPathOf(database, path))) {
                throw;
            }
            database = imageOf(database);
            migrate(database, schema, ifMissing);
            database.exec("PRAGMA query_only = ON");
        }
    }
    database.exec("PRAGMA foreign_keys = ON");
    return database;
}

} // namespace

Connection::Connection(SQLite::Database database)
    : m_database(new SQLite::Database(std::move(database)), [](SQLite::Database* owned) { delete owned; }) {}

void syncEveryCommit(SQLite::Database& database) {
    // The rollback journal keeps everything in the one file. EXTRA is FULL plus a sync of the folder, without which
    // a power cut can bring a deleted journal back and roll the last commit away. macOS needs fullfsync as well.
    database.exec("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON");
}

SQLite::Database openDatabase(const std::string& path, const Schema& schema, IfMissing ifMissing,
                              BusyTimeout busyTimeout) {
    // One thread at a time uses a connection, and SQLite's own lock would take a quarter of the time to read an event.
    const int flags =
        SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX | (ifMissing == IfMissing::Create ? SQLite::OPEN_CREATE : 0);
    return prepared(SQLite::Database(path, flags, busyTimeout == BusyTimeout::None ? 0 : busyTimeoutMs), path, schema,
                    ifMissing);
}

SQLite::Database openImage(SQLite::Database image, const Schema& schema) {
    return prepared(std::move(image), {}, schema, IfMissing::Fail);
}

} // namespace outflank
