#pragma once

#include "core/game/referee/game.h"
#include "core/game/referee/stored_game.h"
#include "core/game/table/time_source.h"

namespace outflank {

enum class Cue : std::uint8_t { Press, LowTime, Flag };
constexpr auto enumNames(Cue /*tag*/) {
    return nameList("press", "low-time", "flag");
}

/// What stopped the clocks, where the players did not.
enum class PauseCause : std::uint8_t { None, Director, Hidden };

/// A game in real time: it stamps events and has the referee rule on them. Its table stores the log, and calls tick(),
/// which only repaints and stores a heartbeat.
class TimedGame {
public:
    explicit TimedGame(const TimeSource& time) : m_time(time), m_game(GameSetup{}) {}
    virtual ~TimedGame() = default;
    TimedGame(const TimedGame&) = delete;
    TimedGame& operator=(const TimedGame&) = delete;

    /// Pauses the present game and turns to this one. One that was running when it was last stored comes back paused.
    void load(StoredGame stored);
    /// Only before the start.
    void changeSetup(PlayMode mode, std::optional<Side> drawWinner);
    /// The same players and times from the start, as a new attempt.
    void startAgain();
    /// `event.at` is set here. Only an accepted event enters the log.
    GameState::Verdict submit(LogEvent event);
    /// False unless a clock was running.
    bool pauseFor(PauseCause cause);
    void tick();
    /// idleFor() counts from now, since the players have something new to read.
    void restartIdleTime() { m_lastTouch = m_time.awake() + m_time.asleep(); }

    const GameState& game() const { return m_game; }
    const StoredGame& stored() const { return m_stored; }
    /// How long the table was away, while the game is paused for that reason.
    std::optional<Millis> away() const { return m_away; }
    PauseCause pauseCause() const { return m_pauseCause; }
    /// Since the last event, or nothing if there has been none since load().
    std::optional<Millis> idleFor() const;
    /// Nothing while no clock runs.
    std::optional<Millis> untilNextTick() const;

protected:
    enum class News : std::uint8_t { None, Digits, More };

    virtual void keep(const StoredGame& game) = 0;
    /// Ends each load(), submit() and tick() of a running clock.
    virtual void announce(News news) = 0;
    virtual void cue(Cue cue) = 0;

private:
    GameState::Verdict record(const LogEvent& event);
    /// load(), for a log that is not stored yet.
    void replace(StoredGame stored);
    void save();
    /// Lets the time since the last call pass. True if that changed more than the digits.
    bool catchUp();

    const TimeSource& m_time;
    StoredGame m_stored;
    GameState m_game;
    Millis m_origin{}; ///< the source's time at the log's zero
    Millis m_slept{};
    std::optional<Millis> m_away;
    PauseCause m_pauseCause = PauseCause::None;
    std::optional<Millis> m_lastTouch;
};

} // namespace outflank
