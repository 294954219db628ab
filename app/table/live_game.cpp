#include "app/table/live_game.h"

namespace outflank {
namespace {

using namespace std::chrono_literals;

/// A little under a second, so that a tick that comes a moment early is still a heartbeat.
constexpr Millis heartbeat = 900ms;
/// Reading two system clocks one after the other can differ by a moment without any sleep.
constexpr Millis shortestSleep = 500ms;

} // namespace

LiveGame::LiveGame(const TimeSource& time, std::shared_ptr<GameArchive> archive, QObject* parent)
    : QObject(parent), m_time(time), m_archive(std::move(archive)), m_game(GameSetup{}) {
    m_ticker.setSingleShot(true);
    m_ticker.setTimerType(Qt::PreciseTimer);
    connect(&m_ticker, &QTimer::timeout, this, &LiveGame::tick);
}

LiveGame::~LiveGame() {
    blockSignals(true);
    submit({.action = Action::Pause});
}

void LiveGame::load(StoredGame stored) {
    submit({.action = Action::Pause});
    m_stored = std::move(stored);
    m_game = fold(m_stored.log).game;
    m_origin = m_time.awake() - m_game.now();
    m_slept = m_time.asleep();
    m_away.reset();
    if (m_game.phase() == Phase::Running) {
        m_away = m_time.wall() - m_stored.savedAt;
        record({m_game.now(), Action::Pause});
    }
    scheduleTick();
    emit changed();
}

Game::Verdict LiveGame::submit(LogEvent event) {
    if (m_stored.log.events.empty()) {
        m_origin = m_time.awake() - m_game.now(); // a log begins with its first event
    }
    const bool overtaken = catchUp();
    event.at = m_game.now();
    const Side turn = m_game.turn();
    const Game::Verdict verdict = record(event);
    if (verdict && m_game.phase() != Phase::Paused) {
        m_away.reset();
    }
    if (verdict && m_game.turn() != turn && event.action != Action::Undo) {
        emit cued(Cue::Press);
    }
    scheduleTick();
    if (verdict || overtaken) {
        emit changed();
    }
    return verdict;
}

void LiveGame::tick() {
    if (m_game.phase() != Phase::Running) {
        return;
    }
    const bool overtaken = catchUp();
    if (m_game.now() - m_stored.log.until >= heartbeat) {
        save();
    }
    scheduleTick();
    emit overtaken ? changed() : ticked();
}

bool LiveGame::catchUp() {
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
            emit cued(Cue::Flag);
        }
        return true;
    }
    if ((before > lowTime && after <= lowTime) || wasInByoYomi != m_game.clock().isInByoYomi(side)) {
        emit cued(Cue::LowTime);
    }
    return false;
}

Game::Verdict LiveGame::record(const LogEvent& event) {
    return m_game.apply(event).map([&] {
        m_stored.log.events.push_back(event);
        save();
    });
}

void LiveGame::save() {
    m_stored.log.until = m_game.now();
    m_stored.savedAt = m_time.wall();
    m_archive->save(m_stored);
}

void LiveGame::scheduleTick() {
    if (m_game.phase() != Phase::Running) {
        m_ticker.stop();
        return;
    }
    const DualClock& clock = m_game.clock();
    m_ticker.start(untilFaceChanges(clock.delayLeft() > 0ms ? clock.delayLeft() : clock.remaining(m_game.turn())));
}

} // namespace outflank
