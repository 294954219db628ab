#include "app/ui/clock/ruling.h"

#include "app/text/typed.h"

namespace outflank {

static_assert(Ruling::Claim == static_cast<int>(RulingKind::Claim) &&
              Ruling::TimeOff == static_cast<int>(Sanction::Time));

Ruling::Ruling(LiveGame& live, bool isInEvent) : m_live(live), m_isInEvent(isInEvent) {
    connect(this, &Ruling::edited, this, &Ruling::propose);
}

QString Ruling::text() const {
    const bool replacesResult = m_isInEvent && m_live.game().isConfirmed() && isPossible();
    return toText(joined({m_live.proposal().text, replacesResult ? Proposals::resultStands() : std::string()}, " "));
}

void Ruling::begin(int kind, int side) {
    m_kind = kind;
    m_side = side;
    m_adds = true;
    m_time = toText(formatDuration(m_live.game().setup().rules.foulTime));
    m_foul = m_sanction = m_winner = 0;
    m_black = m_white = m_reason = QString();
    emit edited();
}

void Ruling::propose() {
    m_live.propose({.kind = static_cast<RulingKind>(m_kind),
                    .side = bothSides.at(m_side),
                    .adds = m_adds,
                    .time = Typed::plain(m_time),
                    .foul = static_cast<std::size_t>(m_foul),
                    .sanction = static_cast<Sanction>(m_sanction),
                    .winner = static_cast<Winner>(m_winner),
                    .discs = {Typed::plain(m_black), Typed::plain(m_white)},
                    .reason = m_reason.simplified().toStdString()});
    emit changed();
}

bool Ruling::confirm() {
    const bool recorded = m_live.recordProposal();
    emit changed();
    return recorded;
}

} // namespace outflank
