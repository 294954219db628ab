#pragma once

#include "app/exchange/text_file.h"

// docs/reference/files.md states these.
namespace outflank {

/// Of one kind of text file.
struct SizeLimit {
    qsizetype megabytes;
    qsizetype lines;
};

class FileLimits {
    Q_DECLARE_TR_FUNCTIONS(FileLimits)

public:
    static constexpr SizeLimit ratingFile{10, 200'000};
    static constexpr SizeLimit pappFile{10, 500'000};
    static constexpr SizeLimit federationList{20, 500'000};
    static constexpr SizeLimit gameRecords{100, 10'000'000}; ///< a whole WTHOR base as PGN has about half of each
    static constexpr SizeLimit openingList{10, 200'000};
    static constexpr SizeLimit positionList{10, 100'000};
    static constexpr SizeLimit paperSheet{1, 1'000};
    static constexpr SizeLimit gameLog{10, 500'000};

    static constexpr qsizetype gamesOfAnEvent = 100'000;
    /// The whole of WTHOR has 140,000.
    static constexpr qsizetype recordedGames = 200'000;
    /// More than a board takes, so that a record with a few moves too many is still shown with its fault.
    static constexpr qsizetype movesOfAGame = 200;
    static constexpr qsizetype lettersOfAName = 100;

    static Expected<void> checkSize(const InputFile& file, SizeLimit limit);
    /// The size is checked first, since text takes twice the memory of its bytes.
    static Expected<TextFile> decode(const InputFile& file, SizeLimit limit);
    static Expected<TextFile> read(const QString& path, SizeLimit limit);

    static QString tooManyGames(qsizetype most);
    static QString tooManyMoves();
    static QString lineTooLong(qsizetype longest);
};

} // namespace outflank
