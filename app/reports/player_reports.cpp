#include "app/reports/player_reports.h"

#include "app/exchange/games/unknown_colours.h"
#include "app/views/review_text.h"
#include "core/game/referee/transcript_check.h"

namespace outflank {

std::vector<PlayerReports::Played> PlayerReports::playedIn(int round) const {
    std::vector<GamePlace> places = m_listings.gamesOf(round);
    std::ranges::stable_sort(places, {}, &GamePlace::round);
    std::vector<Played> all;
    for (const GamePlace place : places) {
        const Game& stored = m_listings.division().game(place);
        if (const auto game = stored.review ? UnknownColours::resolved(stored) : std::nullopt;
            game && compare(game->transcript, game->result) != Agreement::Disagrees) {
            for (const Side side : bothSides) {
                all.push_back({place, game->players[side], game->players[opposite(side)], side, stored.review});
            }
        }
    }
    return all;
}

Listing PlayerReports::gamesIn(int round) const {
    using enum Listing::Kind;
    Listing listing{.title = tr("Where the discs and the time went"), .note = note(), .columns = {{tr("Round")}}};
    for (const Stretch stretch : stretches) {
        listing.columns.push_back({heading(stretch), Centred});
    }
    listing.columns.push_back({tr("Costliest move"), Centred, Listing::Link::Moves});
    for (const Played& played : playedIn(round)) {
        QStringList row{played.place.part == Part::Finals ? m_listings.placeName(played.place) : QString()};
        for (const auto [first, last] : stretches) {
            row.append(cell(played.review->spending(played.side, first, last)));
        }
        listing.addRow(row << costliestMove(played),
                       {played.player, played.opponent, m_listings.division().game(played.place).id});
    }
    return listing;
}

QString PlayerReports::heading(Stretch stretch) {
    return stretch.last == squareCount ? formatText(tr("From move %1"), stretch.first)
                                       : formatText(tr("Moves %1–%2"), stretch.first, stretch.last);
}

QString PlayerReports::cell(const Spending& spent) {
    return spent.moves == 0
               ? QString()
               : (ReviewText::loss(spent.discs, spent.isExact) + u'\n' + ReviewText::time(spent.time)).trimmed();
}

QString PlayerReports::costliestMove(const Played& played) {
    const std::vector<ReviewedMove> moves = played.review->moves();
    const auto worst = std::ranges::max_element(
        moves, {}, [&](const ReviewedMove& move) { return move.side == played.side ? move.loss() : -1; });
    if (worst == moves.end() || worst->side != played.side || ReviewText::loss(*worst).isEmpty()) {
        return {};
    }
    return formatText(QStringLiteral("%1. %2 %3\n%4"), worst->number, worst->square.name(), ReviewText::loss(*worst),
                      ReviewText::time(worst->time))
        .trimmed();
}

QString PlayerReports::note() {
    return tr("Discs of margin lost against best play, and the time used. ≈ marks an estimate.");
}

} // namespace outflank
