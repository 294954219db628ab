#include "core/game/table/table_game.h"

#include <algorithm>
#include <utility>

namespace outflank {

std::string TableGame::start() {
    if (game().lacksColours()) {
        return tr("First choose the colours.");
    }
    if (game().setup().rules.drawRight && !game().drawWinner()) {
        return tr("First choose who holds the right to win a draw.");
    }
    return submit({.action = Action::Start}) ? passIfForced() : std::string();
}

std::string TableGame::press(Side side) {
    if (game().phase() == Phase::Ready) {
        return side != game().turn() ? start() : std::string();
    }
    submit({.action = Action::Press, .side = side});
    return {};
}

std::string TableGame::play(Square square) {
    const Position position = game().position().afterForcedPass();
    if (isSecondTap(square)) {
        return {};
    }
    const auto fault = faultOf(position, square);
    const auto verdict = submit({.action = Action::Move, .side = position.toMove(), .square = square});
    if (!verdict && verdict.error() != Refusal::IllegalMove) {
        if (game().phase() == Phase::Finished && game().canTranscribe()) {
            return tr("That move was not pressed before the flag fell.");
        }
        return game().phase() == Phase::Ready ? tr("Start the clock first.") : std::string();
    }
    return fault ? filled(tr("Illegal move by %1: %2."), m_colours()[position.toMove()],
                          GameWords::moveFault(*fault, square.name()))
                 : passIfForced();
}

std::string TableGame::resume() {
    return submit({.action = Action::Resume}) ? passIfForced() : std::string();
}

void TableGame::answerHiddenDisc(std::size_t option) {
    if (const std::vector<DiscStep> options = game().hiddenDisc().options(); option < options.size()) {
        submit({.action = Action::HiddenDisc, .step = options[option]});
    }
}

bool TableGame::confirm(Side side) {
    return game().awaitsConfirmation(side) && submit({.action = Action::Confirm, .side = side}) && game().isConfirmed();
}

bool TableGame::obey(Order order, std::size_t eventsSeen) {
    if (order == Order::Pause) {
        return pauseFor(PauseCause::Director);
    }
    if (stored().log.events.size() != eventsSeen) {
        return false;
    }
    order == Order::Start ? start() : resume();
    return stored().log.events.size() > eventsSeen;
}

bool TableGame::recordProposal() {
    const auto event = std::exchange(m_proposal.event, std::nullopt);
    return event && submit(*event);
}

std::string TableGame::headline() const {
    const auto& result = game().result();
    return result ? GameWords::outcome(*result, names().players()) : std::string();
}

bool TableGame::isSecondTap(Square square) {
    constexpr Millis doubleTap{500};
    tick();
    const auto& events = stored().log.events;
    const auto lastMove = std::ranges::find(events.rbegin(), events.rend(), Action::Move, &LogEvent::action);
    return lastMove != events.rend() && lastMove->square == square && !game().position().isLegal(square) &&
           game().now() - lastMove->at < doubleTap;
}

std::string TableGame::passIfForced() {
    const PlayMode mode = game().setup().mode;
    if (mode == PlayMode::ClockOnly || !game().position().mustPass()) {
        return {};
    }
    const Side side = game().position().toMove();
    if (mode == PlayMode::Board) {
        submit({.action = Action::Pass, .side = side});
    }
    return filled(tr("%1 has no move and passes."), m_colours()[side]);
}

} // namespace outflank
