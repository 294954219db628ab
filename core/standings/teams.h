#pragma once

#include "core/standings/standings.h"

namespace outflank {

struct TeamStanding {
    std::string name;
    int rank = 0;
    int halfPoints = 0;
    std::vector<PlayerKey> counting; ///< its best-placed players, best first
};

/// By the points of each team's best players, then by its best-placed player.
std::vector<TeamStanding> teamStandings(const Event& event, const std::vector<Standing>& table);

} // namespace outflank
