#pragma once

#include "db/schema.h"

#include <SQLiteCpp/Database.h>

#include <cstdint>

namespace outflank {

inline constexpr int busyTimeoutMs = 5000;

enum class IfMissing : std::uint8_t { Fail, Create };

/// With `None`, opening fails at once while another connection writes.
enum class Patience : std::uint8_t { Usual, None };

/// Opens a file of the schema's kind. A foreign or newer file is refused before anything is written. An older one is
/// copied to PATH.vN-backup, where N is its version, and then migrated.
SQLite::Database openDatabase(const std::string& path, const Schema& schema, IfMissing ifMissing,
                              Patience patience = Patience::Usual);
/// The same for a copy in memory.
SQLite::Database openImage(SQLite::Database image, const Schema& schema);

} // namespace outflank
