#pragma once

#include "core/event/event.h"
#include "core/referee/game_log.h"
#include "db/connection.h"

namespace outflank {

struct StoredGame {
    GameId id = GameId::Unassigned;
    int attempt = 0; ///< a game that is started again keeps its earlier logs
    PerSide<std::string> names;
    GameLog log;
    Millis savedAt{}; ///< wall time since 1970; it only tells how long a table was away

    bool operator==(const StoredGame&) const = default;
};

/// The game logs in an event's file, or in a stand-alone table's.
class GameStore {
public:
    explicit GameStore(SQLite::Database database) : m_database(std::move(database)) {}

    /// Stores each game's heartbeat and the events that are not stored yet, all in one transaction.
    void save(const std::vector<StoredGame>& games);
    /// The game's latest attempt.
    std::optional<StoredGame> load(GameId id);
    /// The most recently begun first.
    std::vector<GameId> ids();

private:
    SQLite::Database m_database;
};

} // namespace outflank
