#pragma once

#include "app/service/game_archive.h"
#include "core/event/event.h"
#include "core/referee/game.h"

#include <QCoreApplication>

namespace outflank {

/// A conflict: a clock has confirmed another result than the event's, and the director has not ruled on it.
class ClockConflicts {
    Q_DECLARE_TR_FUNCTIONS(ClockConflicts)

public:
    static bool exists(const Pairing& pairing, const Game& onTheClock);
    static bool exists(const Pairing& pairing, GameArchive& logs);
    /// Whether it is worth reading the game's log. A clock that contradicts its own result hands it to the desk.
    static bool mayExist(const Pairing& pairing);
    static std::optional<GamePlace> first(const Event& event, GameArchive& logs);
    static QString describe(const Event& event, GamePlace place);
};

} // namespace outflank
