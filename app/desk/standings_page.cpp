#include "app/desk/standings_page.h"

#include "app/service/text.h"
#include "app/service/wording.h"

namespace outflank {

StandingsPage::StandingsPage(Workspace& workspace)
    : m_workspace(workspace),
      m_rows({"rank", "name", "country", "club", "points", "tieBreak", "discs", "withdrawn", "cells"},
             [this](int row) { return rowAt(row); }),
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
    return event.finals.empty() ? tr("Final standings") : tr("The main stage, before the finals");
}

bool StandingsPage::ranksByDifference() const {
    const auto& tieBreaks = m_workspace.current().settings.tieBreaks;
    return !tieBreaks.empty() && tieBreaks.front() == TieBreak::DiscDifference;
}

QString StandingsPage::tieBreakName() const {
    return ranksByDifference() ? tr("Difference") : tr("Brightwell");
}

QVariantMap StandingsPage::cellOf(const PlayerRound& round) const {
    const bool hasOpponent = round.opponent >= 0;
    const bool isDecided = round.kind != Participation::Missed && round.kind != Participation::InPlay;
    QString detail = round.discs ? toText(*round.discs) : QString();
    if (round.kind == Participation::NoShow) {
        detail = tr("f", "forfeit, in the crosstable");
    }
    // Words, because an Othello player reads "+12" as a margin of discs.
    const std::array outcomes{tr("lost %1"), tr("drew %1"), tr("beat %1")};
    QString text = round.kind == Participation::Bye ? tr("bye") : QStringLiteral("·");
    if (hasOpponent) {
        text = phrase(isDecided ? outcomes[round.halfPoints] : tr("v %1"), m_rankOf[round.opponent]);
    }
    return {{"text", text},
            {"detail", detail},
            {"side", round.colour ? static_cast<int>(*round.colour) : -1},
            {"halfPoints", isDecided ? round.halfPoints : -1}};
}

QVariantMap StandingsPage::rowAt(int row) const {
    const Standing& standing = m_table[row];
    const Person& person = m_workspace.current().player(standing.player).person;
    QVariantList cells;
    for (const PlayerRound& round : standing.rounds) {
        cells.append(cellOf(round));
    }
    return {{"rank", standing.rank},
            {"name", m_workspace.names()(standing.player)},
            {"country", toText(person.country)},
            {"club", toText(person.club)},
            {"points", Wording::points(standing.halfPoints)},
            {"tieBreak", ranksByDifference() ? QString::asprintf("%+d", standing.discDifference)
                                             : Wording::quotient(standing.brightwell)},
            {"discs", standing.discs},
            {"withdrawn", standing.withdrawn},
            {"cells", cells}};
}

void StandingsPage::showCard(int row) {
    if (m_rows.has(row)) {
        m_card.show(m_table[row]);
    }
}

} // namespace outflank
