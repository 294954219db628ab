#pragma once

#include "core/game/table/plain_words.h"
#include "core/game/table/timed_game.h"

namespace outflank {

/// The kinds of foul, as they are stored.
inline constexpr auto foulKeys = nameList("wrong-flip", "illegal-square", "out-of-turn", "illegal-pass", "two-hands",
                                          "obstruction", "device", "other");

/// The referee's decisions in plain words.
class RulingText {
    DECLARE_PLAIN_TR(RulingText)

    /// `sides` is what the two colours are called.
    explicit RulingText(PerSide<std::string> sides) : m_sides(std::move(sides)) {}

    /// Why a finished game has its score; empty before that.
    std::string ending(const GameState& game) const;
    /// Empty where the players paused it themselves.
    std::string pauseReason(const TimedGame& live) const;
    /// The rules and the start, in a line.
    std::string summary(const GameState& game, const std::string& title) const;
    /// What an accepted event has done.
    std::string effect(const LogEvent& event, const GameState& before, const GameState& after) const;
    /// An event as a line of the log.
    std::string logLine(const LogEvent& event) const;
    static std::string refusal(Refusal refusal);
    /// In the order of foulKeys.
    static std::vector<std::string> foulNames();

private:
    /// Why a game goes on after a flag; empty if none has fallen.
    std::string playOn(const GameState& game) const;
    /// What stands in the way of resuming; empty if nothing does.
    std::string hindrance(const GameState& game) const;
    std::string reopening(const GameState& before, const GameState& after) const;
    static std::string away(Millis time);
    std::string boardEnding(const GameResult& result, Discs count) const;
    std::string forfeitEnding(const GameState& game, const GameResult& result, Side winner) const;
    std::string score(const GameResult& result) const;

    PerSide<std::string> m_sides;
};

} // namespace outflank
