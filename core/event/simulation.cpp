#include "core/event/simulation.h"

#include "core/random.h"

#include <algorithm>

namespace outflank {

int simulateOpenGames(Event& event, std::uint64_t seed) {
    constexpr int ratingPointsPerDisc = 50;
    constexpr int unratedStrength = 1200;
    constexpr int luck = 20;
    const auto strength = [&](PlayerKey key) { return event.player(key).person.rating.value_or(unratedStrength); };

    Random random(seed, event.rounds.size() + event.finals.size());
    int played = 0;
    for (Round& round : event.finals.empty() ? event.rounds : event.finals) {
        for (Pairing& game : round.games) {
            if (game.result) {
                continue;
            }
            const int edge = (strength(game.players.black) - strength(game.players.white)) / ratingPointsPerDisc;
            const int black = std::clamp(drawDiscs + edge + random.below((2 * luck) + 1) - luck, 0, squareCount);
            const bool drawRight = event.rulesOf(game).rules.drawRight;
            game.result = resultOfCount({black, squareCount - black},
                                        drawRight ? std::optional(bothSides[random.below(2)]) : game.drawWinner);
            ++played;
        }
    }
    return played;
}

} // namespace outflank
