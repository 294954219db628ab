#include "core/analysis/thinking_times.h"

#include <utility>

namespace outflank {
namespace {

/// How much of the time up to `until` the clock runs. A flag, which is no event of the log, may stop it on the way.
Millis runsFor(const GameState& game, Millis until) {
    if (game.phase() != Phase::Running || until <= game.now()) {
        return {};
    }
    const Millis passed = until - game.now();
    return game.setup().rules.flag == FlagRule::Claimed ? passed : std::min(passed, game.clock().untilFlag());
}

std::vector<Millis> turnLengths(const GameLog& log) {
    GameState game(log.setup, log.edition);
    std::vector<Millis> turns;
    Millis running{};
    for (const LogEvent& event : log.events) {
        running += runsFor(game, event.at);
        static_cast<void>(game.apply(event));
        while (turns.size() < game.turnsEnded()) {
            turns.push_back(std::exchange(running, {}));
        }
        // A turn that is taken back goes on.
        for (; turns.size() > game.turnsEnded(); turns.pop_back()) {
            running = turns.back();
        }
    }
    return turns;
}

} // namespace

std::vector<std::optional<Millis>> thinkingTimes(const Transcript& transcript, const GameLog& log) {
    const std::vector<Millis> turns = turnLengths(log);
    std::vector<std::optional<Millis>> times;
    std::size_t turn = 0;
    Position position(transcript.start);
    for (const Square square : transcript.moves) {
        const bool isTimed = times.size() >= log.setup.opening.moves.size();
        if (position.mustPass()) {
            position = position.afterPass();
            turn += times.size() > log.setup.opening.moves.size() ? 1 : 0;
        }
        times.push_back(isTimed && turn < turns.size() ? std::optional(turns[turn]) : std::nullopt);
        turn += isTimed ? 1 : 0;
        position = position.afterMove(square);
    }
    if (turns.empty() || turns.size() + 1 < turn || turns.size() > turn + 1) {
        times.clear();
    }
    return times;
}

} // namespace outflank
