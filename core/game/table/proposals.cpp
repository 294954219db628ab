#include "core/game/table/proposals.h"

#include "core/game/table/game_words.h"
#include "core/game/table/ruling_text.h"

namespace outflank {
namespace {

std::optional<int> restOf(const std::string& typed) {
    const auto discs = parseDigits(typed);
    return discs ? std::optional(squareCount - *discs) : std::nullopt;
}

OrWhyNot<Discs> typedDiscs(const PerSide<std::string>& typed) {
    const auto first = typed.black.empty() ? restOf(typed.white) : parseDigits(typed.black);
    const auto second = typed.white.empty() ? restOf(typed.black) : parseDigits(typed.white);
    if (!first || !second) {
        return tl::unexpected(Proposals::tr("Give each side’s discs as a number."));
    }
    return Discs{*first, *second};
}

/// A bare number could be meant as minutes or as seconds.
OrWhyNot<Millis> typedAmount(const std::string& time) {
    const auto amount = time.find(':') != std::string::npos ? parseDuration(time) : std::nullopt;
    if (!amount || *amount == Millis::zero()) {
        return tl::unexpected(Proposals::tr("Give the time as minutes and seconds, such as 1:00 or 0:30."));
    }
    return *amount;
}

} // namespace

OrWhyNot<LogEvent> Proposals::eventFor(const RulingEntries& entries) const {
    const Side side = entries.side;
    switch (entries.kind) {
    case RulingKind::Adjust:
        return typedAmount(entries.time).map([&](Millis amount) {
            return LogEvent{.action = Action::Adjust, .side = side, .amount = entries.adds ? amount : -amount};
        });
    case RulingKind::Undo:
        if (m_game.isConfirmed()) {
            return tl::unexpected(
                tr("The result is confirmed, so it cannot be taken back. Score or Restart can replace it."));
        }
        return LogEvent{.action = m_game.canReopen() ? Action::Reopen : Action::Undo};
    case RulingKind::Foul: {
        LogEvent foul{
            .action = Action::Foul, .side = side, .sanction = entries.sanction, .note = plain(foulKeys[entries.foul])};
        return foul.sanction != Sanction::Time ? foul : typedAmount(entries.time).map([&](Millis amount) {
            foul.amount = amount;
            return foul;
        });
    }
    case RulingKind::NoShow:
        return LogEvent{.action = Action::NoShow, .side = side};
    case RulingKind::Score:
        return typedDiscs(entries.discs).and_then([&](Discs given) -> OrWhyNot<LogEvent> {
            if (entries.reason.empty()) {
                return tl::unexpected(tr("Give the reason for this score."));
            }
            return LogEvent{.action = Action::Score, .discs = given, .winner = entries.winner, .note = entries.reason};
        });
    case RulingKind::Count:
        return typedDiscs(entries.discs).and_then([this](Discs counted) -> OrWhyNot<LogEvent> {
            if (!m_game.canPlayOut() && fitsOnBoard(counted) && counted.black + counted.white < fewestFinalDiscs) {
                return tl::unexpected(tr("No game ends with so few discs on the board."));
            }
            return LogEvent{.action = m_game.canRecount() ? Action::Recount : Action::Count, .discs = counted};
        });
    case RulingKind::Resign:
        return LogEvent{.action = Action::Resign, .side = side};
    case RulingKind::Claim:
        return LogEvent{.action = Action::Claim};
    case RulingKind::Restart:
        break;
    }
    return tl::unexpected(std::string());
}

std::string Proposals::resultStands() {
    return tr("A result that the desk has recorded stands until the director changes it.");
}

Proposal Proposals::of(const RulingEntries& entries) const {
    const auto event = eventFor(entries);
    GameState after = m_game;
    const auto accepted =
        event.and_then([&](const LogEvent& tried) { return after.apply(tried).map_error(RulingText::refusal); });
    if (!accepted) {
        return {.text = accepted.error()};
    }
    return {*event, RulingText(m_sides).effect(*event, m_game, after), warningAbout(*event)};
}

std::string Proposals::warningAbout(const LogEvent& event) const {
    if (event.action == Action::Score && event.winner != Winner::Neither && event.discs.black != event.discs.white &&
        resultOfCount(event.discs).winner != event.winner) {
        return tr("The discs and the winner disagree. The winner decides the point.");
    }
    const bool isFinalCount = event.action == Action::Recount || (event.action == Action::Count && !m_game.result());
    if (!isFinalCount || m_game.setup().mode != PlayMode::Scribe) {
        return {};
    }
    if (!m_game.position().isOver()) {
        return filled(tr("The transcript stops after move %1, before the end, so the count cannot be checked."),
                      m_game.transcript().moves.size());
    }
    if (m_game.position().count() != event.discs) {
        return filled(tr("The transcript gives %1. Count again."), GameWords::discs(m_game.position().count()));
    }
    return {};
}

} // namespace outflank
