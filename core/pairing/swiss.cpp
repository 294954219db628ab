#include "core/pairing/swiss.h"

#include "core/pairing/matching.h"
#include "core/pairing/penalty.h"
#include "core/random.h"

#include <algorithm>

namespace outflank {
namespace {

using Table = PerSide<const PairingHistory*>;

Table chooseColours(const PairingHistory& one, const PairingHistory& other, const Penalties& penalties,
                    Random& random) {
    const Table straight{&one, &other};
    const Table crossed{&other, &one};
    const std::int64_t saving = penalties.ofGame(other, one).total() - penalties.ofGame(one, other).total();
    if (saving != 0) {
        return saving > 0 ? straight : crossed;
    }
    for (std::size_t round = one.colours.size(); round-- > 0;) {
        if (one.colours[round] && other.colours[round] && one.colours[round] != other.colours[round]) {
            return one.colours[round] == Side::White ? straight : crossed;
        }
    }
    return random.below(2) == 0 ? straight : crossed;
}

std::pair<int, int> scoresHighestFirst(const Table& table) {
    return {std::max(table.black->score, table.white->score), std::min(table.black->score, table.white->score)};
}

} // namespace

Round pairSwiss(const Event& event) {
    const int number = event.nextRound();
    std::vector<PairingHistory> field = pairingHistories(event, event.publishedRounds());
    std::erase_if(field, [&](const auto& each) { return !event.player(each.player).attendance.isExpectedIn(number); });
    // The matching is deterministic, so the order of its nodes is what chooses among equal optima.
    Random random(event.settings.seed, static_cast<std::uint64_t>(number));
    random.shuffle(field);

    const Penalties penalties(weightsFor(event.settings.system), number);
    const auto size = static_cast<int>(field.size());
    const int byeNode = size;
    const int lowestScore = std::ranges::min(field, {}, &PairingHistory::score).score;
    const auto cost = [&](int low, int high) {
        if (high == byeNode) {
            return penalties.ofBye(field[low], lowestScore).total();
        }
        return std::min(penalties.ofGame(field[low], field[high]).total(),
                        penalties.ofGame(field[high], field[low]).total());
    };
    const std::vector<int> mates = cheapestPerfectMatching(size + (size % 2), cost);

    Round round;
    std::vector<Table> tables;
    std::int64_t total = 0;
    for (int node = 0; node < size; ++node) {
        if (mates[node] < node) {
            continue;
        }
        total += cost(node, mates[node]);
        if (mates[node] == byeNode) {
            round.byes.push_back(field[node].player);
        } else {
            tables.push_back(chooseColours(field[node], field[mates[node]], penalties, random));
        }
    }
    round.penalty = total;
    std::ranges::stable_sort(tables, std::greater{}, scoresHighestFirst);
    for (int table = 0; const auto& [black, white] : tables) {
        round.games.push_back({.table = ++table, .players = {black->player, white->player}});
    }
    return round;
}

void addLateGame(Event& event, PlayerKey one, PlayerKey other) {
    const int number = event.publishedRounds();
    const auto histories = pairingHistories(event, number - 1);
    Random random(event.settings.seed, static_cast<std::uint64_t>(number));
    const Table table = chooseColours(histories[event.indexOf(one)], histories[event.indexOf(other)],
                                      Penalties(weightsFor(event.settings.system), number), random);
    Round& round = event.rounds.back();
    std::erase_if(round.byes, [&](PlayerKey key) { return key == one || key == other; });
    round.games.push_back({.table = round.games.empty() ? 1 : round.games.back().table + 1,
                           .players = {table.black->player, table.white->player}});
    round.penalty.reset();
}

} // namespace outflank
