#include "core/pairing/round_robin.h"

#include "core/random.h"

#include <algorithm>

namespace outflank {
namespace {

/// The field of round 1 in drawn order, with an empty last seat where it is odd.
std::vector<std::optional<PlayerKey>> drawSeats(const Event& event) {
    std::vector<PlayerKey> field = event.rounds.empty() ? event.expectedIn(1) : event.rounds.front().players();
    Random(event.settings.seed).shuffle(field);
    std::vector<std::optional<PlayerKey>> seats(field.begin(), field.end());
    seats.resize(field.size() + (field.size() % 2));
    return seats;
}

/// The circle method: the last seat stays, the others turn. Colours alternate along the tables, so they balance.
PerSide<int> seatsAt(int table, int turn, int circle) {
    if (table == 0) {
        return turn % 2 == 0 ? PerSide<int>{turn, circle} : PerSide<int>{circle, turn};
    }
    const int ahead = (turn + table) % circle;
    const int behind = (turn + circle - table) % circle;
    return table % 2 == 0 ? PerSide<int>{ahead, behind} : PerSide<int>{behind, ahead};
}

} // namespace

int roundRobinLength(const Event& event) {
    const int cycle = static_cast<int>(drawSeats(event).size()) - 1;
    return event.settings.system == System::DoubleRoundRobin ? 2 * cycle : cycle;
}

Round pairRoundRobin(const Event& event) {
    const auto seats = drawSeats(event);
    const int circle = static_cast<int>(seats.size()) - 1;
    const bool isReturnLeg = event.publishedRounds() >= circle;
    const auto presentAt = [&](int seat) {
        const auto key = seats[seat];
        return key && event.player(*key).attendance.isExpectedIn(event.nextRound()) ? key : std::nullopt;
    };

    Round round;
    for (int table = 0; 2 * table < circle; ++table) {
        const PerSide<int> pair = seatsAt(table, event.publishedRounds() % circle, circle);
        const auto black = presentAt(isReturnLeg ? pair.white : pair.black);
        const auto white = presentAt(isReturnLeg ? pair.black : pair.white);
        if (black && white) {
            round.games.push_back({.players = {*black, *white}});
        } else if (const auto alone = black ? black : white) {
            round.byes.push_back(*alone);
        }
    }
    std::ranges::sort(round.byes);
    return round;
}

} // namespace outflank
