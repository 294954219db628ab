#include "db/event/event_rows.h"
#include "db/event/result_columns.h"
#include "db/sqlite/query.h"

#include <algorithm>

namespace outflank {
namespace {

const std::string gameColumnNames =
    std::string("table_number, id, black, white, colours_known, ") + ResultColumns::names +
    ", source, start, transcript, manual, draw_winner, bracket, match_kind, match_slot, match_game, "
    "first_named, colour_chooser, board";
const std::string ofOneRound = " WHERE division = ? AND part = ? AND round = ?";

Game readGame(Query& row, const Division& division) {
    Game game;
    ResultColumns result;
    std::string moves;

    std::optional<Bracket> bracket;
    std::optional<MatchKind> kind;
    MatchGame match;
    row.read(game.table, game.id, game.players.black, game.players.white, game.coloursKnown, result.all(), game.source,
             game.transcript.start, moves, game.manual, game.drawWinner, bracket, kind, match.key.slot, match.number,
             game.firstNamed, game.colourChooser, game.board);
    if (bracket && kind && match.number > 0) {
        game.match = {{*bracket, *kind, match.key.slot}, match.number};
    } else if (bracket && kind) {
        game.heading = {*bracket, *kind};
    }
    game.players = {knownPlayer(division, game.players.black), knownPlayer(division, game.players.white)};
    game.result = result.result();
    game.transcript.moves = Query::required(parseMoves(moves), "transcript");

    return game;
}

using RoundKey = std::tuple<DivisionId, Part, int>;
using RoundIndex = std::map<RoundKey, const Round*>;

void writeGame(Query& insert, RoundKey round, const Game& game) {
    const bool inMatch = game.match.has_value();
    const MatchGame match = game.match.value_or(MatchGame{game.heading.value_or(MatchKey{})});
    const bool isNamed = inMatch || game.heading;
    insert.run(round, game.table, game.id, game.players.black, game.players.white, game.coloursKnown,
               ResultColumns::of(game.result).all(), game.source, game.transcript.start,
               formatMoves(game.transcript.moves), game.manual, game.drawWinner, onlyIf(isNamed, match.key.bracket),
               onlyIf(isNamed, match.key.kind), onlyIf(inMatch, match.key.slot), onlyIf(inMatch, match.number),
               game.firstNamed, game.colourChooser, game.board);
}

RoundIndex roundsOf(const Division& division) {
    RoundIndex index;
    for (int number = 0; const Round& round : division.rounds) {
        index[{division.id, Part::Main, ++number}] = &round;
    }
    if (division.draft) {
        index[{division.id, Part::Main, division.nextRound()}] = &*division.draft;
    }
    for (int number = 0; const Round& round : division.finals) {
        index[{division.id, Part::Finals, ++number}] = &round;
    }
    return index;
}

const Round& roundOrNone(const RoundIndex& index, const RoundKey& key) {
    static const Round none;
    const auto found = index.find(key);
    return found == index.end() ? none : *found->second;
}

/// The games of `round` that `other` does not hold in the same place.
std::vector<const Game*> gamesNotIn(const Round& other, const Round& round) {
    std::vector<const Game*> games;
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
        for (const Game* game : gamesNotIn(successor, *round)) {
            removeGame.run(game->id);
        }
        if (round->byes != successor.byes) {
            Query(database, "DELETE FROM bye" + ofOneRound).run(key);
        }
        if (!wanted.contains(key)) {
            Query(database, "DELETE FROM round WHERE division = ? AND part = ? AND number = ?").run(key);
        }
    }
}

void addNew(SQLite::Database& database, const Division& stored, const Division& division) {
    const auto headingOf = [](const Round& round, const Division& owner) {
        return std::tuple(!owner.draft || &round != &*owner.draft, round.manualBye, round.penalty, round.leastPenalty);
    };
    const RoundIndex former = roundsOf(stored);
    Query addGame = Query::insertInto(database, "game", "division, part, round, " + gameColumnNames);
    for (const auto& [key, round] : roundsOf(division)) {
        const Round& predecessor = roundOrNone(former, key);
        if (const auto heading = headingOf(*round, division);
            !former.contains(key) || heading != headingOf(predecessor, stored)) {
            Query::insertInto(
                database, "round", "division, part, number, published, manual_bye, penalty, least_penalty",
                "ON CONFLICT DO UPDATE SET (published, manual_bye, penalty, least_penalty) = (?4, ?5, ?6, ?7)")
                .run(key, heading);
        }
        if (*round == predecessor) {
            continue;
        }
        const std::vector<PlayerKey> seated = round->players();
        requireIntact(std::ranges::adjacent_find(seated) == seated.end(), "a player has two seats in a round");
        for (const Game* game : gamesNotIn(predecessor, *round)) {
            writeGame(addGame, key, *game);
        }
        for (const PlayerKey player : round->byes != predecessor.byes ? round->byes : std::vector<PlayerKey>()) {
            Query::insertInto(database, "bye", "division, part, round, player").run(key, player);
        }
    }
}

} // namespace

void readRounds(SQLite::Database& database, Division& division) {
    Query rounds(database, "SELECT part, number, published, manual_bye, penalty, least_penalty FROM round "
                           "WHERE division = ? ORDER BY number");
    Query games(database, "SELECT " + gameColumnNames + " FROM game" + ofOneRound + " ORDER BY table_number");
    Query byes(database, "SELECT player FROM bye" + ofOneRound + " ORDER BY player");
    for (rounds.with(division.id); rounds.next();) {
        Part part{};
        std::size_t number = 0;
        bool published = false;
        Round round;
        rounds.read(part, number, published, round.manualBye, round.penalty, round.leastPenalty);
        for (games.with(division.id, part, number); games.next();) {
            round.games.push_back(readGame(games, division));
        }
        for (byes.with(division.id, part, number); byes.next();) {
            round.byes.push_back(knownPlayer(division, byes.value<PlayerKey>()));
        }
        std::vector<Round>& earlier = part == Part::Main ? division.rounds : division.finals;
        requireIntact(number == earlier.size() + 1 && number <= maxRounds && (part != Part::Main || !division.draft),
                      "round");
        if (published) {
            earlier.push_back(std::move(round));
        } else {
            division.draft = std::move(round);
        }
    }
}

void writeRounds(SQLite::Database& database, const Division& stored, const Division& division) {
    if (stored.rounds == division.rounds && stored.draft == division.draft && stored.finals == division.finals) {
        return;
    }
    removeOutdated(database, roundsOf(stored), roundsOf(division));
    addNew(database, stored, division);
}

} // namespace outflank
