#pragma once

#include "core/event/event.h"

namespace outflank {

enum class PairingObstacle : std::uint8_t { ResultsMissing, AllRoundsPaired, TooFewPlayers };

/// The first round that still has a game with no result.
std::optional<int> firstOpenRound(const Event& event);
std::optional<PairingObstacle> obstacleToPairing(const Event& event);

/// The next round by the event's system, where there is no obstacle. The same event always gives the same round.
/// What the director has set by hand in `draft` stays, as far as its players are still expected.
Round pairNextRound(const Event& event, const Round& draft = {});

/// Numbers the tables in the order of the games, except that a player with a fixed table gets it.
void numberTables(const Event& event, Round& round);

} // namespace outflank
