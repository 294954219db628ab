#include "core/game/table/ruling_text.h"

#include "core/game/table/game_words.h"
#include "core/game/table/hidden_disc_text.h"

namespace outflank {
namespace {

std::string sentences(const std::vector<std::string>& parts) {
    return joined(parts, " ");
}

std::string foulName(const std::string& key) {
    const std::size_t place = std::ranges::find(foulKeys, key.empty() ? foulKeys.back() : key) - foulKeys.begin();
    return place < foulKeys.size() ? RulingText::foulNames()[place] : key;
}

} // namespace

std::vector<std::string> RulingText::foulNames() {
    return {tr("Wrong flip"), tr("Illegal square"), tr("Out of turn"), tr("Illegal pass"),
            tr("Two hands"),  tr("Obstruction"),    tr("Device"),      tr("Other")};
}

std::string RulingText::score(const GameResult& result) const {
    const Discs discs = result.discs.value_or(Discs{});
    if (const auto winner = result.winningSide()) {
        return filled(tr("%1 for %2"), GameWords::discs({discs[*winner], discs[opposite(*winner)]}), m_sides[*winner]);
    }
    return filled(result.winner == Winner::Draw ? tr("%1, a draw") : tr("%1, a loss for both"),
                  GameWords::discs(discs));
}

std::string RulingText::boardEnding(const GameResult& result, Discs count) const {
    const int empty = squareCount - count.black - count.white;
    const auto winner = result.winningSide();
    std::string why;
    if (count.black == count.white) {
        why = winner ? filled(tr("%1 holds the right to win a draw."), m_sides[*winner]) : std::string();
    } else if (empty > 0 && winner) {
        why = empty == 1 ? filled(tr("The empty square goes to %1."), m_sides[*winner])
                         : filled(tr("The %1 empty squares go to %2."), empty, m_sides[*winner]);
    }
    return sentences(
        {filled(tr("The board gave %1 %2 and %3 %4."), m_sides.black, count.black, m_sides.white, count.white), why,
         filled(tr("The score is %1."), score(result))});
}

std::string RulingText::forfeitEnding(const GameState& game, const GameResult& result, Side winner) const {
    const std::string cause = GameWords::loss(result.reason, m_sides[opposite(winner)]);
    if (const auto& onTheBoard = game.boardScore()) {
        return filled(tr("%1. The board gave %2 %3; the score is %4."), cause, m_sides[winner], (*onTheBoard)[winner],
                      score(result));
    }
    if (game.lostOnTime() && result.reason == Reason::Time) {
        const bool twice = game.clock().isFlagDown(opposite(winner));
        return twice ? filled(tr("%1, and the extra time ran out as well. The score is %2."), cause, score(result))
                     : filled(tr("%1, and %2 did not finish the game. The score is the narrowest win, %3."), cause,
                              m_sides[winner], score(result));
    }
    return filled(tr("%1. By the rules the score is %2."), cause, score(result));
}

std::string RulingText::ending(const GameState& game) const {
    const auto& result = game.result();
    if (!result) {
        return {};
    }
    if (result->reason == Reason::Arbiter) {
        return filled(tr("The arbiter set the score: %1."), score(*result));
    }
    if (result->reason == Reason::Board) {
        return boardEnding(*result, game.boardCount().value_or(Discs{}));
    }
    const auto winner = result->winningSide();
    return sentences({winner ? forfeitEnding(game, *result, *winner)
                             : filled(tr("Both flags are down. The score is %1."), score(*result)),
                      game.isScribeBehind() ? tr("If the game was over before the flag fell, the scribe should "
                                                 "write its last moves now, under “See the board”.")
                                            : std::string()});
}

std::string RulingText::playOn(const GameState& game) const {
    const auto loser = game.lostOnTime();
    if (!loser || game.result()) {
        return {};
    }
    return filled(tr("%1 has lost on time. Both get %2 more to finish the game for the score."), m_sides[*loser],
                  formatDuration(game.setup().rules.playOnTime));
}

std::string RulingText::hindrance(const GameState& game) const {
    if (game.isStoppedByLastMove()) {
        return tr("The transcript is complete, so the clocks have stopped. Count the discs.");
    }
    if (game.phase() == Phase::Paused && game.setup().rules.flag != FlagRule::Claimed &&
        game.clock().isFlagDown(game.turn())) {
        return filled(tr("%1 has no time left, and loses again on Resume unless the arbiter adds some."),
                      m_sides[game.turn()]);
    }
    return {};
}

std::string RulingText::reopening(const GameState& before, const GameState& after) const {
    if (after.result()) {
        return tr("The change is taken back, and the confirmed result stands.");
    }
    const auto face = [&](Side side) { return clockFace(after.clock().remaining(side)); };
    return sentences({after.position() == before.position() ? tr("The ending is taken back.")
                                                            : tr("The ending is taken back, with the last move."),
                      filled(tr("The clocks wait at %1 for %2 and %3 for %4."), face(Side::Black), m_sides.black,
                             face(Side::White), m_sides.white),
                      hindrance(after)});
}

std::string RulingText::pauseReason(const TimedGame& live) const {
    const std::array causes{std::string(), tr("The director has paused this clock."),
                            tr("The clock paused because this page was out of sight.")};
    const auto wasAway = live.away();
    return sentences({causes[static_cast<std::size_t>(live.pauseCause())], wasAway ? away(*wasAway) : std::string(),
                      playOn(live.game()), hindrance(live.game())});
}

std::string RulingText::summary(const GameState& game, const std::string& title) const {
    const GameSetup& setup = game.setup();
    std::vector<std::string> parts;
    if (setup.mode == PlayMode::Scribe && game.phase() != Phase::Ready) {
        const Position next = game.position().afterForcedPass();
        parts.push_back(next.isOver() ? tr("The transcript is complete")
                                      : filled(tr("Scribe: move %1, %2"), game.transcript().moves.size() + 1,
                                               m_sides[next.toMove()]));
    }
    parts.push_back(title);
    parts.push_back(filled(tr("%1 rules"), GameWords::preset(setup.rules.preset)));
    if (!setup.opening.moves.empty()) {
        parts.push_back(filled(tr("Opening %1"), formatMoves(setup.opening.moves)));
    } else if (setup.opening.start != Start::Standard) {
        parts.push_back(GameWords::start(setup.opening.start));
    }
    if (const auto drawWinner = game.drawWinner()) {
        parts.push_back(filled(tr("%1 wins a draw"), m_sides[*drawWinner]));
    }
    return joined(parts, " · ");
}

std::string RulingText::effect(const LogEvent& event, const GameState& before, const GameState& after) const {
    const auto face = [](const GameState& game, Side side) { return clockFace(game.clock().remaining(side)); };
    const std::string& side = m_sides[event.side];
    const bool flagFell = after.lostOnTime() != before.lostOnTime();
    std::vector<std::string> parts;
    if (event.action == Action::Foul) {
        parts.push_back(filled(tr("Foul by %1: %2."), side, foulName(event.note)));
    }
    if (event.action == Action::Foul && event.sanction == Sanction::Warning) {
        parts.push_back(tr("A warning is recorded; times and board stay as they are."));
    } else if (event.action == Action::Adjust || (event.action == Action::Foul && event.sanction == Sanction::Time)) {
        parts.push_back(flagFell ? filled(tr("%1 has no time left."), side)
                                 : filled(tr("%1’s time goes from %2 to %3."), side, face(before, event.side),
                                          face(after, event.side)));
    } else if (event.action == Action::Undo) {
        parts.push_back(
            filled(after.turn() == before.turn()
                       ? tr("The pass and the move before it are taken back: %1 is to move again, with %2. "
                            "Time spent stays spent.")
                       : tr("The last turn is taken back: %1 is to move again, with %2. Time spent stays spent."),
                   m_sides[after.turn()], face(after, after.turn())));
    } else if (event.action == Action::Reopen) {
        parts.push_back(reopening(before, after));
    }
    parts.push_back(flagFell ? playOn(after) : std::string());
    parts.push_back(ending(after));
    if (event.action == Action::Score) {
        parts.push_back(filled(tr("Reason: %1"), event.note));
    }
    return sentences(parts);
}

std::string RulingText::logLine(const LogEvent& event) const {
    const std::string& side = m_sides[event.side];
    const Millis amount = event.amount.value_or(Millis::zero());
    switch (event.action) {
    case Action::Start:
        return tr("Start");
    case Action::HiddenDisc:
        return HiddenDiscText::logLine(event.step, m_sides);
    case Action::Press:
        return filled(tr("%1 presses"), side);
    case Action::Move:
        return filled(tr("%1 plays %2"), side, event.square.name());
    case Action::Pass:
        return filled(tr("%1 passes"), side);
    case Action::Pause:
        return tr("Pause");
    case Action::Resume:
        return tr("Resume");
    case Action::Undo:
        return tr("The last turn is taken back");
    case Action::Reopen:
        return tr("The arbiter takes back the ending");
    case Action::Erase:
        return tr("The scribe erases a move");
    case Action::Adjust:
        return filled(amount < Millis::zero() ? tr("%1 loses %2") : tr("%1 gets %2 more"), side,
                      formatDuration(abs(amount)));
    case Action::Resign:
        return GameWords::loss(Reason::Resignation, side);
    case Action::Foul: {
        const std::array sanctions{tr("warning"), tr("time penalty"), tr("loss")};
        return filled(tr("Foul by %1: %2, %3"), side, foulName(event.note),
                      sanctions[static_cast<std::size_t>(event.sanction)]);
    }
    case Action::NoShow:
        return GameWords::loss(Reason::NoShow, side);
    case Action::Claim:
        return tr("The flag is claimed");
    case Action::Count:
        return filled(tr("Count: %1"), GameWords::discs(event.discs));
    case Action::Recount:
        return filled(tr("The count is corrected to %1"), GameWords::discs(event.discs));
    case Action::Score:
        return filled(tr("The arbiter sets %1: %2"), score({event.winner, Reason::Arbiter, event.discs}), event.note);
    case Action::Confirm:
        return filled(tr("%1 confirms"), side);
    }
    return {};
}

std::string RulingText::refusal(Refusal refusal) {
    const std::array texts{tr("That is not possible at this point of the game."),
                           tr("That is not possible in this way of playing."),
                           tr("It is the other side’s turn."),
                           tr("That move is not legal."),
                           tr("A player who has a move must play."),
                           tr("There is no turn to take back."),
                           tr("No flag is down."),
                           tr("The board holds 64 discs at most.")};
    return texts[static_cast<std::size_t>(refusal)];
}

std::string RulingText::away(Millis time) {
    if (time < Millis::zero()) {
        return tr("The table was away; the system’s date changed meanwhile, so it cannot tell how long. The times are "
                  "as they were.");
    }
    const std::chrono::hh_mm_ss parts(time);
    std::string length = filled(tr("%1 s"), parts.seconds().count());
    if (time >= std::chrono::hours(1)) {
        length = filled(tr("%1 h %2 min"), parts.hours().count(), parts.minutes().count());
    } else if (time >= std::chrono::minutes(1)) {
        length = filled(tr("%1 min %2 s"), parts.minutes().count(), parts.seconds().count());
    }
    return filled(tr("The table was away for %1. The times are as they were."), length);
}

} // namespace outflank
