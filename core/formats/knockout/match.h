#pragma once

#include "core/event/division.h"

namespace outflank {

/// One side of a match.
struct Entrant {
    enum class State : std::uint8_t {
        Pending, ///< an earlier match decides it
        Nobody,  ///< the field is too small, so the other side goes through
        Known,
    };

    State state = State::Pending;
    PlayerKey player{};
    int seed = 0;

    bool isKnown() const { return state == State::Known; }
    bool operator==(const Entrant&) const = default;
};

/// What must be chosen before a match's next game.
struct NextGame {
    enum class Kind : std::uint8_t {
        ColourOrDraw, ///< `player` takes the choice of colour or the win on a draw, and the other gets the rest
        Colour,       ///< `player` picks the colour
        Reversed,     ///< nothing: `player` has Black
    };

    Kind kind;
    PlayerKey player;
    int number; ///< from 1
};

struct Match {
    MatchKey key;
    int length = 1;               ///< the most games that it can have
    std::array<Entrant, 2> sides; ///< the higher seed first, once both are known
    std::vector<GameId> games;
    std::array<int, 2> halfPoints{};
    std::array<int, 2> discs{};
    std::optional<std::size_t> winningSide;
    bool isWalkover = false;
    bool isAbandoned = false; ///< both have left, so neither plays on, even for third place
    std::optional<NextGame> next;

    Entrant winner() const { return winningSide ? goingOn(*winningSide) : Entrant{}; }
    Entrant loser() const { return winningSide ? goingOn(1 - *winningSide) : Entrant{}; }
    /// Who takes that side's place in a later match.
    Entrant goingOn(std::size_t side) const { return isAbandoned ? Entrant{Entrant::State::Nobody} : sides[side]; }
    bool isOneGame() const { return length == 1; }
    bool hasBothPlayers() const { return sides[0].isKnown() && sides[1].isKnown(); }
    bool isBeingPlayed() const { return hasBothPlayers() && !winningSide; }
    PlayerKey opponentOf(PlayerKey player) const { return sides[sides[0].player == player ? 1 : 0].player; }
};

/// The match between two entrants, as far as the event's stored games take it.
Match playMatch(const Division& division, MatchKey key, Entrant one, Entrant other);

} // namespace outflank
