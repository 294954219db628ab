#include "app/web/live/live_views.h"

#include "app/reports/player_reports.h"
#include "app/views/division_text.h"
#include "app/web/live/player_listings.h"
#include "core/formats/stage_format.h"

namespace outflank {
namespace {

/// Adds the player's rows of `table` to `own`. Where the first cell is empty, it gets the round.
void addOwnRows(Listing& own, const Listing& table, PlayerKey player, std::optional<int> round = std::nullopt) {
    std::tie(own.title, own.note, own.columns) = std::tie(table.title, table.note, table.columns);
    for (std::size_t row = 0; row < table.subjects.size(); ++row) {
        if (table.subjects[row].player == player) {
            QStringList cells = table.rows[row];
            cells.front() = cells.front().isEmpty() ? toText(round) : cells.front();
            own.addRow(cells, table.subjects[row]);
        }
    }
}

} // namespace

bool isRoundUnchanged(const Division& division, const Division* before, int round) {
    if (before == nullptr || round > std::min(division.publishedRounds(), before->publishedRounds())) {
        return false;
    }
    // The score of a team match may run on from the rounds before.
    const int first = division.format().isForTeams() ? 0 : round - 1;
    return std::equal(division.rounds.begin() + first, division.rounds.begin() + round,
                      before->rounds.begin() + first) &&
           division.settings == before->settings && division.players == before->players;
}

void LiveViews::show(std::shared_ptr<const Event> event) {
    if (event == m_event) {
        return;
    }
    std::erase_if(m_made, [&](const auto& made) { return event->find(made.first) == nullptr; });
    for (const Division& division : event->divisions) {
        const Division* before = m_event->find(division.id);
        Made& made = m_made[division.id];
        if (before == nullptr || *before != division) {
            const auto isStale = [&](const auto& entry) { return !isRoundUnchanged(division, before, entry.first); };
            std::erase_if(made.rounds, isStale);
            std::erase_if(made.playersGames, isStale);
            made.views.clear();
            made.standings.reset();
        }
    }
    m_views.follow(*event, *m_event);
    m_event = std::move(event);
}

Html LiveViews::of(LiveView view, const Division* only) {
    Html all;
    for (const Division& division : only != nullptr ? std::span(only, 1) : std::span(m_event->divisions)) {
        Made& made = m_made.at(division.id);
        if (!made.views.contains(view)) {
            made.views[view] = make(view, Listings(m_views.of(division)), made);
        }
        if (only != nullptr || !m_event->hasSeveralDivisions()) {
            return made.views[view];
        }
        const Html heading = Html::element("h2", DivisionText::name(division), "class=\"division\"");
        all += Html::element("section", heading + Html::text("\n") + made.views[view]) + Html::text("\n");
    }
    return all;
}

Html LiveViews::make(LiveView view, const Listings& listings, Made& made) {
    const DivisionId id = listings.division().id;
    Html all;
    if (view != LiveView::Results) {
        for (const ViewParts::Part& part : ViewParts(listings).of(view)) {
            all += std::holds_alternative<Html>(part) ? std::get<Html>(part) : Html::table(std::get<Listing>(part), id);
        }
        return all;
    }
    for (int round = listings.lastRound(); round > 0; --round) {
        if (!made.rounds.contains(round)) {
            made.rounds[round] = Html::table(listings.pairings(round), id);
        }
        all += made.rounds[round];
    }
    return listings.lastRound() == 0 ? ViewParts::noResults() : all;
}

Html LiveViews::ofPlayer(const Division& division, PlayerKey player) {
    const Listings listings(m_views.of(division));
    Made& made = m_made.at(division.id);
    if (!made.standings) {
        made.standings = listings.allStandings();
    }
    Html page = Html::element("h2", listings.names().withGrade(player), "class=\"player\"");
    Listing games;
    Listing reports;
    for (int round = 1; round <= listings.lastRound(); ++round) {
        if (!made.playersGames.contains(round)) {
            made.playersGames[round] = {PlayerListings(listings).gamesIn(round),
                                        PlayerReports(listings).gamesIn(round)};
        }
        addOwnRows(games, made.playersGames[round].first, player, round);
        addOwnRows(reports, made.playersGames[round].second, player, round);
    }
    for (const Listing& table : *made.standings) {
        Listing own;
        addOwnRows(own, table, player);
        page += own.rows.empty() ? Html() : Html::table(own, division.id);
    }
    return page + (games.rows.empty() ? ViewParts::noResults() : Html::table(games, division.id)) +
           (reports.rows.empty() ? Html() : Html::table(reports, division.id));
}

} // namespace outflank
