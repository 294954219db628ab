#include "tests/support/events.h"

#include "core/event/simulation.h"
#include "core/pairing/pair_round.h"
#include "core/random.h"

#include <algorithm>

namespace outflank::testing {

Moves randomGame(std::uint64_t seed, Start start) {
    Random random(seed);
    Moves moves;
    for (Position position(start); !position.isOver(); position = position.afterMove(moves.back()).afterForcedPass()) {
        const auto legal = squaresOf(position.legalMoves());
        moves.push_back(legal[random.below(static_cast<int>(legal.size()))]);
    }
    return moves;
}

Event eventOf(int players, int rounds, std::uint64_t seed) {
    Event event;
    event.settings.name = "Test";
    event.settings.rounds = rounds;
    event.settings.seed = seed;
    event.settings.practice = true;
    for (int number = 1; number <= players; ++number) {
        event.addPlayer({.number = number, .name = 'P' + std::to_string(number)}, {.checkedIn = true});
    }
    return event;
}

void addRound(Event& event, const std::vector<Played>& games, const std::vector<int>& byes) {
    Round& round = event.rounds.emplace_back();
    for (int table = 0; const auto& [black, white, discs] : games) {
        round.games.push_back({.table = ++table, .players = {PlayerKey{black}, PlayerKey{white}}});
        if (discs) {
            round.games.back().result = resultOfCount({*discs, squareCount - *discs});
        }
    }
    for (const int player : byes) {
        round.byes.push_back(PlayerKey{player});
    }
}

void playRound(Event& event) {
    event.rounds.push_back(pairNextRound(event));
    simulateOpenGames(event, event.settings.seed);
}

Standing standingOf(const Event& event, int player) {
    const auto table = standings(event);
    return table.at(std::ranges::find(table, PlayerKey{player}, &Standing::player) - table.begin());
}

} // namespace outflank::testing
