#include "app/ui/clock/live_game.h"

namespace outflank {

LiveGame::LiveGame(const TimeSource& time, std::shared_ptr<GameArchive> archive, ColourNames colours, QObject* parent)
    : QObject(parent), TableGame(time, std::move(colours)), m_archive(std::move(archive)) {
    m_ticker.setSingleShot(true);
    m_ticker.setTimerType(Qt::PreciseTimer);
    connect(&m_ticker, &QTimer::timeout, this, [this] { tick(); });
}

LiveGame::~LiveGame() {
    blockSignals(true);
    submit({.action = Action::Pause});
}

void LiveGame::announce(News news) {
    if (const auto wait = untilNextTick()) {
        m_ticker.start(*wait);
    } else {
        m_ticker.stop();
    }
    if (news != News::None) {
        emit news == News::More ? changed() : ticked();
    }
}

} // namespace outflank
