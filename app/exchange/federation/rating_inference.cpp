#include "app/exchange/federation/rating_file.h"
#include "core/event/player_round.h"

#include <numeric>
#include <ranges>

namespace outflank {
namespace {

/// Nothing where there are none.
std::optional<int> commonestOf(const std::map<int, int>& counts) {
    const auto found = std::ranges::max_element(counts, {}, &std::pair<const int, int>::second);
    return found == counts.end() ? std::nullopt : std::optional(found->first);
}

std::vector<int> halfPointsIn(const Division& division, std::span<const Round> rounds) {
    std::vector<int> halfPoints(division.players.size());
    for (const Round& round : rounds) {
        for (const Game& game : round.games) {
            for (const Side side : bothSides) {
                halfPoints[division.indexOf(game.players[side])] += game.result ? game.result->halfPoints(side) : 0;
            }
        }
    }
    return halfPoints;
}

/// Of players who met only among themselves: who of them was there in each round.
class DivisionAttendance {
public:
    explicit DivisionAttendance(int rounds) : m_present(rounds), m_returning(rounds), m_leaving(rounds + 1) {}

    static int roundsUpToLast(const std::vector<bool>& present) {
        return static_cast<int>(present.rend() - std::ranges::find(std::views::reverse(present), true));
    }

    void add(const std::vector<bool>& present) {
        const int last = roundsUpToLast(present);
        ++m_leaving[last];
        for (int round = 0; round < last; ++round) {
            ++(present[round] ? m_present : m_returning)[round];
        }
    }

    /// Games that a few play after the others have finished are no round that those missed.
    int fullRounds() const {
        const int largest = std::ranges::max(m_present);
        auto rounds = static_cast<int>(m_present.size());
        while (rounds > 1 && 2 * m_present[rounds - 1] <= largest) {
            --rounds;
        }
        return rounds;
    }

    /// As in a round robin of an odd number, whose idle round earns nothing.
    bool hasIdlePlayers() const {
        return 2 * std::ranges::count_if(m_returning, [](int count) { return count > 0; }) >= fullRounds();
    }
    int leavingAfter(int round) const { return m_leaving[round]; }

private:
    std::vector<int> m_present;
    std::vector<int> m_returning; ///< absent, but there later
    std::vector<int> m_leaving;
};

/// What a player's line has beyond the main stage's games.
struct Surplus {
    int halfPoints = 0;
    std::optional<int> discs;
    std::vector<int> missed; ///< rounds, from 0
};

Surplus surplusOf(const std::vector<PlayerRound>& rounds, const RatingFile::ListedPlayer* listed) {
    Surplus surplus;
    int discs = 0;
    for (int round = 0; const PlayerRound& each : rounds) {
        discs += each.discs.value_or(0);
        if (each.kind == Participation::Missed) {
            surplus.missed.push_back(round);
        }
        ++round;
    }
    if (listed != nullptr && listed->halfPoints) {
        surplus.halfPoints = *listed->halfPoints - halfPointsOf(rounds);
        surplus.discs = listed->discs ? std::optional(*listed->discs - discs) : std::nullopt;
    }
    return surplus;
}

/// Works out what another program's rating file leaves unsaid.
class RatingInference {
public:
    RatingInference(const RatingFile::Contents& contents, const std::map<int, PlayerKey>& keys, Division& division)
        : m_contents(contents), m_keys(keys), m_division(division), m_listed(division.players.size()) {
        for (const auto& listed : contents.players) {
            auto& kept = m_listed[division.indexOf(keys.at(listed.person.number))];
            kept = kept == nullptr ? &listed : kept;
        }
        for (const auto& game : contents.games) {
            if (const auto key = keys.find(game.numbers.black);
                game.kind == RatingFile::Game::Kind::UnknownOpponent && key != keys.end()) {
                m_leftOutGames.emplace(division.indexOf(key->second), game.round - 1);
            }
        }
    }

    /// Where none are marked, last rounds that only the leaders play are finals. Returns whether there were any.
    bool findUnmarkedFinals() {
        constexpr std::size_t lastFour = 4;
        std::vector<Round>& rounds = m_division.rounds;
        const std::size_t largest =
            std::ranges::max_element(rounds, {}, [](const Round& each) { return each.games.size(); })->games.size();
        std::size_t kept = rounds.size();
        std::set<std::size_t> finalists;
        // Where the totals can tell, a last round need only be smaller than the others.
        const bool hasTotals =
            std::ranges::all_of(m_listed, [](const auto* listed) { return listed != nullptr && listed->halfPoints; });
        const auto mostGames = [&] { return hasTotals && kept == rounds.size() ? largest - 1 : largest / 2; };
        while (largest > 2 && rounds[kept - 1].games.size() <= std::min(lastFour, mostGames()) && kept > 2) {
            for (const PlayerKey key : rounds[--kept].players()) {
                finalists.insert(m_division.indexOf(key));
            }
        }
        if (finalists.empty() || !m_division.finals.empty()) {
            return false;
        }
        const std::vector<int> before = halfPointsIn(m_division, std::span(rounds).first(kept));
        const std::vector<int> after = halfPointsIn(m_division, rounds);
        std::vector<int> best = before;
        std::ranges::sort(best, std::greater{});
        const std::size_t places = std::min(lastFour, finalists.size());
        const auto atLeast = [&](int halfPoints) {
            return std::ranges::count_if(finalists, [&](std::size_t index) { return before[index] >= halfPoints; });
        };
        const auto heads = divisions();
        const auto present = presence();
        // The games belong to the table where its totals count them, or where they are one small division's or a late
        // one.
        const auto belongsToTable = [&](std::size_t index) {
            return (m_listed[index] != nullptr && after[index] > before[index] &&
                    m_listed[index]->halfPoints == after[index]) ||
                   std::cmp_less_equal(std::ranges::count(heads, heads[index]), finalists.size()) ||
                   std::ranges::count(present[index].begin(), present[index].begin() + static_cast<int>(kept), false) >
                       0;
        };
        if (atLeast(best.front()) == 0 || std::cmp_less(atLeast(best[places - 1]), places) ||
            std::ranges::any_of(finalists, belongsToTable)) {
            return false;
        }
        m_division.finals.assign(rounds.begin() + static_cast<int>(kept), rounds.end());
        rounds.resize(kept);
        return true;
    }

    /// A commented-out game is a no-show where the totals have its point.
    void findNoShows() {
        std::vector<Surplus> all = surpluses();
        for (const auto& game : m_contents.games) {
            const auto winner = game.result ? game.result->winningSide() : std::nullopt;
            if (game.kind != RatingFile::Game::Kind::CommentedOut || !winner || !m_keys.contains(game.numbers.black) ||
                !m_keys.contains(game.numbers.white)) {
                continue;
            }
            Surplus& won = all[m_division.indexOf(m_keys.at(game.numbers[*winner]))];
            Surplus& lost = all[m_division.indexOf(m_keys.at(game.numbers[opposite(*winner)]))];
            const int round = game.round - 1;
            if (won.halfPoints >= 2 &&
                std::ranges::count(won.missed, round) + std::ranges::count(lost.missed, round) == 2) {
                won.halfPoints -= 2;
                std::erase(won.missed, round);
                std::erase(lost.missed, round);
                game.addTo(m_division.rounds[round], m_keys);
            }
        }
    }

    /// A bye shows only as points and discs that the games do not account for.
    void findByes() {
        std::vector<Surplus> all = surpluses();
        setByeScore(all);
        // Those whose rounds are certain go first, since a round seldom has two byes.
        for (const bool certain : {true, false}) {
            for (std::size_t index = 0; index < all.size(); ++index) {
                std::vector<int>& missed = all[index].missed;
                const int byes = byesIn(all[index]);
                if (byes == 0 || (byes == std::ssize(missed)) != certain) {
                    continue;
                }
                std::ranges::stable_sort(missed, {}, [&](int round) {
                    return std::pair(!m_leftOutGames.contains({index, round}), !m_division.rounds[round].byes.empty());
                });
                for (const int round : std::span(missed).first(byes)) {
                    m_division.rounds[round].byes.push_back(m_division.players[index].key);
                }
            }
        }
    }

    void findWithdrawals() {
        const auto heads = divisions();
        const auto present = presence();
        std::map<std::size_t, DivisionAttendance> byHead;
        for (std::size_t index = 0; index < heads.size(); ++index) {
            byHead.try_emplace(heads[index], m_division.publishedRounds()).first->second.add(present[index]);
        }
        std::set<PlayerKey> finalists;
        for (const Round& round : m_division.finals) {
            std::ranges::copy(round.players(), std::inserter(finalists, finalists.end()));
        }
        const bool hasRoundMarks =
            std::ranges::any_of(m_contents.games, [](const auto& game) { return game.round > 0; });
        for (std::size_t index = 0; index < heads.size(); ++index) {
            const DivisionAttendance& division = byHead.at(heads[index]);
            const int last = DivisionAttendance::roundsUpToLast(present[index]);
            const int missed = division.fullRounds() - last;
            const bool hasTotal = m_listed[index] != nullptr && m_listed[index]->halfPoints;
            // The only one without a game may have had a bye that the file does not show.
            const bool mayHaveSatOut =
                missed == 1 &&
                (!hasRoundMarks || (division.leavingAfter(last) == 1 && (!hasTotal || division.hasIdlePlayers())));
            Player& player = m_division.players[index];
            if ((last == 0 || (missed > 0 && !mayHaveSatOut)) && !finalists.contains(player.key)) {
                player.attendance.withdrawnFrom = last + 1;
            }
        }
    }

private:
    /// For each player, one who stands for all that they are linked to by games.
    std::vector<std::size_t> divisions() const {
        std::vector<std::size_t> links(m_division.players.size());
        std::iota(links.begin(), links.end(), 0);
        const auto headOf = [&](std::size_t index) {
            while (links[index] != index) {
                index = links[index] = links[links[index]];
            }
            return index;
        };
        for (const Round& round : m_division.rounds) {
            for (const Game& game : round.games) {
                const std::size_t head = headOf(m_division.indexOf(game.players.white));
                links[headOf(m_division.indexOf(game.players.black))] = head;
            }
        }
        for (std::size_t index = 0; index < links.size(); ++index) {
            links[index] = headOf(index);
        }
        return links;
    }

    std::vector<std::vector<bool>> presence() const {
        std::vector<std::vector<bool>> all;
        for (const auto& rounds : playerRounds(m_division, m_division.publishedRounds())) {
            const std::size_t index = all.size();
            std::vector<bool>& present = all.emplace_back();
            for (int round = 0; const PlayerRound& each : rounds) {
                present.push_back(each.kind != Participation::Missed || m_leftOutGames.contains({index, round}));
                ++round;
            }
        }
        return all;
    }

    std::vector<Surplus> surpluses() const {
        const auto entries = playerRounds(m_division, m_division.publishedRounds());
        const std::vector<int> inFinals = halfPointsIn(m_division, m_division.finals);
        std::vector<Surplus> all(entries.size());
        int discsAgreeing = 0;
        bool countsFinals = false;
        for (std::size_t index = 0; index < entries.size(); ++index) {
            const Surplus& surplus = all[index] = surplusOf(entries[index], m_listed[index]);
            if (surplus.missed.empty() && surplus.discs) {
                discsAgreeing += surplus.discs == 0 ? 1 : -1;
            }
            countsFinals |= surplus.missed.empty() && inFinals[index] > 0 && surplus.halfPoints == inFinals[index];
        }
        for (std::size_t index = 0; index < all.size(); ++index) {
            Surplus& surplus = all[index];
            const bool hasFinals = countsFinals && inFinals[index] > 0;
            surplus.halfPoints -= hasFinals ? inFinals[index] : 0;
            // More than every missed round could give is not points at all.
            surplus.halfPoints =
                surplus.halfPoints > 2 * m_division.publishedRounds() ? 0 : std::max(0, surplus.halfPoints);
            const auto leftOut = m_leftOutGames.lower_bound({index, -1});
            if (discsAgreeing < 0 || hasFinals || (leftOut != m_leftOutGames.end() && leftOut->first == index)) {
                surplus.discs.reset();
            }
        }
        return all;
    }

    /// By what most of those who missed one round got for it. Nothing at all means that they were absent.
    void setByeScore(const std::vector<Surplus>& all) {
        Settings& settings = m_division.settings;
        std::map<int, int> points;
        for (const Surplus& surplus : all) {
            const int discs = surplus.discs.value_or(0);
            if (surplus.missed.size() == 1 && surplus.halfPoints <= 2 &&
                (surplus.halfPoints > 0 || (discs > 0 && discs < drawDiscs))) {
                // Counted downwards, so that a whole point wins a tie.
                ++points[2 - surplus.halfPoints];
            }
        }
        settings.byeHalfPoints = 2 - commonestOf(points).value_or(0);
        std::map<int, int> discs;
        for (const Surplus& surplus : all) {
            const int byes =
                settings.byeHalfPoints > 0 ? byesIn(surplus) : static_cast<int>(surplus.missed.size() == 1);
            if (const int total = surplus.discs.value_or(-1);
                byes > 0 && total >= 0 && total % byes == 0 && total / byes <= squareCount) {
                ++discs[total / byes];
            }
        }
        settings.byeDiscs = commonestOf(discs).value_or(settings.byeHalfPoints == 1 ? drawDiscs : settings.byeDiscs);
    }

    int byesIn(const Surplus& surplus) const {
        const Settings& settings = m_division.settings;
        const int earned = settings.byeHalfPoints > 0 ? surplus.halfPoints / settings.byeHalfPoints
                                                      : surplus.discs.value_or(0) / std::max(1, settings.byeDiscs);
        return std::clamp(earned, 0, static_cast<int>(surplus.missed.size()));
    }

    const RatingFile::Contents& m_contents;
    const std::map<int, PlayerKey>& m_keys;
    Division& m_division;
    std::vector<const RatingFile::ListedPlayer*> m_listed; ///< like the event's players; null for one with no line
    std::set<std::pair<std::size_t, int>> m_leftOutGames;  ///< a player's index and a round, from 0
};

} // namespace

bool RatingFile::inferTheUnsaid(const Contents& contents, const std::map<int, PlayerKey>& keys, Division& division) {
    RatingInference inference(contents, keys, division);
    const bool hasFinals = inference.findUnmarkedFinals();
    inference.findNoShows();
    inference.findByes();
    inference.findWithdrawals();
    return hasFinals;
}

} // namespace outflank
