#include "app/service/prize_list.h"

#include "app/service/player_names.h"
#include "app/service/text.h"
#include "core/finals/finals.h"
#include "core/finals/prizes.h"
#include "core/standings/teams.h"

namespace outflank {

std::vector<PrizeList::Prize> PrizeList::of(const Event& event) {
    constexpr std::size_t podium = 3;
    const PlayerNames names(event);
    const Finals finals = finalsOf(event);
    std::vector<Prize> prizes;
    const auto award = [&](const QString& group, const std::vector<PlayerKey>& players, std::size_t most) {
        for (std::size_t place = 0; place < std::min(most, players.size()); ++place) {
            prizes.push_back({group, static_cast<int>(place) + 1, names(players[place])});
        }
    };
    const auto winners = prizeWinners(event, finals.ranking);
    if (winners.empty()) {
        award(tr("Overall"), finals.ranking, podium);
    }
    for (std::size_t index = 0; index < winners.size(); ++index) {
        award(toText(event.settings.categories[index].name), winners[index], winners[index].size());
    }
    award(tr("Women’s title"), finals.women, podium);
    award(tr("Youth title"), finals.youth, podium);
    const auto teams = teamStandings(event, standings(event));
    for (const TeamStanding& team : std::span(teams).first(std::min(podium, teams.size()))) {
        prizes.push_back({tr("Teams"), team.rank, toText(team.name)});
    }
    return prizes;
}

QStringList PrizeList::caveats(const Event& event) {
    if (event.hasImportedFinals()) {
        return {tr("This goes by the main stage alone. The finals came from a rating file, which has no brackets.")};
    }
    if (!finalsOf(event).isDecided) {
        return {tr("Provisional: there are games still to play.")};
    }
    return {};
}

} // namespace outflank
