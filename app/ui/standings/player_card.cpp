#include "app/ui/standings/player_card.h"

#include "app/text/text.h"
#include "app/text/wording.h"
#include "app/views/standing_text.h"

namespace outflank {
namespace {

QString rounded(double value) {
    return QString::number(std::round(value * 1000) / 1000, 'g', 10);
}

QString whyOwnPoints(Participation kind) {
    return kind == Participation::Played ? PlayerCard::tr("own points: the opponent withdrew")
                                         : PlayerCard::tr("own points: no game");
}

} // namespace

void PlayerCard::show(Standing standing) {
    m_standing = std::move(standing);
    const bool hidden = shownTieBreak() != TieBreak::Brightwell;
    m_rows.show({{.heading = tr("Round"), .span = 44, .figure = true},
                 {.heading = tr("Opponent"), .hasDisc = true},
                 {.heading = tr("Result"), .span = 120},
                 {.span = 200, .figure = true, .faint = true, .fine = true, .hidden = hidden},
                 {.heading = tr("Discs + C × points"), .span = 120, .figure = true, .hidden = hidden},
                 {.heading = tr("Adds"), .span = 60, .figure = true, .hidden = hidden}},
                m_standing.rounds.size());
    emit changed();
}

QString PlayerCard::summary() const {
    const QString figures =
        formatText(tr("Rank %1 · Points %2 · Discs %3"),
                   m_standing.lotGroup ? formatText(tr("%1 (by lot)"), m_standing.rank) : toText(m_standing.rank),
                   Wording::points(m_standing.halfPoints), m_standing.discs);
    return m_standing.withdrawn ? formatText(tr("%1 · Withdrawn"), figures) : figures;
}

TieBreak PlayerCard::shownTieBreak() const {
    const std::vector<TieBreak> used = StandingText::tieBreaks(current().settings);
    return std::ranges::count(used, TieBreak::Brightwell) > 0 ? TieBreak::Brightwell : used.front();
}

QString PlayerCard::tieBreak() const {
    return shownTieBreak() == TieBreak::Brightwell ? tr("Brightwell quotient") : Wording::tieBreak(shownTieBreak());
}

QString PlayerCard::figure() const {
    return StandingText::figure(shownTieBreak(), m_standing);
}

QString PlayerCard::method() const {
    if (shownTieBreak() != TieBreak::Brightwell) {
        return {};
    }
    const Coefficient& coefficient = current().settings.brightwell;
    if (coefficient.isPlainDiscTotal()) {
        return tr("With a coefficient of 0, the quotient is the plain total of discs.");
    }
    const QString method = tr("Each round adds own discs + C × the opponent’s points. A round with no game, or against "
                              "someone who has withdrawn, adds 32 + C × own points.");
    return coefficient.perRounds ? formatText(tr("%1 C is 64/rounds, and the sum is rounded."), method) : method;
}

TextLine PlayerCard::rowAt(int row) const {
    const Division& division = current();
    const PlayerRound& round = m_standing.rounds[row];
    const QuotientTerm& term = m_standing.terms[row];
    const double coefficient = division.settings.brightwell.value(division.plannedRounds());
    QString opponent = round.kind == Participation::Bye ? tr("Bye") : tr("Absent");
    const QString bye = round.halfPoints == 2 ? tr("Won, %1 discs") : tr("%1 discs");
    QString result = round.kind == Participation::Bye ? formatText(bye, round.discs.value_or(0)) : QString();
    if (const Game* game = division.round(row + 1).gameOf(m_standing.player)) {
        opponent = m_workspace.names()(division.players[round.opponent].key);
        result = game->result ? Wording::ownResult(*game->result, game->sideOf(m_standing.player).value_or(Side::Black))
                              : tr("In play");
    }
    const bool counts = round.kind != Participation::InPlay;
    const bool hasFormula = counts && !division.settings.brightwell.isPlainDiscTotal();
    const QString formula =
        formatText(QStringLiteral("%1 + %2 × %3"), term.discs, rounded(coefficient), Wording::points(term.halfPoints));
    return {{toText(row + 1), opponent, result, term.usesOwnPoints ? whyOwnPoints(round.kind) : QString(),
             hasFormula ? formula : QString(),
             counts ? rounded(term.discs + (coefficient * term.halfPoints / 2)) : QString()},
            Sides::of(round.colour)};
}

} // namespace outflank
