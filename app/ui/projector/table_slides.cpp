#include "app/ui/projector/division_slides.h"

#include "app/reports/listings.h"
#include "app/text/text.h"
#include "app/text/wording.h"
#include "app/views/game_text.h"
#include "app/views/standing_text.h"
#include "app/views/team_text.h"
#include "core/formats/stage_format.h"

namespace outflank {

std::vector<Slide> DivisionSlides::pairings() const {
    const int number = m_division.publishedRounds();
    if (number == 0 || !m_division.finals.empty()) {
        return {};
    }
    const Round& round = m_division.round(number);
    const auto player = [&](PlayerKey key) { return GameText::player(m_division, key, m_views.names()); };
    const auto [left, right] = GameText::sideHeadings(std::ranges::any_of(round.games, &Game::hasColoursAtTable));
    Slide whole{.kind = Slides::Pairings,
                .title = formatText(tr("Round %1"), number),
                .headings = {Listings::tr("Table"), left, {}, right}};
    auto headings = GameText::headings(m_division, round, number);
    std::vector<PlayerKey> byes = round.byes;
    for (QString above; const Game& game : round.games) {
        const GameText::Heading& heading = headings[game.table];
        if (std::exchange(above, heading.text()) != heading.text()) {
            whole.lines.push_back({.cells = {{}, heading.first, heading.score, heading.second}, .heading = true});
        }
        const auto [first, second] = GameText::sides(game);
        whole.lines.push_back(
            {{toText(game.table), player(game.players[first]),
              game.result ? GameText::score(game) : QStringLiteral("–"), player(game.players[second])}});
        for (const PlayerKey key : heading.unopposed) {
            whole.lines.push_back({{{}, player(key), tr("bye"), {}}});
            std::erase(byes, key);
        }
    }
    for (const PlayerKey key : byes) {
        whole.lines.push_back({{{}, player(key), tr("bye"), {}}});
    }
    return paged(std::move(whole));
}

std::vector<Slide> DivisionSlides::ranking() const {
    if (!hasFinalRanking(m_division)) {
        return {};
    }
    const Finals& finals = m_views.finals();
    const std::set<PlayerKey> byLot = finals.placedByLot(finals.ranking);
    Slide whole{.kind = Slides::Ranking,
                .title = finals.isDecided ? tr("Final ranking") : tr("Ranking during the finals"),
                .note = StandingText::lotsNote(!byLot.empty()),
                .headings = {tr("Rank"), {}, {}, {}}};
    for (int rank = 0; const PlayerKey key : finals.ranking) {
        whole.lines.push_back({{StandingText::rank(++rank, byLot.contains(key)),
                                m_views.names().withGrade(key),
                                {},
                                BracketLayout::reached(finals, key)}});
    }
    return paged(std::move(whole));
}

std::vector<Slide> DivisionSlides::standings() const {
    // A round with no result yet would only blur the table.
    const auto hasResult = [](const Game& game) { return game.result.has_value(); };
    const bool isFresh = !m_division.rounds.empty() && std::ranges::none_of(m_division.rounds.back().games, hasResult);
    const int round = m_division.publishedRounds() - (isFresh ? 1 : 0);
    if (round == 0) {
        return {};
    }
    const TieBreak tieBreak = StandingText::tieBreaks(m_division.settings).front();
    const std::vector<Standing>& table = m_views.table(round);
    const bool isComplete = m_division.round(round).openTables().empty();
    Slide whole{.kind = Slides::Standings,
                .title = isComplete ? StandingText::title(m_division, round)
                                    : formatText(tr("Standings during round %1"), round),
                .note = StandingText::lotsNote(table),
                .headings = {tr("Rank"), {}, tr("Points"), Wording::tieBreak(tieBreak)}};
    for (const Standing& standing : table) {
        whole.lines.push_back(
            {{StandingText::rank(standing), GameText::player(m_division, standing.player, m_views.names()),
              Wording::points(standing.halfPoints), StandingText::figure(tieBreak, standing)}});
    }
    std::vector<Slide> slides = m_division.format().isForTeams() ? teams(round) : std::vector<Slide>();
    std::ranges::move(paged(std::move(whole)), std::back_inserter(slides));
    return slides;
}

std::vector<Slide> DivisionSlides::teams(int round) const {
    // The first figure orders the teams, and the one before the discs parts those who are level.
    const auto chosen = [](const QStringList& figures) {
        return QStringList{figures.first(), figures[figures.size() > 2 ? 2 : 1]};
    };
    Slide whole{.kind = Slides::Standings,
                .title = formatText(tr("Teams after round %1"), round),
                .headings = QStringList{tr("Rank"), {}} + chosen(TeamText::figureNames(m_division))};
    bool isAnyByLot = false;
    for (const TeamStanding& team : teamMatchStandings(m_division, round)) {
        const bool isByLot = team.decider == TeamStanding::Decider::Lots;
        isAnyByLot = isAnyByLot || isByLot;
        whole.lines.push_back({QStringList{StandingText::rank(team.rank, isByLot), toText(team.name)} +
                               chosen(TeamText::figures(m_division, team))});
    }
    whole.note = joinedTexts({StandingText::provisional(m_division, round), StandingText::lotsNote(isAnyByLot)});
    return paged(std::move(whole));
}

std::vector<Slide> DivisionSlides::paged(Slide whole, std::size_t mostLines) {
    const std::vector<SlideLine> lines = std::exchange(whole.lines, {});
    std::vector<Slide> slides;
    for (std::span left(lines); !left.empty();) {
        const std::size_t pages = (left.size() + mostLines - 1) / mostLines;
        std::size_t count = (left.size() + pages - 1) / pages;
        // A heading goes with what it heads.
        count -= count > 1 && left[count - 1].heading ? 1 : 0;
        std::ranges::copy(left.first(count), std::back_inserter(slides.emplace_back(whole).lines));
        left = left.subspan(count);
    }
    for (std::size_t page = 0; slides.size() > 1 && page < slides.size(); ++page) {
        slides[page].title = formatText(tr("%1 (%2/%3)"), whole.title, page + 1, slides.size());
    }
    return slides;
}

} // namespace outflank
