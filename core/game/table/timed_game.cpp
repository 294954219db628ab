#include "core/game/table/timed_game.h"

namespace outflank {
namespace {

using namespace std::chrono_literals;

/// A little under a second, so that a tick that comes a moment early is still a heartbeat.
constexpr Millis heartbeat = 900ms;
/// Reading two system clocks one after the other can differ by a moment without any sleep.
constexpr Millis shortestSleep = 500ms;

} // namespace

void TimedGame::load(StoredGame stored) {
    submit({.action = Action::Pause});
    m_stored = std::move(stored);
    m_game = fold(m_stored.log).game;
    m_origin = m_time.awake() - m_game.now();
    m_slept = m_time.asleep();
    m_away.reset();
    m_pauseCause = PauseCause::None;
    m_lastTouch.reset();
    if (m_game.phase() == Phase::Running) {
        // A copy from the desk does not say when it was stored.
        m_away = m_stored.savedAt > 0ms ? std::optional(m_time.wall() - m_stored.savedAt) : std::nullopt;
        record({m_game.now(), Action::Pause});
    }
    announce(News::More);
}

void TimedGame::changeSetup(PlayMode mode, std::optional<Side> drawWinner) {
    if (m_game.phase() != Phase::Ready) {
        return;
    }
    const bool isSameAttempt = m_stored.log.isBeforePlay() && drawWinner == m_stored.log.setup.drawWinner;
    StoredGame changed = isSameAttempt ? m_stored : m_stored.nextAttempt();
    changed.log.setup.mode = mode;
    changed.log.setup.drawWinner = drawWinner;
    replace(std::move(changed));
}

void TimedGame::startAgain() {
    replace(m_stored.begunAgain());
}

void TimedGame::replace(StoredGame stored) {
    load(std::move(stored));
    if (m_stored.hasBegun()) {
        save();
    }
}

GameState::Verdict TimedGame::submit(LogEvent event) {
    if (m_stored.log.events.empty()) {
        m_origin = m_time.awake() - m_game.now(); // a log begins with its first event
    }
    const bool overtaken = catchUp();
    event.at = m_game.now();
    const Side turn = m_game.turn();
    const GameState::Verdict verdict = record(event);
    m_lastTouch = verdict ? m_time.awake() + m_time.asleep() : m_lastTouch;
    if (verdict && m_game.phase() != Phase::Paused) {
        m_away.reset();
        m_pauseCause = PauseCause::None;
    }
    if (verdict && m_game.turn() != turn && isRoutine(event.action)) {
        cue(Cue::Press);
    }
    announce(verdict || overtaken ? News::More : News::None);
    return verdict;
}

bool TimedGame::pauseFor(PauseCause cause) {
    // First, because submit() has the screen redrawn.
    if (m_game.phase() == Phase::Running) {
        m_pauseCause = cause;
    }
    const bool isPaused = submit({.action = Action::Pause}).has_value();
    if (m_game.phase() != Phase::Paused) {
        m_pauseCause = PauseCause::None; // a flag fell first
    }
    return isPaused;
}

void TimedGame::tick() {
    if (m_game.phase() != Phase::Running) {
        return;
    }
    const bool overtaken = catchUp();
    if (m_game.now() - m_stored.log.until >= heartbeat) {
        save();
    }
    announce(overtaken ? News::More : News::Digits);
}

bool TimedGame::catchUp() {
    const bool wasRunning = m_game.phase() == Phase::Running;
    const Millis slept = m_time.asleep() - m_slept;
    m_slept += slept;
    if (wasRunning && slept >= shortestSleep) {
        // The moments around going to sleep and waking were no thinking time either.
        m_origin = m_time.awake() - m_game.now();
        m_away = slept;
        record({m_game.now(), Action::Pause});
        return true;
    }

    const Side side = m_game.turn();
    const Millis before = m_game.clock().remaining(side);
    const bool wasInByoYomi = m_game.clock().isInByoYomi(side);
    m_game.advanceTo(m_time.awake() - m_origin);
    if (!wasRunning) {
        return false;
    }
    const Millis after = m_game.clock().remaining(side);
    if (m_game.phase() != Phase::Running || (after == 0ms && before > 0ms)) {
        save();
        // Where a flag must be claimed, noticing it is the players' business.
        if (m_game.setup().rules.flag != FlagRule::Claimed) {
            cue(Cue::Flag);
        }
        return true;
    }
    if ((before > lowTime && after <= lowTime) || wasInByoYomi != m_game.clock().isInByoYomi(side)) {
        cue(Cue::LowTime);
    }
    return false;
}

GameState::Verdict TimedGame::record(const LogEvent& event) {
    return m_game.apply(event).map([&] {
        m_stored.log.events.push_back(event);
        save();
    });
}

void TimedGame::save() {
    m_stored.log.until = m_game.now();
    m_stored.savedAt = m_time.wall();
    keep(m_stored);
}

std::optional<Millis> TimedGame::idleFor() const {
    return m_lastTouch ? std::optional(m_time.awake() + m_time.asleep() - *m_lastTouch) : std::nullopt;
}

std::optional<Millis> TimedGame::untilNextTick() const {
    if (m_game.phase() != Phase::Running) {
        return std::nullopt;
    }
    const DualClock& clock = m_game.clock();
    return untilFaceChanges(clock.delayLeft() > 0ms ? clock.delayLeft() : clock.remaining(m_game.turn()));
}

} // namespace outflank
