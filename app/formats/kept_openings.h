#pragma once

#include "app/service/data_folder.h"
#include "app/service/expected.h"
#include "core/event/event.h"
#include "core/referee/game_log.h"

#include <QCoreApplication>

namespace outflank {

/// This machine's copy of the list that openings are drawn from.
class KeptOpenings {
    Q_DECLARE_TR_FUNCTIONS(KeptOpenings)

public:
    static QString path() { return dataFile(QStringLiteral("openings.txt")); }
    static bool exist() { return QFile::exists(path()); }
    /// A game's random id draws its opening, so closing and opening the clock cannot draw another.
    static Expected<Transcript> openingFor(StartChoice start, GameId game);
    /// How a game of an event is to be played.
    static Expected<GameSetup> setupOf(const Event& event, const Pairing& game);
};

} // namespace outflank
