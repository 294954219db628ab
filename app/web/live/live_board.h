#pragma once

#include "app/text/language.h"
#include "app/text/wording.h"
#include "core/event/division.h"
#include "core/game/board/position.h"

#include <map>

namespace outflank {

/// A game as the audience sees it, after any delay. Sides are the colours on the board, and only `names` names anyone.
struct LiveBoard {
    struct Words {
        QString title;  ///< "Juniors: Final, game 2"
        QString match;  ///< "Final"; empty outside the finals
        QString status; ///< empty while a clock runs; the outcome once it is over

        bool operator==(const Words&) const = default;
    };

    GameId game = GameId::Unassigned;
    DivisionId division{};
    int table = 0;
    /// Games won so far, in a match that can have several. This game counts once its result is shown.
    std::optional<PerSide<int>> matchWins;
    int matchDraws = 0;
    std::optional<Side> matchWinner; ///< once this game has decided it
    PerSide<QString> names;
    PerSide<int> people; ///< their Person::number
    PerSide<QString> times;
    PerSide<Millis> timeLeft;
    std::optional<Side> running;
    std::optional<Position> position; ///< none where only a clock is used
    int lastMove = -1;
    int moveNumber = 0; ///< of the last move, not counting passes; 0 where only a clock is used
    bool isOver = false;
    std::optional<GameResult> result; ///< once it is over and the event has it
    /// The title, the match and the status by each of Language::codes(), for readers on other threads.
    std::map<QString, Words> words;

    Words wording() const { return words.contains(Language::inUse()) ? words.at(Language::inUse()) : Words{}; }
    /// "1½"; empty unless the match can have several games.
    QString matchPoints(Side side) const {
        return matchWins ? Wording::points((2 * (*matchWins)[side]) + matchDraws) : QString();
    }
    bool operator==(const LiveBoard&) const = default;
};

} // namespace outflank
