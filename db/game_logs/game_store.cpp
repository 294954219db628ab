#include "db/game_logs/game_store.h"

#include "db/game_logs/rule_set_rows.h"
#include "db/sqlite/query.h"

#include <SQLiteCpp/Transaction.h>

namespace outflank {
namespace {

const std::string logColumnNames = "attempt, black_name, white_name, black_time, white_time, mode, start, draw_winner, "
                                   "until_ms, saved_at_ms, device, serial, edition, colours_at_table, hider";

auto logColumns(auto& game) {
    auto& setup = game.log.setup;
    return std::tie(game.attempt, game.names.black, game.names.white, setup.time.black, setup.time.white, setup.mode,
                    setup.opening.start, setup.drawWinner, game.log.until, game.savedAt, game.device, game.serial,
                    game.log.edition, setup.coloursAtTable, setup.hider);
}

std::vector<LogEvent> readEvents(SQLite::Database& database, std::int64_t log) {
    Query rows(database, R"sql(
        SELECT at_ms, action, coalesce(side, 'black'), coalesce(square, 'a1'), amount_ms, coalesce(sanction, 'warning'),
               black_discs, white_discs, coalesce(winner, 'draw'), note, coalesce(step, 'back')
        FROM log_event WHERE log = ? ORDER BY number)sql");
    std::vector<LogEvent> events;
    for (rows.with(log); rows.next();) {
        const std::string which = "log_event " + std::to_string(events.size());
        const Millis earliest = events.empty() ? Millis::zero() : events.back().at;
        LogEvent& event = events.emplace_back();
        std::string square;
        try {
            rows.read(event.at, event.action, event.side, square, event.amount, event.sanction, event.discs.black,
                      event.discs.white, event.winner, event.note, event.step);
        } catch (const StoreError& error) {
            throw StoreError(error.kind(), which + ": " + error.what());
        }
        event.square = Query::required(Square::parse(square), which + ": square");
        requireIntact(event.at >= earliest, which + ": at_ms");
    }
    return events;
}

/// Prepares its statements once: a hall's batch has hundreds of logs, and holds the file's lock meanwhile.
class LogWriter {
public:
    explicit LogWriter(SQLite::Database& database)
        : m_database(database),
          m_header(Query::insertInto(database, "game_log", "game_id, rule_set, opening, " + logColumnNames)),
          m_heartbeat(database, R"sql(
              UPDATE game_log SET until_ms = ?, saved_at_ms = ?, mode = ?
              WHERE game_id = ? AND attempt = ? RETURNING id)sql"),
          m_lastEvent(database, "SELECT number + 1, at_ms FROM log_event WHERE log = ? ORDER BY number DESC LIMIT 1"),
          m_event(Query::insertInto(database, "log_event",
                                    "log, number, at_ms, action, side, square, amount_ms, sanction, black_discs, "
                                    "white_discs, winner, note, step")) {}

    void write(const StoredGame& game) { appendEvents(writeHeader(game), game.log.events); }

private:
    /// Returns the log's id.
    std::int64_t writeHeader(const StoredGame& game) {
        const GameSetup& setup = game.log.setup;
        if (m_heartbeat.with(game.log.until, game.savedAt, setup.mode, game.id, game.attempt).next()) {
            return m_heartbeat.value<std::int64_t>();
        }
        m_header.run(game.id, storeRuleSet(m_database, setup.rules), formatMoves(setup.opening.moves),
                     logColumns(game));
        return m_database.getLastInsertRowid();
    }

    void appendEvents(std::int64_t log, const std::vector<LogEvent>& events) {
        std::size_t number = 0;
        Millis lastAt{};
        if (m_lastEvent.with(log).next()) {
            m_lastEvent.read(number, lastAt);
        }
        if (number > events.size() || (number > 0 && events[number - 1].at != lastAt)) {
            throw StoreError(StoreError::Kind::Contested, "log_event");
        }
        for (; number < events.size(); ++number) {
            const LogEvent& event = events[number];
            const bool hasDiscs = namesDiscs(event.action);
            m_event.run(log, number, event.at, event.action, onlyIf(namesASide(event.action), event.side),
                        onlyIf(event.action == Action::Move, event.square.name()), event.amount,
                        onlyIf(event.action == Action::Foul, event.sanction), onlyIf(hasDiscs, event.discs.black),
                        onlyIf(hasDiscs, event.discs.white), onlyIf(event.action == Action::Score, event.winner),
                        event.note, onlyIf(event.action == Action::HiddenDisc, event.step));
        }
    }

    SQLite::Database& m_database;
    Query m_header;
    Query m_heartbeat;
    Query m_lastEvent;
    Query m_event;
};

} // namespace

GameStore::GameStore(SQLite::Database database) : m_database(std::move(database)) {}

void GameStore::save(const std::vector<StoredGame>& games) {
    SQLite::Transaction transaction(*m_database, SQLite::TransactionBehavior::IMMEDIATE);
    for (LogWriter writer(*m_database); const StoredGame& game : games) {
        writer.write(game);
    }
    transaction.commit();
}

std::optional<StoredGame> GameStore::load(GameId id) {
    const SQLite::Transaction oneView(*m_database);
    return readLog(*m_database, id);
}

std::vector<StoredGame> GameStore::everyAttempt() {
    std::vector<StoredGame> games;
    for (Query rows(*m_database, "SELECT game_id, attempt FROM game_log ORDER BY id"); rows.next();) {
        const auto [id, attempt] = rows.values<GameId, int>();
        games.push_back(Query::required(readLog(*m_database, id, attempt), "game_log"));
    }
    return games;
}

std::optional<StoredGame> readLog(SQLite::Database& database, GameId id, std::optional<int> attempt) {
    Query header(
        database,
        "SELECT id, rule_set, opening, " + logColumnNames +
            " FROM game_log WHERE game_id = ? AND attempt = coalesce(?, attempt) ORDER BY attempt DESC LIMIT 1");
    if (!header.with(id, attempt).next()) {
        return std::nullopt;
    }
    StoredGame game{.id = id};
    GameSetup& setup = game.log.setup;
    std::int64_t log = 0;
    std::int64_t ruleSet = 0;
    std::string opening;
    header.read(log, ruleSet, opening, logColumns(game));
    setup.rules = loadRuleSet(database, ruleSet);
    setup.opening.moves = Query::required(parseMoves(opening), "opening");
    Query::required(replay(setup.opening.start, setup.opening.moves), "opening");
    game.log.events = readEvents(database, log);
    return game;
}

std::vector<GameId> GameStore::ids() {
    std::vector<GameId> games;
    for (Query rows(*m_database, "SELECT game_id FROM game_log GROUP BY game_id ORDER BY max(id) DESC"); rows.next();) {
        rows.read(games.emplace_back());
    }
    return games;
}

} // namespace outflank
