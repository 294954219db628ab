#include "db/event_rows.h"
#include "db/query.h"
#include "db/rule_set_rows.h"

#include <map>

namespace outflank {
namespace {

void writeSettings(SQLite::Database& database, const Settings& settings) {
    Query(database, "REPLACE INTO event VALUES (1, ?, ?, ?, ?, ?, ?, ?, ?)")
        .run(settings.name, settings.date, settings.rounds, settings.system, settings.brightwell.text(),
             settings.byeDiscs, settings.seed, settings.practice);
    database.exec("DELETE FROM tie_break");
    for (const TieBreak tieBreak : settings.tieBreaks) {
        Query(database, "INSERT INTO tie_break (name) VALUES (?)").run(tieBreak);
    }
    for (const Stage stage : allStages) {
        const auto& [rules, time, start] = settings.stage(stage);
        Query(database, "REPLACE INTO stage_rules VALUES (?, ?, ?, ?)")
            .run(stage, storeRuleSet(database, rules), time, start);
    }
}

bool holds(const Event& event, const Player& player) {
    const Player* same = event.findPlayer(player.key);
    return same != nullptr && *same == player;
}

/// Changed rows go before any comes back, so that two players may exchange numbers.
void writePlayers(SQLite::Database& database, const Event& stored, const Event& event) {
    Query remove(database, "DELETE FROM player WHERE id = ?");
    for (const Player& player : stored.players) {
        if (!holds(event, player)) {
            remove.run(player.key);
        }
    }
    Query insert(database, "INSERT INTO player VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    Query skip(database, "INSERT INTO skipped_round VALUES (?, ?)");
    for (const Player& player : event.players) {
        if (holds(stored, player)) {
            continue;
        }
        const auto& [key, person, attendance] = player;
        insert.run(key, person.number, person.name, person.familyName, person.givenName, person.country, person.club,
                   person.team, person.gender, person.rating, person.birthYear, attendance.checkedIn,
                   attendance.withdrawnFrom);
        for (const int round : attendance.skippedRounds) {
            skip.run(key, round);
        }
    }
}

using RoundKey = std::pair<Part, int>;
using RoundIndex = std::map<RoundKey, const Round*>;

RoundIndex roundsOf(const Event& event) {
    RoundIndex index;
    for (int number = 0; const Round& round : event.rounds) {
        index[{Part::Main, ++number}] = &round;
    }
    if (event.draft) {
        index[{Part::Main, event.nextRound()}] = &*event.draft;
    }
    for (int number = 0; const Round& round : event.finals) {
        index[{Part::Finals, ++number}] = &round;
    }
    return index;
}

const Round& roundOrNone(const RoundIndex& index, RoundKey key) {
    static const Round none;
    const auto found = index.find(key);
    return found == index.end() ? none : *found->second;
}

/// The games of `round` that `other` does not hold in the same place.
std::vector<const Pairing*> gamesNotIn(const Round& other, const Round& round) {
    std::vector<const Pairing*> games;
    for (std::size_t index = 0; index < round.games.size(); ++index) {
        if (index >= other.games.size() || other.games[index] != round.games[index]) {
            games.push_back(&round.games[index]);
        }
    }
    return games;
}

void removeOutdated(SQLite::Database& database, const RoundIndex& stored, const RoundIndex& wanted) {
    Query removeGame(database, "DELETE FROM game WHERE id = ?");
    for (const auto& [key, round] : stored) {
        const Round& successor = roundOrNone(wanted, key);
        for (const Pairing* game : gamesNotIn(successor, *round)) {
            removeGame.run(game->id);
        }
        if (round->byes != successor.byes) {
            Query(database, "DELETE FROM seat WHERE part = ? AND round = ? AND game IS NULL")
                .run(key.first, key.second);
        }
        if (!wanted.contains(key)) {
            Query(database, "DELETE FROM round WHERE part = ? AND number = ?").run(key.first, key.second);
        }
    }
}

void addNew(SQLite::Database& database, const RoundIndex& stored, const RoundIndex& wanted, const Round* draft) {
    Query putRound(database, R"sql(
        INSERT INTO round VALUES (?1, ?2, ?3, ?4)
        ON CONFLICT DO UPDATE SET published = ?3, penalty = ?4 WHERE (published, penalty) IS NOT (?3, ?4))sql");
    Query addGame(database, "INSERT INTO game VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    Query addSeat(database, "INSERT INTO seat VALUES (?, ?, ?, ?, ?)");
    for (const auto& [key, round] : wanted) {
        const auto [part, number] = key;
        const Round& predecessor = roundOrNone(stored, key);
        putRound.run(part, number, round != draft, round->penalty);
        for (const Pairing* game : gamesNotIn(predecessor, *round)) {
            const bool decided = game->result.has_value();
            const GameResult result = game->result.value_or(GameResult{});
            const Discs discs = result.discs.value_or(Discs{});
            addGame.run(game->id, part, number, game->table, game->coloursKnown, onlyIf(decided, result.winner),
                        onlyIf(decided, result.reason), onlyIf(result.discs.has_value(), discs.black),
                        onlyIf(result.discs.has_value(), discs.white), game->source, game->transcript.start,
                        formatMoves(game->transcript.moves));
            for (const Side side : bothSides) {
                addSeat.run(part, number, game->players[side], game->id, side);
            }
        }
        if (round->byes != predecessor.byes) {
            for (const PlayerKey player : round->byes) {
                addSeat.run(part, number, player, std::optional<GameId>(), std::optional<Side>());
            }
        }
    }
}

} // namespace

void writeEvent(SQLite::Database& database, const Event& stored, const Event& event) {
    if (event.settings != stored.settings) {
        writeSettings(database, event.settings);
    }
    writePlayers(database, stored, event);
    const RoundIndex storedRounds = roundsOf(stored);
    const RoundIndex wantedRounds = roundsOf(event);
    removeOutdated(database, storedRounds, wantedRounds);
    addNew(database, storedRounds, wantedRounds, event.draft ? &*event.draft : nullptr);
}

} // namespace outflank
