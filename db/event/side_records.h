#pragma once

#include "core/analysis/review.h"
#include "core/game/referee/game_id.h"

#include <map>

// What an event's file holds beside the event. Each call makes its own connection, and no revision.

namespace outflank {

/// One that cannot be read is left out, since it can be made again.
std::vector<Review> readStoredReviews(const std::string& path);
/// Replaces any of the same moves.
void writeStoredReview(const std::string& path, const Review& review);

/// What has been typed of a game's paper transcript. It is empty for none.
std::string readStoredSheet(const std::string& path, GameId game);
void writeStoredSheet(const std::string& path, GameId game, const std::string& cells);

/// The secret in each table's link, by the table's number.
using TableKeys = std::map<int, std::string>;

TableKeys readStoredKeys(const std::string& path);
/// Adds them, or replaces those of the same tables.
void writeStoredKeys(const std::string& path, const TableKeys& keys);

} // namespace outflank
