#pragma once

#include "app/net/hall/hall.h"

namespace outflank {

/// The live boards that the projector can feature, and the one that it follows.
class BoardChoice {
public:
    /// `only` leaves out the other divisions' boards.
    void refresh(const Hall* hall, std::optional<DivisionId> only);
    const std::vector<LiveBoard>& boards() const { return m_boards; }
    /// The final, or else the lowest table that has something to show. Null if there is none.
    const LiveBoard* top() const;
    /// Null also while that game is not on a clock.
    const LiveBoard* followed() const { return m_followed ? boardAt(*m_followed) : nullptr; }
    /// The divisions in which a board has still to reach a result that the event has.
    const std::set<DivisionId>& behind() const { return m_behind; }

    /// Stays with the board's match from game to game, and after that with its table. Null ends that.
    void follow(const LiveBoard* board);
    /// Turns to the final, once that is on a clock and the followed game is over.
    void moveOnToTheFinal();
    bool isFollowing() const { return m_followed.has_value(); }

private:
    struct Place {
        DivisionId division{};
        int table = 0;
        std::optional<MatchKey> match;
    };

    std::optional<MatchKey> matchOf(const LiveBoard& board) const;
    const LiveBoard* boardAt(const Place& place) const;

    std::vector<LiveBoard> m_boards;
    std::map<GameId, MatchGame> m_matches; ///< of those boards
    std::set<DivisionId> m_behind;
    std::optional<Place> m_followed;
};

} // namespace outflank
