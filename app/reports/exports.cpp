#include "app/reports/exports.h"

#include "app/exchange/federation/rating_file.h"
#include "app/exchange/games/ggf.h"
#include "app/exchange/games/pgn.h"
#include "app/exchange/games/plain_transcripts.h"
#include "app/exchange/games/unknown_colours.h"
#include "app/exchange/games/wthor.h"
#include "app/exchange/papp/papp_workfile.h"
#include "app/host/inbox.h"
#include "app/people/federation_name.h"
#include "app/reports/html_report.h"
#include "app/reports/results_text.h"
#include "app/reports/spreadsheets.h"
#include "app/views/division_text.h"
#include "app/views/prize_list.h"
#include "app/views/standing_text.h"

namespace outflank {
namespace {

/// A spreadsheet has no place for a caption, so that becomes a note.
Output asSpreadsheet(std::span<const Division> divisions, const QByteArray& bytes) {
    Output output{.bytes = bytes};
    for (const Division& division : divisions) {
        const QString unfinished =
            division.rounds.empty() ? Exports::tr("No round of a main stage is published, so there are no standings.")
                                    : StandingText::provisional(division, division.publishedRounds());
        const QString note =
            hasFinalRanking(division) ? PrizeList::caveats(DivisionViews(division)).join(u' ') : unfinished;
        if (!note.isEmpty()) {
            output.notes.append(DivisionText::about(division, note));
        }
    }
    return output;
}

Expected<Output> csvOf(std::span<const Division> divisions, const ExportRequest& request) {
    const Printable part = request.parts.empty() ? Printable::Standings : request.parts.front();
    if (request.parts.size() > 1 ||
        (part != Printable::Standings && part != Printable::Results && part != Printable::Players)) {
        return refuse(Exports::tr("A CSV file holds one of the standings, the results and the players."));
    }
    if (part == Printable::Players) {
        return Output{
            Spreadsheets::csv(Spreadsheets::combined(divisions, Spreadsheets::players), request.decimalComma)};
    }
    const auto order = [](const Division& division) { return Spreadsheets::standings(division).front(); };
    const Listing listing =
        part == Printable::Results ? Spreadsheets::results(divisions) : Spreadsheets::combined(divisions, order);
    return asSpreadsheet(divisions, Spreadsheets::csv(listing, request.decimalComma));
}

Expected<Output> writeGames(const std::vector<RecordedGame>& games, const ExportRequest& request,
                            const Progress& progress) {
    switch (request.format) {
    case ExportFormat::Pgn:
        return Pgn::write(games);
    case ExportFormat::Ggf:
        return Ggf::write(games);
    case ExportFormat::Wthor:
        return Wthor::write(games, request.empties, progress, request.isTrial);
    default:
        return PlainTranscripts::write(games);
    }
}

/// The games that have moves, in the order of play.
struct GamesToWrite {
    std::vector<RecordedGame> games;
    QStringList notes;
    int withoutMoves = 0;
    int withoutColours = 0;

    void add(const Division& division, ExportFormat format) {
        const PlayerNames names(division);
        const bool isBase = format == ExportFormat::Wthor;
        std::set<PlayerKey> named;
        const auto nameOf = [&](PlayerKey key) {
            const Person& person = division.player(key).person;
            const QString name = isBase ? FederationName::inGameBase(person) : names(key);
            if (isBase && named.insert(key).second && nameKey(name) != nameKey(FederationName::of(person).whole())) {
                notes.append(formatText(Exports::tr("WTHOR holds 19 Latin letters, so %1 is written as “%2”."),
                                        names(key), name));
            }
            return name;
        };
        for (const GamePlace place : division.places()) {
            const Game& stored = division.game(place);
            // Any record but the moves alone names Black and White.
            const auto game = format == ExportFormat::Transcripts ? stored : UnknownColours::resolved(stored);
            if (stored.transcript.moves.empty()) {
                ++withoutMoves;
            } else if (!game) {
                ++withoutColours;
            } else {
                games.push_back({.names = {nameOf(game->players.black), nameOf(game->players.white)},
                                 .event = toText(division.settings.title()),
                                 .date = toText(division.settings.date),
                                 .round = division.playingOrder(place),
                                 .transcript = game->transcript,
                                 .result = game->result});
            }
        }
    }
};

Expected<Output> gameRecordsOf(std::span<const Division> divisions, const ExportRequest& request,
                               const Progress& progress) {
    GamesToWrite all;
    for (const Division& division : divisions) {
        all.add(division, request.format);
    }
    auto& [games, notes, withoutMoves, withoutColours] = all;
    if (withoutColours > 0) {
        notes.append(formatText(Exports::tr("Games that are left out because it is not known who had Black: %1."),
                                withoutColours));
    }
    if (games.empty() && withoutColours == 0) {
        notes.append(Exports::tr("No game has a transcript, so the file holds no games."));
    } else if (withoutMoves > 0) {
        notes.append(formatText(Exports::tr("Games that have no transcript, and are left out: %1."), withoutMoves));
    }
    Expected<Output> output = writeGames(games, request, progress);
    if (output) {
        output->notes = notes + output->notes;
    }
    return output;
}

} // namespace

Checked<void> Exports::check(const Event& event, std::span<const Division> divisions, const ExportRequest& request) {
    const bool showsResults = request.format != ExportFormat::Pdf || request.parts.empty() ||
                              std::ranges::any_of(request.parts, Printout::showsResults);
    for (const Division& division : showsResults ? divisions : std::span<const Division>()) {
        if (auto settled = Inbox::requireNoConflict(event, division); !settled) {
            return settled;
        }
    }
    return {};
}

Expected<Output> Exports::make(std::span<const Division> divisions, const ExportRequest& request,
                               const Progress& progress) {
    const Division& division = divisions.front();
    switch (request.format) {
    case ExportFormat::Elo:
        return RatingFile::write(division);
    case ExportFormat::Papp:
        return PappWorkfile::write(division, request.destination);
    case ExportFormat::Html:
        return Output{HtmlReport::of(divisions)};
    case ExportFormat::Pdf:
        return Printout::of(divisions, request.parts, request.round, request.paper)
            .and_then([](const Printout& printout) {
                return printout.pdf().map(
                    [&](const QByteArray& bytes) { return Output{.bytes = bytes, .notes = printout.notes()}; });
            });
    case ExportFormat::Xlsx:
        return Spreadsheets::xlsx(Spreadsheets::sheets(divisions)).map(std::bind_front(asSpreadsheet, divisions));
    case ExportFormat::Csv:
        return csvOf(divisions, request);
    case ExportFormat::ResultsText:
        return ResultsText::of(divisions).map([](const QString& text) { return Output{text.toUtf8()}; });
    default:
        return gameRecordsOf(divisions, request, progress);
    }
}

QString Exports::usualName(std::span<const Division> divisions, const ExportRequest& request) {
    const Division& division = divisions.front();
    const QString name = fileNameFor(DivisionText::title(divisions), tr("Event"));
    const QString format = toText(nameOf(request.format));
    if (request.format == ExportFormat::Elo) {
        return RatingFile::usualName(division.settings);
    }
    if (request.format == ExportFormat::ResultsText) {
        return formatText(QStringLiteral("%1 - %2.txt"), name, Spreadsheets::tr("Results"));
    }
    if (isFolder(request.format)) {
        return formatText(QStringLiteral("%1 (%2)"), name, format.toUpper());
    }
    QStringList words{name};
    if (request.parts.size() == 1) {
        words.append(Printout::nameOf(request.parts.front()));
    }
    if (request.round) {
        words.append(Listings(division).roundName(*request.round));
    }
    return words.join(QStringLiteral(" - ")) + u'.' + format;
}

} // namespace outflank
