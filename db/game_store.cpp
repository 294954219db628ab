#include "db/game_store.h"

#include "db/query.h"
#include "db/rule_set_rows.h"

#include <SQLiteCpp/Transaction.h>

namespace outflank {
namespace {

void appendEvents(SQLite::Database& database, std::int64_t log, const std::vector<LogEvent>& events) {
    std::size_t number = 0;
    Millis lastAt{};
    Query stored(database, "SELECT count(*), max(at_ms) FROM log_event WHERE log = ?");
    stored.with(log).next();
    stored.read(number, lastAt);
    if (number > events.size() || (number > 0 && events[number - 1].at != lastAt)) {
        throw StoreError(StoreError::Kind::Contested, "log_event");
    }

    Query insert(database, "INSERT INTO log_event VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (; number < events.size(); ++number) {
        const LogEvent& event = events[number];
        const bool hasDiscs = event.action == Action::Count || event.action == Action::Score;
        insert.run(log, number, event.at, event.action, onlyIf(namesASide(event.action), event.side),
                   onlyIf(event.action == Action::Move, event.square.name()), event.amount,
                   onlyIf(event.action == Action::Foul, event.sanction), onlyIf(hasDiscs, event.discs.black),
                   onlyIf(hasDiscs, event.discs.white), onlyIf(event.action == Action::Score, event.winner),
                   event.note);
    }
}

std::vector<LogEvent> readEvents(SQLite::Database& database, std::int64_t log) {
    Query rows(database, R"sql(
        SELECT at_ms, action, coalesce(side, 'black'), coalesce(square, 'a1'), amount_ms, coalesce(sanction, 'warning'),
               black_discs, white_discs, coalesce(winner, 'draw'), note
        FROM log_event WHERE log = ? ORDER BY number)sql");
    std::vector<LogEvent> events;
    for (rows.with(log); rows.next();) {
        const std::string which = "log_event " + std::to_string(events.size());
        const Millis earliest = events.empty() ? Millis::zero() : events.back().at;
        LogEvent& event = events.emplace_back();
        std::string square;
        try {
            rows.read(event.at, event.action, event.side, square, event.amount, event.sanction, event.discs.black,
                      event.discs.white, event.winner, event.note);
        } catch (const StoreError& error) {
            throw StoreError(error.kind(), which + ": " + error.what());
        }
        event.square = Query::required(Square::parse(square), which + ": square");
        if (event.at < earliest) {
            throw StoreError(StoreError::Kind::Damaged, which + ": at_ms");
        }
    }
    return events;
}

/// Returns the log's id.
std::int64_t writeHeader(SQLite::Database& database, const StoredGame& game) {
    const GameSetup& setup = game.log.setup;
    std::int64_t log = 0;
    Query header(database, R"sql(
            INSERT INTO game_log VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT DO UPDATE SET until_ms = excluded.until_ms, saved_at_ms = excluded.saved_at_ms
            RETURNING id)sql");
    header
        .with(game.id, game.attempt, game.names.black, game.names.white, storeRuleSet(database, setup.rules),
              setup.time.black, setup.time.white, setup.mode, setup.opening.start, formatMoves(setup.opening.moves),
              setup.drawWinner, game.log.until, game.savedAt, game.device, game.serial)
        .next();
    header.read(log);
    return log;
}

} // namespace

void GameStore::save(const std::vector<StoredGame>& games) {
    SQLite::Transaction transaction(m_database, SQLite::TransactionBehavior::IMMEDIATE);
    for (const StoredGame& game : games) {
        appendEvents(m_database, writeHeader(m_database, game), game.log.events);
    }
    transaction.commit();
}

std::optional<StoredGame> GameStore::load(GameId id) {
    const SQLite::Transaction oneView(m_database);
    Query header(m_database, R"sql(
        SELECT id, attempt, black_name, white_name, rule_set, black_time, white_time, mode, start, opening, draw_winner,
               until_ms, saved_at_ms, device, serial
        FROM game_log WHERE game_id = ? ORDER BY attempt DESC LIMIT 1)sql");
    if (!header.with(id).next()) {
        return std::nullopt;
    }
    StoredGame game{.id = id};
    GameSetup& setup = game.log.setup;
    std::int64_t log = 0;
    std::int64_t ruleSet = 0;
    std::string opening;
    header.read(log, game.attempt, game.names.black, game.names.white, ruleSet, setup.time.black, setup.time.white,
                setup.mode, setup.opening.start, opening, setup.drawWinner, game.log.until, game.savedAt, game.device,
                game.serial);
    setup.rules = loadRuleSet(m_database, ruleSet);
    setup.opening.moves = Query::required(parseMoves(opening), "opening");
    Query::required(replay(setup.opening.start, setup.opening.moves), "opening");
    game.log.events = readEvents(m_database, log);
    return game;
}

std::vector<GameId> GameStore::ids() {
    std::vector<GameId> games;
    for (Query rows(m_database, "SELECT game_id FROM game_log GROUP BY game_id ORDER BY max(id) DESC"); rows.next();) {
        rows.read(games.emplace_back());
    }
    return games;
}

} // namespace outflank
