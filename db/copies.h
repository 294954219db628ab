#pragma once

#include <SQLiteCpp/Database.h>

namespace outflank {

/// A copy in memory. Taking it holds the source's lock for far less time than a copy to a slow stick would.
SQLite::Database imageOf(SQLite::Database& source);
/// Never writes to the file.
SQLite::Database imageOfFile(const std::string& path);
/// By SQLite's backup API, and synced. Whatever the file held is replaced.
void copyToFile(SQLite::Database& source, const std::string& path);

/// Throws unless `integrity_check` passes.
void requireSound(SQLite::Database& database);

} // namespace outflank
