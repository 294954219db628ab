#pragma once

#include "core/event/event.h"

#include <QDate>
#include <QRegularExpression>
#include <QStringList>

namespace outflank {

/// A game as its file has it: "black" is the player named first.
struct WrittenGame {
    PerSide<int> numbers;
    std::optional<GameResult> result;
};

struct ImportedEvent {
    Event event;
    QStringList warnings;
    std::vector<WrittenGame> written; ///< only where the file's order differs from the event's

    std::vector<WrittenGame> gamesAsWritten() const {
        std::vector<WrittenGame> games = written;
        for (const GamePlace place : written.empty() ? event.places() : std::vector<GamePlace>()) {
            const Pairing& game = event.game(place);
            games.push_back(
                {{event.player(game.players.black).person.number, event.player(game.players.white).person.number},
                 game.result});
        }
        return games;
    }
};

/// The first day/month/year in `text` as ISO 8601, or nothing.
inline std::string firstDateIn(const QString& text) {
    static const QRegularExpression date(QStringLiteral("(\\d{1,2})/(\\d{1,2})/(\\d{4})"));
    const auto match = date.match(text);
    return QDate(match.captured(3).toInt(), match.captured(2).toInt(), match.captured(1).toInt())
        .toString(Qt::ISODate)
        .toStdString();
}

/// "2025.01.30" or "1977.??.??" as ISO 8601, as far as it is known.
inline QString dateOrYearIn(const QString& text) {
    static const QRegularExpression date(QStringLiteral("^(\\d{4})(?:[./-](\\d\\d?)[./-](\\d\\d?))?(?!\\d)"));
    const auto match = date.match(text);
    const QDate whole(match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt());
    return whole.isValid() ? whole.toString(Qt::ISODate) : match.captured(1);
}

} // namespace outflank
