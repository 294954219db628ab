#include "core/referee/game.h"

#include <algorithm>

namespace outflank {
namespace {

Game::Verdict refuse(Refusal refusal) {
    return tl::unexpected(refusal);
}

Game::Verdict checkPly(const Position& position, std::optional<Square> square) {
    if (square) {
        return position.isLegal(*square) ? Game::Verdict{} : refuse(Refusal::IllegalMove);
    }
    return position.mustPass() ? Game::Verdict{} : refuse(Refusal::HasAMove);
}

} // namespace

Game::Game(GameSetup setup)
    : m_setup(std::move(setup)),
      m_clock(m_setup.time),
      m_position(replay(m_setup.opening.start, m_setup.opening.moves).value_or(Position(m_setup.opening.start))) {
    m_clock.beginTurn(m_position.toMove());
}

void Game::advanceTo(Millis time) {
    if (time <= m_now) {
        return;
    }
    if (m_phase == Phase::Running) {
        m_clock.run(time - m_now);
        ruleOnFlag(turn());
    }
    m_now = time;
}

Game::Verdict Game::apply(const LogEvent& event) {
    advanceTo(event.at);
    return isMomentFor(event.action) ? perform(event) : refuse(Refusal::WrongMoment);
}

bool Game::isMomentFor(Action action) const {
    switch (action) {
    case Action::Start:
        return m_phase == Phase::Ready;
    case Action::Press:
    case Action::Pause:
        return m_phase == Phase::Running;
    case Action::Move:
    case Action::Pass:
        // A scribe is behind the players, and must be able to catch up once they have stopped the clock.
        return m_setup.mode == PlayMode::Scribe ? isInPlay() : m_phase == Phase::Running;
    case Action::Resume:
    case Action::Undo:
        return m_phase == Phase::Paused;
    case Action::Adjust:
    case Action::NoShow:
        return m_phase != Phase::Finished;
    case Action::Resign:
    case Action::Foul:
    case Action::Claim:
    case Action::Erase:
        return isInPlay();
    case Action::Count:
        return isInPlay() || canPlayOut();
    case Action::Recount:
        return canRecount();
    case Action::Score:
        return true;
    case Action::Confirm:
        return m_phase == Phase::Finished;
    }
    return false;
}

Game::Verdict Game::perform(const LogEvent& event) {
    switch (event.action) {
    case Action::Start:
    case Action::Resume:
        m_phase = Phase::Running;
        break;
    case Action::Pause:
        m_phase = Phase::Paused;
        break;
    case Action::Press:
        return press(event.side);
    case Action::Move:
    case Action::Pass: {
        const auto square = event.action == Action::Move ? std::optional(event.square) : std::nullopt;
        return m_setup.mode == PlayMode::Scribe ? transcribe(event.side, square) : playOnScreen(event.side, square);
    }
    case Action::Erase:
        return erase();
    case Action::Undo:
        return undo();
    case Action::Adjust:
        adjust(event.side, event.amount.value_or(Millis::zero()));
        break;
    case Action::Resign:
        lose(event.side, Reason::Resignation);
        break;
    case Action::Foul:
        ruleFoul(event);
        break;
    case Action::NoShow:
        lose(event.side, Reason::NoShow);
        break;
    case Action::Claim:
        return claim();
    case Action::Count:
    case Action::Recount:
        return count(event.discs);
    case Action::Score:
        return setScore(event.winner, event.discs);
    case Action::Confirm:
        m_confirmed[event.side] = true;
        break;
    }
    return {};
}

Game::Verdict Game::press(Side side) {
    if (m_setup.mode == PlayMode::Board) {
        return refuse(Refusal::WrongMode);
    }
    if (side != turn()) {
        return refuse(Refusal::OutOfTurn);
    }
    m_turnEnds.push_back(m_clock.endTurn());
    return {};
}

Game::Verdict Game::playOnScreen(Side side, std::optional<Square> square) {
    if (m_setup.mode != PlayMode::Board) {
        return refuse(Refusal::WrongMode);
    }
    if (side != turn()) {
        return refuse(Refusal::OutOfTurn);
    }
    if (const Verdict legal = checkPly(m_position, square); !legal) {
        if (!m_setup.rules.illegalMoveLoses) {
            return legal;
        }
        lose(side, Reason::Foul);
        return {};
    }
    addPly(square);
    m_turnEnds.push_back(m_clock.endTurn());
    if (m_position.isOver()) {
        finishOnBoard(m_position.count());
    }
    return {};
}

Game::Verdict Game::transcribe(Side side, std::optional<Square> square) {
    // A scribe need not write a pass.
    const Position position = square ? m_position.afterForcedPass() : m_position;
    if (side != position.toMove()) {
        return refuse(Refusal::OutOfTurn);
    }
    return checkPly(position, square).map([&] {
        if (position != m_position) {
            addPly(std::nullopt);
        }
        addPly(square);
    });
}

Game::Verdict Game::erase() {
    if (m_setup.mode != PlayMode::Scribe) {
        return refuse(Refusal::WrongMode);
    }
    if (m_plies.empty()) {
        return refuse(Refusal::NothingToUndo);
    }
    while (!m_plies.back().square) {
        removePly();
    }
    removePly();
    return {};
}

Game::Verdict Game::undo() {
    if (m_turnEnds.empty()) {
        return refuse(Refusal::NothingToUndo);
    }
    m_clock.undoTurn(m_turnEnds.back());
    m_turnEnds.pop_back();
    // A scribe who is behind has not written that turn yet.
    if (m_plies.size() > m_turnEnds.size()) {
        removePly();
    }
    ruleOnFlag(turn());
    return {};
}

Game::Verdict Game::claim() {
    if (!canClaim()) {
        return refuse(Refusal::NoFlagDown);
    }
    if (m_clock.isFlagDown(Side::Black) && m_clock.isFlagDown(Side::White)) {
        const int discs = squareCount - m_setup.rules.forfeitDiscs;
        finish({Winner::Neither, Reason::Time, Discs{discs, discs}});
    } else {
        lose(m_clock.isFlagDown(Side::Black) ? Side::Black : Side::White, Reason::Time);
    }
    return {};
}

Game::Verdict Game::count(Discs discs) {
    if (!fitsOnBoard(discs)) {
        return refuse(Refusal::ImpossibleDiscs);
    }
    finishOnBoard(discs);
    return {};
}

Game::Verdict Game::setScore(Winner winner, Discs discs) {
    if (!fitsOnBoard(discs)) {
        return refuse(Refusal::ImpossibleDiscs);
    }
    finish({winner, Reason::Arbiter, discs});
    return {};
}

void Game::ruleFoul(const LogEvent& foul) {
    if (foul.sanction == Sanction::Time) {
        adjust(foul.side, -foul.amount.value_or(m_setup.rules.foulTime));
    } else if (foul.sanction == Sanction::Loss) {
        lose(foul.side, Reason::Foul);
    }
}

void Game::adjust(Side side, Millis change) {
    m_clock.adjust(side, change);
    ruleOnFlag(side);
}

void Game::addPly(std::optional<Square> square) {
    m_plies.push_back({m_position, square});
    m_position = square ? m_position.afterMove(*square) : m_position.afterPass();
}

void Game::removePly() {
    m_position = m_plies.back().before;
    m_plies.pop_back();
}

void Game::ruleOnFlag(Side side) {
    const RuleSet& rules = m_setup.rules;
    if (!m_clock.isFlagDown(side) || rules.flag == FlagRule::Claimed) {
        return;
    }
    if (rules.flag == FlagRule::Immediate || m_lostOnTime) {
        lose(side, Reason::Time);
        return;
    }
    m_lostOnTime = side;
    m_phase = Phase::Paused;
    for (const Side each : bothSides) {
        m_clock.adjust(each, rules.playOnTime);
    }
}

void Game::lose(Side loser, Reason reason) {
    const bool hasAlreadyWon = m_lostOnTime == opposite(loser);
    finish(hasAlreadyWon ? winWith(loser, Reason::Time, narrowestWin) : m_setup.rules.lossBy(loser, reason));
}

void Game::finishOnBoard(Discs discs) {
    const auto scoredFor = [&](Side winner, Reason reason, int atLeast) {
        return winWith(winner, reason, std::max(atLeast, withEmptySquares(discs)[winner]));
    };
    if (const auto winner = m_result && canPlayOut() ? m_result->winningSide() : std::nullopt) {
        finish(scoredFor(*winner, m_result->reason, narrowestWin), discs);
    } else if (m_lostOnTime) {
        finish(scoredFor(opposite(*m_lostOnTime), Reason::Time, narrowestWin), discs);
    } else {
        finish(resultOfCount(discs, m_setup.drawWinner), discs);
    }
}

void Game::finish(const GameResult& result, std::optional<Discs> boardCount) {
    m_phase = Phase::Finished;
    m_result = result;
    m_boardCount = boardCount;
    m_confirmed = {};
}

Transcript Game::transcript() const {
    Transcript transcript = m_setup.opening;
    for (const Ply& ply : m_plies) {
        if (ply.square) {
            transcript.moves.push_back(*ply.square);
        }
    }
    return transcript;
}

bool Game::canClaim() const {
    return isInPlay() && (m_clock.isFlagDown(Side::Black) || m_clock.isFlagDown(Side::White));
}

bool Game::canPlayOut() const {
    if (!m_setup.rules.playOut || !m_result || !m_result->winningSide()) {
        return false;
    }
    const Reason reason = m_result->reason;
    return reason == Reason::Time || reason == Reason::Resignation || reason == Reason::Foul;
}

bool Game::canRecount() const {
    return m_boardCount && m_setup.mode != PlayMode::Board && !canPlayOut() && !isConfirmed();
}

bool Game::awaitsConfirmation(Side side) const {
    if (!m_result || m_confirmed[side]) {
        return false;
    }
    return m_result->reason != Reason::NoShow || m_result->winner == winnerFor(side);
}

bool Game::isConfirmed() const {
    return m_result && !awaitsConfirmation(Side::Black) && !awaitsConfirmation(Side::White);
}

FoldedLog fold(const GameLog& log) {
    FoldedLog folded{Game(log.setup), {}};
    for (std::size_t index = 0; index < log.events.size(); ++index) {
        if (!folded.game.apply(log.events[index])) {
            folded.refused.push_back(index);
        }
    }
    folded.game.advanceTo(log.until);
    return folded;
}

} // namespace outflank
