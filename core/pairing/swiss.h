#pragma once

#include "core/event/event.h"

namespace outflank {

/// The next round for those expected in it: the perfect matching of least total penalty.
Round pairSwiss(const Event& event);

/// Adds a game for two players to the latest round, at a new table, in place of a bye that either had.
void addLateGame(Event& event, PlayerKey one, PlayerKey other);

} // namespace outflank
