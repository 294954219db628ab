#pragma once

#include "app/table/game_archive.h"
#include "app/table/sounds.h"
#include "app/table/time_source.h"
#include "core/referee/game.h"

namespace outflank {

/// A game in real time: it stamps events, has the referee rule on them and stores the log. Ticks only repaint.
class LiveGame : public QObject {
    Q_OBJECT

public:
    LiveGame(const TimeSource& time, std::shared_ptr<GameArchive> archive, QObject* parent = nullptr);
    ~LiveGame() override;
    Q_DISABLE_COPY_MOVE(LiveGame)

    /// Pauses the present game and turns to this one. One that was running when it was last stored comes back paused.
    void load(StoredGame stored);
    /// `event.at` is set here. Only an accepted event enters the log.
    Game::Verdict submit(LogEvent event);
    void tick();

    const Game& game() const { return m_game; }
    const StoredGame& stored() const { return m_stored; }
    const GameArchive& archive() const { return *m_archive; }
    /// How long the table was away, while the game is paused for that reason.
    std::optional<Millis> away() const { return m_away; }

signals:
    void ticked();
    void changed();
    void cued(outflank::Cue cue);

private:
    Game::Verdict record(const LogEvent& event);
    void save();
    /// Lets the time since the last call pass. True if that changed more than the digits.
    bool catchUp();
    void scheduleTick();

    const TimeSource& m_time;
    std::shared_ptr<GameArchive> m_archive;
    StoredGame m_stored;
    Game m_game;
    Millis m_origin{}; ///< the source's time at the log's zero
    Millis m_slept{};
    std::optional<Millis> m_away;
    QTimer m_ticker;
};

} // namespace outflank
