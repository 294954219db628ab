#include "db/event_rows.h"
#include "db/query.h"
#include "db/rule_set_rows.h"

namespace outflank {
namespace {

void require(bool condition, const char* what) {
    if (!condition) {
        throw StoreError(StoreError::Kind::Damaged, what);
    }
}

Settings readSettings(SQLite::Database& database) {
    Settings settings;
    Query row(database, "SELECT name, date, rounds, system, brightwell, bye_discs, seed, practice FROM event");
    require(row.next(), "event");
    std::string brightwell;
    row.read(settings.name, settings.date, settings.rounds, settings.system, brightwell, settings.byeDiscs,
             settings.seed, settings.practice);
    settings.brightwell = Query::required(Coefficient::parse(brightwell), "brightwell");

    settings.tieBreaks.clear();
    for (Query rows(database, "SELECT name FROM tie_break ORDER BY position"); rows.next();) {
        rows.read(settings.tieBreaks.emplace_back());
    }
    for (Query rows(database, "SELECT stage, rule_set, time, start FROM stage_rules"); rows.next();) {
        StartChoice start{};
        Stage stage{};
        std::int64_t ruleSet = 0;
        TimeControl time;
        rows.read(stage, ruleSet, time, start);
        settings.stage(stage) = {loadRuleSet(database, ruleSet), time, start};
    }
    return settings;
}

PlayerKey known(const Event& event, PlayerKey key) {
    require(event.findPlayer(key) != nullptr, "player");
    return key;
}

void readPlayers(SQLite::Database& database, Event& event) {
    Query players(database, "SELECT id, number, name, family_name, given_name, country, club, team, gender, rating, "
                            "birth_year, checked_in, withdrawn_from FROM player ORDER BY id");
    while (players.next()) {
        auto& [key, person, attendance] = event.players.emplace_back();
        players.read(key, person.number, person.name, person.familyName, person.givenName, person.country, person.club,
                     person.team, person.gender, person.rating, person.birthYear, attendance.checkedIn,
                     attendance.withdrawnFrom);
    }
    for (Query rows(database, "SELECT player, round FROM skipped_round"); rows.next();) {
        PlayerKey key{};
        int round = 0;
        rows.read(key, round);
        event.player(known(event, key)).attendance.skippedRounds.insert(round);
    }
}

Pairing readGame(Query& row, const Event& event) {
    Pairing game;
    std::optional<Winner> winner;
    Discs discs;
    std::optional<Reason> reason;
    bool hasDiscs = false;
    std::string moves;
    row.read(game.id, game.table, game.players.black, game.players.white, game.coloursKnown, winner, reason, hasDiscs,
             discs.black, discs.white, game.source, game.transcript.start, moves);
    game.players = {known(event, game.players.black), known(event, game.players.white)};
    if (winner && reason) {
        game.result = GameResult{*winner, *reason, hasDiscs ? std::optional(discs) : std::nullopt};
    }
    game.transcript.moves = Query::required(parseMoves(moves), "transcript");
    return game;
}

void readRounds(SQLite::Database& database, Event& event) {
    Query games(database, R"sql(
        SELECT id, table_number,
               (SELECT player FROM seat WHERE game = id AND side = 'black'),
               (SELECT player FROM seat WHERE game = id AND side = 'white'),
               colours_known, winner, reason, black_discs NOT NULL, black_discs, white_discs, source, start, transcript
        FROM game WHERE part = ? AND round = ? ORDER BY table_number)sql");
    Query byes(database, "SELECT player FROM seat WHERE part = ? AND round = ? AND game IS NULL ORDER BY player");

    for (Query rounds(database, "SELECT part, number, published, penalty FROM round ORDER BY number"); rounds.next();) {
        Part part{};
        std::size_t number = 0;
        bool published = false;
        Round round;
        rounds.read(part, number, published, round.penalty);
        for (games.with(part, number); games.next();) {
            round.games.push_back(readGame(games, event));
        }
        for (byes.with(part, number); byes.next();) {
            PlayerKey key{};
            byes.read(key);
            round.byes.push_back(known(event, key));
        }
        std::vector<Round>& earlier = part == Part::Main ? event.rounds : event.finals;
        require(number == earlier.size() + 1 && (part == Part::Finals || !event.draft), "round");
        if (published) {
            earlier.push_back(std::move(round));
        } else {
            event.draft = std::move(round);
        }
    }
}

} // namespace

Event readEvent(SQLite::Database& database) {
    Event event{.settings = readSettings(database)};
    readPlayers(database, event);
    readRounds(database, event);
    return event;
}

} // namespace outflank
