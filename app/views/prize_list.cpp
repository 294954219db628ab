#include "app/views/prize_list.h"

#include "app/text/text.h"
#include "app/views/team_text.h"
#include "core/formats/stage_format.h"
#include "core/ranking/prizes.h"
#include "core/ranking/teams.h"

namespace outflank {

std::vector<PrizeList::Prize> PrizeList::of(const DivisionViews& views) {
    const Division& division = views.division();
    constexpr std::size_t podium = 3;
    const Finals& finals = views.finals();
    std::vector<Prize> prizes;
    const auto award = [&](const QString& group, const std::vector<PlayerKey>& players, std::size_t most,
                           const std::set<PlayerKey>& byLot) {
        for (std::size_t place = 0; place < std::min(most, players.size()); ++place) {
            const bool isByLot = byLot.contains(players[place]);
            prizes.push_back({group, static_cast<int>(place) + 1, views.names()(players[place]), isByLot,
                              isByLot ? tr("Level: lots decided") : QString(), players[place]});
        }
    };
    std::vector<PlayerKey> ranking = finals.ranking;
    std::erase_if(ranking, [&](PlayerKey key) { return division.player(key).attendance.hasMovedOn; });
    const auto winners = prizeWinners(division, ranking);
    if (winners.empty()) {
        award(division.format().isForTeams() ? tr("Individual results") : tr("Overall"), ranking, podium,
              finals.placedByLot(ranking));
    }
    for (std::size_t index = 0; index < winners.size(); ++index) {
        const Category& category = division.settings.categories[index];
        std::vector<PlayerKey> members;
        std::ranges::copy_if(ranking, std::back_inserter(members), [&](PlayerKey key) {
            return category.includes(division.player(key).person, division.settings.year());
        });
        award(toText(category.name), winners[index], winners[index].size(), finals.placedByLot(members));
    }
    award(tr("Women’s title"), finals.women, podium, finals.placedByLot(finals.women, Bracket::Women));
    award(tr("Youth title"), finals.youth, podium, finals.placedByLot(finals.youth, Bracket::Youth));
    const auto individual = std::ssize(prizes);
    const auto teams = teamStandings(division, views.table());
    const QString rule = TeamText::leavesPlayersOut(teams) ? TeamText::rule(division.settings) : QString();
    for (const TeamStanding& team : std::span(teams).first(std::min(podium, teams.size()))) {
        prizes.push_back({tr("Teams"), team.rank, toText(team.name), team.decider == TeamStanding::Decider::Lots,
                          joinedTexts({TeamText::decider(team), rule})});
    }
    if (division.format().isForTeams()) {
        std::ranges::rotate(prizes, prizes.begin() + individual);
    }
    return prizes;
}

QStringList PrizeList::caveats(const DivisionViews& views) {
    const Division& division = views.division();
    const Finals& finals = views.finals();
    if (division.hasImportedFinals() && !finals.isByImportedFinals) {
        return {tr("This goes by the main stage alone. The finals came from a rating file, and their games do not show "
                   "who won.")};
    }
    if (!finals.isDecided) {
        return {tr("Provisional: there are games still to play.")};
    }
    return {};
}

} // namespace outflank
