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

Event eventfulEvent(std::uint64_t seed) {
    Random random(seed);
    Event event = eventOf(0, 2 + random.below(4), seed);
    event.settings.date = "2027-03-14";
    event.settings.sender = "Director";
    const auto enter = [&] {
        const std::string tag = std::to_string(event.players.size());
        event.addPlayer({.number = static_cast<int>(1000 * event.players.size()) + 3 + random.below(990),
                         .name = "O'NEIL-" + tag + " Jo Ann",
                         .familyName = "O'NEIL-" + tag,
                         .givenName = "Jo Ann",
                         .country = random.below(2) == 0 ? "FRA" : "KOR",
                         .rating = random.below(4) == 0 ? std::nullopt : std::optional(1 + random.below(2500)),
                         .isNew = random.below(4) == 0},
                        {.checkedIn = true});
    };
    for (int count = 6 + random.below(12); count > 0; --count) {
        enter();
    }
    while (event.hasRoundsToPair()) {
        Attendance& attendance = event.players[random.below(4)].attendance;
        if (const int mishap = event.rounds.empty() ? -1 : random.below(4); mishap == 0) {
            enter();
        } else if (mishap == 1) {
            attendance.skippedRounds.insert(event.nextRound());
        } else if (mishap == 2 && !attendance.withdrawnFrom) {
            attendance.withdrawnFrom = event.nextRound();
        }
        for (Pairing& game : event.rounds.emplace_back(pairNextRound(event)).games) {
            game.transcript.moves = randomGame(random.next());
            game.result = resultOfCount(replay(Start::Standard, game.transcript.moves).value().count());
        }
    }
    return event;
}

Standing standingOf(const Event& event, int player) {
    const auto table = standings(event);
    return table.at(std::ranges::find(table, PlayerKey{player}, &Standing::player) - table.begin());
}

} // namespace outflank::testing
