#include "db/event/side_records.h"

#include "db/sqlite/connection.h"
#include "db/sqlite/query.h"

#include <SQLiteCpp/Transaction.h>

#include <cmath>
#include <sstream>

namespace outflank {
namespace {

constexpr double storedPerDisc = 8;

std::string wordsOf(const std::vector<Assessment>& positions) {
    std::string words;
    for (const auto& [margin, isExact, best] : positions) {
        words += (isExact ? '=' : '~') + std::to_string(std::lround(margin * storedPerDisc)) + ':' +
                 (best ? best->name() : "") + ' ';
    }
    return words;
}

std::vector<Assessment> assessmentsIn(const std::string& words) {
    std::vector<Assessment> positions;
    std::istringstream stream(words);
    char mark = 0;
    int margin = 0;
    for (std::string best; stream >> mark >> margin >> best;) {
        positions.push_back({margin / storedPerDisc, mark == '=', Square::parse(best.substr(1))});
    }
    return positions;
}

} // namespace

std::vector<Review> readStoredReviews(const std::string& path) {
    SQLite::Database database = openDatabase(path, eventSchema(), IfMissing::Fail);
    std::vector<Review> reviews;
    for (Query rows(database, "SELECT start, transcript, positions FROM review"); rows.next();) {
        const auto [start, moves, positions] = rows.values<Start, std::string, std::string>();
        Review review{{start, parseMoves(moves).value_or(Moves())}, assessmentsIn(positions)};
        if (replay(start, review.transcript.moves) && review.positions.size() == review.transcript.moves.size() + 1) {
            reviews.push_back(std::move(review));
        }
    }
    return reviews;
}

void writeStoredReview(const std::string& path, const Review& review) {
    SQLite::Database database = openDatabase(path, eventSchema(), IfMissing::Fail);
    Query(database, "REPLACE INTO review (start, transcript, positions) VALUES (?, ?, ?)")
        .run(review.transcript.start, formatMoves(review.transcript.moves), wordsOf(review.positions));
}

std::string readStoredSheet(const std::string& path, GameId game) {
    SQLite::Database database = openDatabase(path, eventSchema(), IfMissing::Fail);
    Query row(database, "SELECT cells FROM paper_sheet WHERE game_id = ?");
    return row.with(game).next() ? row.value<std::string>() : std::string();
}

void writeStoredSheet(const std::string& path, GameId game, const std::string& cells) {
    SQLite::Database database = openDatabase(path, eventSchema(), IfMissing::Fail);
    Query(database, "REPLACE INTO paper_sheet (game_id, cells) VALUES (?, ?)").run(game, cells);
}

TableKeys readStoredKeys(const std::string& path) {
    SQLite::Database database = openDatabase(path, eventSchema(), IfMissing::Fail);
    TableKeys keys;
    for (Query rows(database, "SELECT table_number, key FROM table_key"); rows.next();) {
        const auto [table, key] = rows.values<int, std::string>();
        keys[table] = key;
    }
    return keys;
}

void writeStoredKeys(const std::string& path, const TableKeys& keys) {
    SQLite::Database database = openDatabase(path, eventSchema(), IfMissing::Fail);
    SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
    Query replace(database, "REPLACE INTO table_key (table_number, key) VALUES (?, ?)");
    for (const auto& [table, key] : keys) {
        replace.run(table, key);
    }
    transaction.commit();
}

} // namespace outflank
