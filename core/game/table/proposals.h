#pragma once

#include "core/game/referee/game.h"
#include "core/game/table/plain_words.h"

namespace outflank {

/// Undo takes back the last turn or, once the game has ended, its ending. Restart is no event of a log.
enum class RulingKind : std::uint8_t { Adjust, Undo, Foul, NoShow, Score, Restart, Count, Resign, Claim };
constexpr auto enumNames(RulingKind /*tag*/) {
    return nameList("adjust", "undo", "foul", "no-show", "score", "restart", "count", "resign", "claim");
}

/// A step that changes or ends a game, as it is chosen and typed. Each kind takes only the entries that it needs.
struct RulingEntries {
    RulingKind kind{};
    Side side{};
    bool adds = true;
    std::string time;
    std::size_t foul = 0; ///< a place in foulKeys
    Sanction sanction{};
    Winner winner{};
    PerSide<std::string> discs; ///< a side that is left empty has the rest of the 64
    std::string reason;
};

/// That step, tried on a copy of the game and put into words.
struct Proposal {
    std::optional<LogEvent> event; ///< none where it is not possible
    std::string text;              ///< what will be recorded and why, or what stands in the way
    std::string warning;
};

/// Proposals from what was typed, with no space around it.
class Proposals {
    DECLARE_PLAIN_TR(Proposals)

    /// `sides` is what the two colours are called.
    Proposals(const GameState& game, PerSide<std::string> sides) : m_game(game), m_sides(std::move(sides)) {}

    Proposal of(const RulingEntries& entries) const;
    /// For a step that would replace a result that an event may have.
    static std::string resultStands();

private:
    OrWhyNot<LogEvent> eventFor(const RulingEntries& entries) const;
    std::string warningAbout(const LogEvent& event) const;

    const GameState& m_game;
    PerSide<std::string> m_sides;
};

} // namespace outflank
