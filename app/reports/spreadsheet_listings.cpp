#include "app/reports/spreadsheets.h"
#include "app/service/result_commands.h"
#include "app/service/wording.h"
#include "core/standings/standings.h"

namespace outflank {
namespace {

QString asPoints(int halfPoints) {
    return QString::number(halfPoints / 2.0);
}

QStringList resultRow(const Event& event, GamePlace place) {
    const Pairing& game = event.game(place);
    QStringList row{toText(event.playingOrder(place)), toText(game.table)};
    for (const Side side : bothSides) {
        const Person& person = event.player(game.players[side]).person;
        row += {toText(person.name), toText(person.number),
                game.result && game.result->discs ? toText((*game.result->discs)[side]) : QString(),
                game.result ? asPoints(game.result->halfPoints(side)) : QString()};
    }
    QStringList remarks{place.part == Part::Finals ? ResultCommands::placeName(event, place) : QString(),
                        game.result ? Wording::remark(*game.result) : QString(),
                        game.coloursKnown ? QString() : Spreadsheets::tr("Colours unknown")};
    remarks.removeAll(QString());
    return row + QStringList{remarks.join(Spreadsheets::tr("; ")), toText(formatMoves(game.transcript.moves))};
}

} // namespace

Listing Spreadsheets::standings(const Event& event) {
    constexpr auto figure = Listing::Kind::Figure;
    Listing listing{.title = tr("Standings"),
                    .columns = {{tr("Rank"), figure},
                                {tr("Name")},
                                {tr("ID"), figure},
                                {tr("Country")},
                                {tr("Club")},
                                {tr("Rating"), figure},
                                {tr("Points"), figure},
                                {tr("Brightwell"), figure},
                                {tr("Discs"), figure},
                                {tr("Disc difference"), figure},
                                {tr("Buchholz"), figure},
                                {tr("Remark")}}};
    for (const Standing& standing : outflank::standings(event)) {
        const Person& person = event.player(standing.player).person;
        listing.rows.push_back({toText(standing.rank), toText(person.name), toText(person.number),
                                toText(person.country), toText(person.club), toText(person.rating),
                                asPoints(standing.halfPoints), Wording::quotient(standing.brightwell),
                                toText(standing.discs), toText(standing.discDifference), asPoints(standing.buchholz),
                                standing.withdrawn ? tr("Withdrawn") : QString()});
    }
    return listing;
}

Listing Spreadsheets::results(const Event& event) {
    constexpr auto figure = Listing::Kind::Figure;
    Listing listing{.title = tr("Results"), .columns = {{tr("Round"), figure}, {tr("Table"), figure}}};
    for (const Side side : bothSides) {
        const QString colour = Wording::side(side);
        listing.columns.insert(listing.columns.end(), {{colour},
                                                       {phrase(tr("%1’s ID"), colour), figure},
                                                       {phrase(tr("%1’s discs"), colour), figure},
                                                       {phrase(tr("%1’s points"), colour), figure}});
    }
    listing.columns.insert(listing.columns.end(), {{tr("Remark")}, {tr("Moves")}});
    for (const GamePlace place : event.places()) {
        listing.rows.push_back(resultRow(event, place));
    }
    for (int round = 1; round <= event.publishedRounds(); ++round) {
        for (const PlayerKey key : event.round(round).byes) {
            const Person& person = event.player(key).person;
            listing.rows.push_back({toText(round),
                                    {},
                                    toText(person.name),
                                    toText(person.number),
                                    toText(event.settings.byeDiscs),
                                    "1",
                                    {},
                                    {},
                                    {},
                                    {},
                                    tr("Bye"),
                                    {}});
        }
    }
    std::ranges::stable_sort(listing.rows, {}, [](const QStringList& row) { return row.first().toInt(); });
    return listing;
}

} // namespace outflank
