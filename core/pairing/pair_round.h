#pragma once

#include "core/event/event.h"

namespace outflank {

enum class PairingObstacle : std::uint8_t { ResultsMissing, AllRoundsPaired, TooFewPlayers };

/// The first round that still has a game with no result.
std::optional<int> firstOpenRound(const Event& event);
std::optional<PairingObstacle> obstacleToPairing(const Event& event);

/// The next round by the event's system, where there is no obstacle. The same event always gives the same round.
Round pairNextRound(const Event& event);

} // namespace outflank
