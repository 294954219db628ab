#pragma once

#include "app/web/live/view_parts.h"

namespace outflank {

/// The live page's markup in one language, which must be in use whenever it is asked.
class LiveViews {
public:
    void show(std::shared_ptr<const Event> event);
    /// Of one division, or with none of each under its name. It is not for the boards or a player.
    Html of(LiveView view, const Division* only);
    /// Their place and their games.
    Html ofPlayer(const Division& division, PlayerKey player);

private:
    /// What has been made for a division, and lasts as long as it stays the same.
    struct Made {
        std::map<int, Html> rounds;
        std::map<int, std::pair<Listing, Listing>> playersGames; ///< by round, with their reports
        std::map<LiveView, Html> views;
        std::optional<std::vector<Listing>> standings;
    };

    static Html make(LiveView view, const Listings& listings, Made& made);

    std::shared_ptr<const Event> m_event = std::make_shared<Event>();
    EventViews m_views;
    std::map<DivisionId, Made> m_made;
};

/// Whether all that is shown of that round is as it was. The finals never are, since they rest on the rounds before.
bool isRoundUnchanged(const Division& division, const Division* before, int round);

} // namespace outflank
