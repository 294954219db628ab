#pragma once

#include "app/text/expected.h"
#include "core/event/division.h"

#include <QCoreApplication>
#include <QStringList>

namespace outflank {

/// A game as its file has it: "black" is the player named first.
struct WrittenGame {
    PerSide<int> numbers;
    std::optional<GameResult> result;
};

struct ImportedEvent {
    Division division;
    QStringList warnings;
    std::vector<WrittenGame> written; ///< only where the file's order differs from the event's

    std::vector<WrittenGame> gamesAsWritten() const {
        std::vector<WrittenGame> games = written;
        for (const GamePlace place : written.empty() ? division.places() : std::vector<GamePlace>()) {
            const Game& game = division.game(place);
            games.push_back(
                {{division.player(game.players.black).person.number, division.player(game.players.white).person.number},
                 game.result});
        }
        return games;
    }
};

class EventImport {
    Q_DECLARE_TR_FUNCTIONS(EventImport)

public:
    /// Gives it a seed and a name where it has none.
    static ImportedEvent completed(ImportedEvent imported, const QString& fileName);
    /// Goes back to the moment after `rounds` rounds, with attendance as it was for the next.
    static Expected<void> keepFirstRounds(Division& division, int rounds);
};

} // namespace outflank
