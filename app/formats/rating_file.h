#pragma once

#include "app/formats/imported_event.h"
#include "app/formats/output_file.h"
#include "app/formats/text_file.h"

namespace outflank {

/// The World Othello Federation's .ELO file, in the many dialects that programs have written.
class RatingFile {
    Q_DECLARE_TR_FUNCTIONS(RatingFile)

public:
    struct ListedPlayer {
        Person person;
        std::optional<int> halfPoints;
        int line = 0;
    };

    struct Game {
        PerSide<int> numbers; ///< the first-named player as Black where the colours are unknown
        bool coloursKnown = false;
        bool namesWhiteFirst = false;
        GameResult result;
        int round = 0; ///< as marked, or 0
        bool isFinal = false;
        int line = 0;
    };

    /// What the lines say, before rounds, byes and withdrawals are worked out.
    struct Contents {
        QString name;
        std::string date;
        QString country;
        QString sender;
        std::vector<ListedPlayer> players;
        std::vector<Game> games;
        QStringList warnings;
    };

    static bool recognises(const TextFile& file);
    static Expected<Contents> parse(const TextFile& file);
    static Expected<ImportedEvent> toEvent(const TextFile& file);
    /// Its notes include what the federation would reject.
    static Expected<Output> write(const Event& event);
};

} // namespace outflank
