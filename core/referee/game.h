#pragma once

#include "core/clock/dual_clock.h"
#include "core/referee/game_log.h"

namespace outflank {

enum class Phase : std::uint8_t { Ready, Running, Paused, Finished };
constexpr auto enumNames(Phase /*tag*/) {
    return nameList("ready", "running", "paused", "finished");
}

enum class Refusal : std::uint8_t {
    WrongMoment,
    WrongMode,
    OutOfTurn,
    IllegalMove,
    HasAMove,
    NothingToUndo,
    NoFlagDown,
    ImpossibleDiscs,
};

/// The referee: the state that a log's events have led to.
class Game {
public:
    using Verdict = tl::expected<void, Refusal>;

    explicit Game(GameSetup setup);

    /// Lets time pass, and rules on a flag that falls meanwhile.
    void advanceTo(Millis time);
    /// Lets time pass up to the event, then applies it. A refused event changes nothing else.
    Verdict apply(const LogEvent& event);

    const GameSetup& setup() const { return m_setup; }
    Phase phase() const { return m_phase; }
    Millis now() const { return m_now; }
    const DualClock& clock() const { return m_clock; }
    Side turn() const { return m_clock.turn(); }
    const Position& position() const { return m_position; }
    /// The opening and every move since.
    Transcript transcript() const;

    const std::optional<GameResult>& result() const { return m_result; }
    /// The discs on the board, where the result rests on them.
    const std::optional<Discs>& boardCount() const { return m_boardCount; }
    /// Under the play-on rule, the side whose flag fell first.
    std::optional<Side> lostOnTime() const { return m_lostOnTime; }
    bool canClaim() const;
    bool canPlayOut() const;
    /// The players may correct a count that they typed, until both have confirmed it.
    bool canRecount() const;
    bool hasConfirmed(Side side) const { return m_confirmed[side]; }
    /// A player who did not appear has nothing to confirm.
    bool awaitsConfirmation(Side side) const;
    bool isConfirmed() const;
    /// No more discs will be placed, not even by a winner who plays out.
    bool isBeyondPlay() const { return m_phase == Phase::Finished && (isConfirmed() || !canPlayOut()); }

    bool operator==(const Game&) const = default;

private:
    struct Ply {
        Position before;
        std::optional<Square> square; ///< none for a pass

        bool operator==(const Ply&) const = default;
    };

    bool isInPlay() const { return m_phase == Phase::Running || m_phase == Phase::Paused; }
    bool isMomentFor(Action action) const;
    Verdict perform(const LogEvent& event);

    Verdict press(Side side);
    Verdict playOnScreen(Side side, std::optional<Square> square);
    Verdict transcribe(Side side, std::optional<Square> square);
    Verdict erase();
    Verdict undo();
    Verdict claim();
    Verdict count(Discs discs);
    Verdict setScore(Winner winner, Discs discs);
    void ruleFoul(const LogEvent& foul);
    void adjust(Side side, Millis change);

    void addPly(std::optional<Square> square);
    void removePly();
    void ruleOnFlag(Side side);
    void lose(Side loser, Reason reason);
    void finishOnBoard(Discs discs);
    void finish(const GameResult& result, std::optional<Discs> boardCount = std::nullopt);

    GameSetup m_setup;
    DualClock m_clock;
    Position m_position;
    std::vector<Ply> m_plies;
    std::vector<DualClock::TurnEnd> m_turnEnds;
    Phase m_phase = Phase::Ready;
    Millis m_now{};
    std::optional<Side> m_lostOnTime;
    std::optional<GameResult> m_result;
    std::optional<Discs> m_boardCount;
    PerSide<bool> m_confirmed;
};

struct FoldedLog {
    Game game;
    std::vector<std::size_t> refused; ///< indexes into the log's events
};

FoldedLog fold(const GameLog& log);

} // namespace outflank
