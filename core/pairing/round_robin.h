#pragma once

#include "core/event/event.h"

namespace outflank {

/// How many rounds the schedule has for the players of round 1.
int roundRobinLength(const Event& event);

/// The schedule's next round. Whoever's opponent is absent has a bye.
Round pairRoundRobin(const Event& event);

} // namespace outflank
