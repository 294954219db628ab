#include "db/backup/copies.h"

#include "db/sqlite/connection.h"
#include "db/sqlite/store_error.h"

#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>

namespace outflank {
namespace {

void copyPages(SQLite::Database& source, SQLite::Database& target) {
    // SQLiteCpp does not throw for a lock that outlasts the timeout.
    if (const int status = SQLite::Backup(target, source).executeStep(); status != SQLITE_DONE) {
        throw SQLite::Exception(sqlite3_errstr(status), status);
    }
}

} // namespace

SQLite::Database imageOf(SQLite::Database& source) {
    SQLite::Database image(":memory:", SQLite::OPEN_READWRITE);
    copyPages(source, image);
    return image;
}

SQLite::Database imageOfFile(const std::string& path) {
    SQLite::Database source(path, SQLite::OPEN_READONLY, busyTimeoutMs);
    return imageOf(source);
}

void copyToFile(SQLite::Database& source, const std::string& path) {
    SQLite::Database target(path, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, busyTimeoutMs);
    syncEveryCommit(target);
    copyPages(source, target);
}

void requireSound(SQLite::Database& database, Check check) {
    const std::string verdict =
        database.execAndGet(check == Check::Full ? "PRAGMA integrity_check(1)" : "PRAGMA quick_check(1)");
    requireIntact(verdict == "ok", verdict.substr(verdict.rfind('\n') + 1));
}

} // namespace outflank
