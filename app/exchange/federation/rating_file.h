#pragma once

#include "app/exchange/event_import.h"
#include "app/exchange/output_file.h"
#include "app/exchange/text_file.h"

namespace outflank {

/// The World Othello Federation's .ELO file, in the many dialects that programs have written.
class RatingFile {
    Q_DECLARE_TR_FUNCTIONS(RatingFile)

public:
    /// Begins a comment line in which Outflank keeps what the format has no place for.
    static constexpr QStringView ownMark = u"%Outflank: ";

    struct ListedPlayer {
        Person person;
        std::optional<int> halfPoints;
        std::optional<int> discs; ///< or a quotient, whatever the caption says
        int line = 0;
    };

    struct Game {
        enum class Kind : std::uint8_t {
            Rated,
            Unrated,         ///< from one of Outflank's own lines
            CommentedOut,    ///< which is how FlipTheDisc writes a no-show
            UnknownOpponent, ///< left out, but it shows that the other player was there
        };

        Kind kind = Kind::Rated;
        PerSide<int> numbers; ///< the first-named player as Black where the colours are unknown
        bool coloursKnown = false;
        bool namesWhiteFirst = false;
        std::optional<GameResult> result;
        int round = 0; ///< as marked, or 0
        bool isFinal = false;
        std::optional<MatchKind> stage; ///< of the finals, where the heading names one
        Bracket bracket = Bracket::Open;
        int line = 0;

        /// At the round's next table. `keys` are by the players' numbers.
        void addTo(Round& played, const std::map<int, PlayerKey>& keys) const;
    };

    struct Comment {
        QString text;
        std::size_t nextGame = 0;
        int line = 0;
    };

    /// One of Outflank's own lines, other than a game.
    struct OwnLine {
        QString key;
        QStringList values;
        int line = 0;
    };

    /// What the lines say, before rounds, byes and withdrawals are worked out.
    struct Contents {
        Settings settings; ///< what the header gives
        std::vector<ListedPlayer> players;
        std::vector<Game> games;
        std::vector<OwnLine> ownLines;
        QStringList warnings;
    };

    static bool recognises(const TextFile& file);
    static Expected<ImportedEvent> toEvent(const TextFile& file);
    /// Its notes include what the federation would reject.
    static Expected<Output> write(const Division& division);
    /// YYYYMMDD_Name.ELO, as the federation asks.
    static QString usualName(const Settings& settings);

    // The steps of toEvent(), each in a file of its own.
    static Expected<Contents> parse(const TextFile& file);
    /// Gives each game its round, or puts it into the finals, by the comments that stand above it.
    static void readHeadings(const std::vector<Comment>& comments, const TextFile& file, Contents& contents);
    /// Adds the no-shows, byes and withdrawals to another program's games. Returns whether it found unmarked finals.
    static bool inferTheUnsaid(const Contents& contents, const std::map<int, PlayerKey>& keys, Division& division);
};

} // namespace outflank
