#pragma once

#include "db/schema.h"

#include <SQLiteCpp/Database.h>

#include <cstdint>

namespace outflank {

inline constexpr int busyTimeoutMs = 5000;

enum class IfMissing : std::uint8_t { Fail, Create };

/// Opens a file of the schema's kind and migrates it. A foreign or newer file is refused before anything is written.
SQLite::Database openDatabase(const std::string& path, const Schema& schema, IfMissing ifMissing);

} // namespace outflank
