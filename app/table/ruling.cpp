#include "app/table/ruling.h"

#include "app/service/text.h"
#include "app/service/wording.h"
#include "app/table/ruling_text.h"
#include "core/referee/transcript_check.h"

namespace outflank {
namespace {

Expected<Discs> readDiscs(const QString& black, const QString& white) {
    const auto first = parseDigits(black.trimmed().toStdString());
    const auto second =
        white.trimmed().isEmpty() ? squareCount - first.value_or(0) : parseDigits(white.trimmed().toStdString());
    if (!first || !second) {
        return refuse(Ruling::tr("Give each side’s discs as a number."));
    }
    return Discs{*first, *second};
}

/// A bare number could be meant as minutes or as seconds.
Expected<Millis> readAmount(const QString& time) {
    const auto amount = time.contains(u':') ? parseDuration(time.trimmed().toStdString()) : std::nullopt;
    if (!amount || *amount == Millis::zero()) {
        return refuse(Ruling::tr("Give the time as minutes and seconds, such as 1:00 or 0:30."));
    }
    return *amount;
}

QString countWarning(const Game& game, Discs count) {
    if (game.setup().mode != PlayMode::Scribe || game.result()) {
        return {};
    }
    if (!game.position().isOver()) {
        return phrase(Ruling::tr("The transcript stops after move %1, before the end, so the count cannot be checked."),
                      game.transcript().moves.size());
    }
    if (game.position().count() != count) {
        return phrase(Ruling::tr("The transcript gives %1. Count again."), Wording::discs(game.position().count()));
    }
    return {};
}

} // namespace

QStringList Ruling::foulKinds() {
    QStringList names;
    for (const auto& kind : RulingText::foulKinds()) {
        names.append(kind.name);
    }
    return names;
}

QString Ruling::usualPenalty() const {
    return toText(formatDuration(m_live.game().setup().rules.foulTime));
}

void Ruling::proposeResignation(int side) {
    propose(LogEvent{.action = Action::Resign, .side = bothSides.at(side)});
}

void Ruling::proposeClaim() {
    propose(LogEvent{.action = Action::Claim});
}

void Ruling::proposeCount(const QString& black, const QString& white) {
    propose(readDiscs(black, white).and_then([](Discs discs) -> Expected<LogEvent> {
        if (fitsOnBoard(discs) && discs.black + discs.white < fewestFinalDiscs) {
            return refuse(tr("No game ends with so few discs on the board."));
        }
        return LogEvent{.action = Action::Count, .discs = discs};
    }));
}

void Ruling::proposeAdjustment(int side, bool add, const QString& time) {
    propose(readAmount(time).map([&](Millis amount) {
        return LogEvent{.action = Action::Adjust, .side = bothSides.at(side), .amount = add ? amount : -amount};
    }));
}

void Ruling::proposeUndo() {
    propose(LogEvent{.action = Action::Undo});
}

void Ruling::proposeFoul(int side, int kind, int sanction, const QString& time) {
    LogEvent foul{.action = Action::Foul,
                  .side = bothSides.at(side),
                  .sanction = static_cast<Sanction>(sanction),
                  .note = RulingText::foulKinds().at(kind).key};
    propose(foul.sanction != Sanction::Time ? foul : readAmount(time).map([&](Millis amount) {
        foul.amount = amount;
        return foul;
    }));
}

void Ruling::proposeNoShow(int side) {
    propose(LogEvent{.action = Action::NoShow, .side = bothSides.at(side)});
}

void Ruling::proposeScore(int winner, const QString& black, const QString& white, const QString& reason) {
    propose(readDiscs(black, white).and_then([&](Discs discs) -> Expected<LogEvent> {
        if (reason.simplified().isEmpty()) {
            return refuse(tr("Give the reason for this score."));
        }
        return LogEvent{.action = Action::Score,
                        .discs = discs,
                        .winner = static_cast<Winner>(winner),
                        .note = reason.simplified().toStdString()};
    }));
}

void Ruling::propose(const Expected<LogEvent>& event) {
    const Game& before = m_live.game();
    Game after = before;
    const auto accepted =
        event.and_then([&](const LogEvent& tried) { return after.apply(tried).map_error(RulingText::refusal); });
    m_event = accepted ? std::optional(*event) : std::nullopt;
    m_text = accepted ? RulingText(m_preferences.sideNames()).effect(*event, before, after) : accepted.error();
    m_warning.clear();
    if (accepted && event->action == Action::Count) {
        m_warning = countWarning(before, event->discs);
    } else if (accepted && event->action == Action::Score && event->winner != Winner::Neither &&
               event->discs.black != event->discs.white && resultOfCount(event->discs).winner != event->winner) {
        m_warning = tr("The discs and the winner disagree. The winner decides the point.");
    }
    emit changed();
}

bool Ruling::confirm() {
    const auto event = std::exchange(m_event, std::nullopt);
    const bool recorded = event && m_live.submit(*event);
    emit changed();
    return recorded;
}

} // namespace outflank
