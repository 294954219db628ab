#pragma once

#include "app/exchange/file_limits.h"
#include "core/game/referee/game.h"

#include <QJsonObject>

namespace outflank {

/// A game log and its ruling in Qt's JSON, for the command line.
class GameLogJson {
    Q_DECLARE_TR_FUNCTIONS(GameLogJson)

public:
    static Expected<GameLog> read(const QString& path) {
        return FileLimits::read(path, FileLimits::gameLog).and_then(parseText);
    }
    static Expected<GameLog> parseText(const TextFile& file);

    static QJsonValue result(const std::optional<GameResult>& result);
    static QJsonObject ruling(const FoldedLog& folded);
};

} // namespace outflank
