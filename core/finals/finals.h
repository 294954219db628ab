#pragma once

#include "core/finals/match.h"

namespace outflank {

/// The brackets, derived from the main stage's table and the finals' stored games.
struct Finals {
    std::vector<Match> matches; ///< in the order of play within each bracket
    /// Everyone, best first: by how far they got in the open bracket, then by the table.
    std::vector<PlayerKey> ranking;
    /// The order of the women's and the youth title, once it is decided.
    std::vector<PlayerKey> women;
    std::vector<PlayerKey> youth;
    bool isDecided = false; ///< the main stage and every match

    const Match* find(MatchKey key) const;
};

bool isMainStageOver(const Event& event);
/// Until the main stage is over there are no matches, and the ranking is the table.
Finals finalsOf(const Event& event);

/// Stores a match's next game.
void addFinalsGame(Event& event, Pairing game);
void removeFinalsGames(Event& event, const std::set<GameId>& games);

} // namespace outflank
