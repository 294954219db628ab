#pragma once

#include "app/host/game_archive.h"
#include "core/game/table/table_game.h"

namespace outflank {

/// A TableGame that ticks by a timer and keeps its log in a file.
class LiveGame : public QObject, public TableGame {
    Q_OBJECT

public:
    LiveGame(const TimeSource& time, std::shared_ptr<GameArchive> archive, ColourNames colours = GameWords::sides,
             QObject* parent = nullptr);
    ~LiveGame() override;
    Q_DISABLE_COPY_MOVE(LiveGame)

    GameArchive& archive() const { return *m_archive; }

signals:
    void ticked();
    void changed();
    void cued(outflank::Cue cue);

private:
    void keep(const StoredGame& game) final { m_archive->save(game); }
    void announce(News news) final;
    void cue(Cue cue) final { emit cued(cue); }

    std::shared_ptr<GameArchive> m_archive;
    QTimer m_ticker;
};

} // namespace outflank
