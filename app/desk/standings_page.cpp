#include "app/desk/standings_page.h"

#include "app/service/text.h"
#include "app/service/wording.h"

namespace outflank {
namespace {

QString figureOf(TieBreak tieBreak, const Standing& standing) {
    switch (tieBreak) {
    case TieBreak::Brightwell:
        return Wording::quotient(standing.brightwell);
    case TieBreak::DiscDifference:
        return QString::asprintf("%+d", standing.discDifference);
    case TieBreak::Buchholz:
        return Wording::points(standing.buchholz);
    case TieBreak::HeadToHead:
        return standing.headToHead ? Wording::points(*standing.headToHead) : QString();
    default:
        return toText(standing.discs);
    }
}

} // namespace

StandingsPage::StandingsPage(Workspace& workspace)
    : m_workspace(workspace),
      m_rows({"rank", "name", "country", "club", "points", "tieBreaks", "withdrawn", "cells"},
             [this](int row) { return rowAt(row); }),
      m_teamRows({"rank", "name", "points", "players"}, [this](int row) { return teamRow(row); }),
      m_card(workspace) {
    connect(&workspace, &Workspace::switched, this, [this] { m_lastPublished = -1; });
    connect(&workspace, &Workspace::changed, this, &StandingsPage::refresh);
}

void StandingsPage::setRound(int round) {
    m_round = std::clamp(round, std::min(1, published()), published());
    refresh();
}

void StandingsPage::refresh() {
    const Event& event = m_workspace.current();
    if (std::exchange(m_lastPublished, published()) != published()) {
        m_round = published();
    }
    m_table = m_round > 0 ? standings(event, m_round) : std::vector<Standing>();
    m_rankOf.assign(event.players.size(), 0);
    for (const Standing& standing : m_table) {
        m_rankOf[event.indexOf(standing.player)] = standing.rank;
    }
    const auto onCard = std::ranges::find(m_table, m_card.player(), &Standing::player);
    m_card.show(onCard == m_table.end() ? Standing{} : *onCard);
    m_teams = teamStandings(event, m_table);
    m_teamRows.refresh(m_teams.size());
    m_rows.refresh(m_table.size());
    emit changed();
}

QString StandingsPage::caption() const {
    const Event& event = m_workspace.current();
    if (m_round < 1 || m_round > published()) {
        return {};
    }
    if (const std::size_t open = event.round(m_round).openTables().size(); open > 0) {
        return open == 1 ? tr("Provisional: one game is still in play")
                         : phrase(tr("Provisional: %1 games are still in play"), open);
    }
    if (m_round < event.plannedRounds()) {
        return {};
    }
    return event.finals.empty() && event.settings.finals.size == 0 ? tr("Final standings")
                                                                   : tr("The main stage, before the finals");
}

std::vector<TieBreak> StandingsPage::columns() const {
    std::vector<TieBreak> shown = m_workspace.current().settings.tieBreaks;
    std::erase(shown, TieBreak::Lots);
    if (std::ranges::count(shown, TieBreak::Discs) == 0) {
        shown.push_back(TieBreak::Discs);
    }
    return shown;
}

QStringList StandingsPage::tieBreakNames() const {
    QStringList names;
    std::ranges::transform(columns(), std::back_inserter(names), Wording::tieBreak);
    return names;
}

QVariantMap StandingsPage::teamRow(int row) const {
    const TeamStanding& team = m_teams[row];
    return {{"rank", team.rank},
            {"name", toText(team.name)},
            {"points", Wording::points(team.halfPoints)},
            {"players", m_workspace.names()(team.counting).join(tr(", "))}};
}

QVariantMap StandingsPage::cellOf(const PlayerRound& round) const {
    const bool hasOpponent = round.opponent >= 0;
    const bool isDecided = round.kind != Participation::Missed && round.kind != Participation::InPlay;
    QString detail = round.discs ? toText(*round.discs) : QString();
    if (round.kind == Participation::NoShow) {
        detail = tr("f", "forfeit, in the crosstable");
    }
    // Words, because an Othello player reads "+12" as a margin of discs.
    const std::array outcomes{tr("lost #%1"), tr("drew #%1"), tr("beat #%1")};
    QString text = round.kind == Participation::Bye ? tr("bye") : QStringLiteral("·");
    if (hasOpponent) {
        text = phrase(isDecided ? outcomes[round.halfPoints] : tr("v #%1"), m_rankOf[round.opponent]);
    }
    return {{"text", text},
            {"detail", detail},
            {"side", round.colour ? static_cast<int>(*round.colour) : -1},
            {"halfPoints", isDecided ? round.halfPoints : -1}};
}

QVariantMap StandingsPage::rowAt(int row) const {
    const Standing& standing = m_table[row];
    const Person& person = m_workspace.current().player(standing.player).person;
    QStringList figures;
    for (const TieBreak tieBreak : columns()) {
        figures.append(figureOf(tieBreak, standing));
    }
    QVariantList cells;
    for (const PlayerRound& round : standing.rounds) {
        cells.append(cellOf(round));
    }
    return {{"rank", standing.rank},
            {"name", m_workspace.names()(standing.player)},
            {"country", toText(person.country)},
            {"club", toText(person.club)},
            {"points", Wording::points(standing.halfPoints)},
            {"tieBreaks", figures},
            {"withdrawn", standing.withdrawn},
            {"cells", cells}};
}

void StandingsPage::showCard(int row) {
    if (m_rows.has(row)) {
        m_card.show(m_table[row]);
    }
}

} // namespace outflank
