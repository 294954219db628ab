#include "app/ui/standings/standings_page.h"

#include "app/text/text.h"
#include "app/text/wording.h"
#include "app/views/standing_text.h"
#include "app/views/team_text.h"
#include "core/formats/knockout/finals.h"
#include "core/formats/stage_format.h"

namespace outflank {

StandingsPage::StandingsPage(Workspace& workspace) : DeskModel(workspace) {
    connect(&workspace, &Workspace::divisionSwitched, this, [this] { m_lastPublished = -1; });
    connect(&workspace, &Workspace::changed, this, &StandingsPage::refresh);
}

void StandingsPage::setRound(int round) {
    m_round = std::clamp(round, std::min(1, published()), published());
    refresh();
}

void StandingsPage::setCrosstable(bool isOn) {
    m_isCrosstable = isOn;
    m_rows.show(columns(), m_table->size());
}

void StandingsPage::refresh() {
    const Division& division = current();
    if (std::exchange(m_lastPublished, published()) != published()) {
        m_round = published();
    }
    const auto& views = m_workspace.views(division);
    m_table =
        m_round > 0 ? decltype(m_table)(views, &views->table(m_round)) : std::make_shared<std::vector<Standing>>();
    m_rankOf = StandingText::ranks(division, *m_table);
    showCard(static_cast<int>(m_card.player()));
    m_hasFinalRanking = hasFinalRanking(division);
    m_teams = teamStandings(division, *m_table);
    m_teamRows.show(teamColumns(), m_teams.size());
    m_rows.show(columns(), m_table->size());
    emit changed();
}

QString StandingsPage::caption() const {
    return StandingText::caption(current(), m_round);
}

QString StandingsPage::lotsNote() const {
    return StandingText::lotsNote(*m_table);
}

QString StandingsPage::teamRule() const {
    return TeamText::leavesPlayersOut(m_teams) ? TeamText::rule(current().settings) : QString();
}

bool StandingsPage::doTeamsLead() const {
    return current().format().isForTeams();
}

std::vector<TextColumn> StandingsPage::teamColumns() const {
    std::vector<TextColumn> all{{.heading = tr("Rank"), .span = 36, .figure = true, .strong = true},
                                {.heading = tr("Team"), .share = 2, .isName = true}};
    const QStringList figures = TeamText::figureNames(current());
    for (const QString& name : figures) {
        all.push_back(
            {.heading = name, .span = doTeamsLead() ? 112 : 46, .figure = true, .strong = name == figures[0]});
    }
    all.push_back({.heading = TeamText::playersHeading(current()), .share = 3, .fine = doTeamsLead(), .wraps = true});
    all.push_back(
        {.heading = tr("Points of all players"), .span = 170, .figure = true, .hidden = teamRule().isEmpty()});
    all.push_back({.share = 2, .faint = true, .fine = true, .wraps = true});
    return all;
}

TextLine StandingsPage::teamRow(int row) const {
    const TeamStanding& team = m_teams[row];
    return {QStringList{toText(team.rank), toText(team.name)} + TeamText::figures(current(), team) +
            QStringList{m_workspace.names()(team.counting).join(tr(", ")), Wording::points(team.halfPointsOfAll),
                        TeamText::decider(team)}};
}

std::vector<TextColumn> StandingsPage::columns() const {
    std::vector<TextColumn> all{{.heading = tr("Rank"), .span = 36, .figure = true, .strong = true},
                                {.heading = tr("Name"), .share = 2, .isName = true},
                                {.heading = tr("Country, club"), .faint = true, .hidden = m_isCrosstable},
                                {.heading = tr("Points"), .span = 46, .figure = true, .strong = true}};
    for (const TieBreak tieBreak : StandingText::tieBreaks(current().settings)) {
        all.push_back({.heading = Wording::tieBreak(tieBreak),
                       .span = tieBreak == TieBreak::DiscDifference ? 150 : 96,
                       .figure = true,
                       .hidden = m_isCrosstable});
    }
    return all;
}

StandingRow StandingsPage::rowAt(int row) const {
    const Standing& standing = m_table->at(row);
    const Person& person = current().player(standing.player).person;
    QStringList cells{StandingText::rank(standing), StandingText::name(current(), standing, m_workspace.names()),
                      joinedTexts({toText(person.country), toText(person.club)}, QStringLiteral(", ")),
                      Wording::points(standing.halfPoints)};
    for (const TieBreak tieBreak : StandingText::tieBreaks(current().settings)) {
        cells.append(StandingText::figure(tieBreak, standing));
    }
    StandingRow made{{.cells = cells, .mutedCell = standing.withdrawn ? 1 : -1},
                     standing.player,
                     standing.group && standing.rank == 1 ? Wording::group(*standing.group) : QString()};
    for (const PlayerRound& round : standing.rounds) {
        const bool isDecided = round.kind != Participation::Missed && round.kind != Participation::InPlay;
        made.outcomes.append(StandingText::outcome(round, m_rankOf));
        made.details.append(StandingText::discs(round, showsMargins()));
        made.sides.append(Sides::of(round.colour));
        made.halfPoints.append(isDecided ? round.halfPoints : -1);
    }
    return made;
}

void StandingsPage::showCard(int key) {
    const auto found = std::ranges::find(*m_table, PlayerKey{key}, &Standing::player);
    m_card.show(found == m_table->end() ? Standing{} : *found);
}

} // namespace outflank
