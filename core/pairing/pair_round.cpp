#include "core/pairing/pair_round.h"

#include "core/pairing/round_robin.h"
#include "core/pairing/swiss.h"

namespace outflank {

std::optional<int> firstOpenRound(const Event& event) {
    for (int number = 1; number <= event.publishedRounds(); ++number) {
        if (!event.round(number).openTables().empty()) {
            return number;
        }
    }
    return std::nullopt;
}

std::optional<PairingObstacle> obstacleToPairing(const Event& event) {
    if (firstOpenRound(event)) {
        return PairingObstacle::ResultsMissing;
    }
    if (!event.hasRoundsToPair()) {
        return PairingObstacle::AllRoundsPaired;
    }
    if (event.expectedIn(event.nextRound()).size() < 2) {
        return PairingObstacle::TooFewPlayers;
    }
    if (isRoundRobin(event.settings.system) && event.publishedRounds() >= roundRobinLength(event)) {
        return PairingObstacle::AllRoundsPaired;
    }
    return std::nullopt;
}

Round pairNextRound(const Event& event) {
    return isRoundRobin(event.settings.system) ? pairRoundRobin(event) : pairSwiss(event);
}

} // namespace outflank
