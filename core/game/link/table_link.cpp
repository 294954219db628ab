#include "core/game/link/table_link.h"

namespace outflank {

void TableLink::greet() {
    m_verdict = {}; // this may be another desk
    send(message::Hello{device(), language()});
    const std::vector<GameId> ids = keptGames();
    for (const GameId id : std::span(ids).first(std::min(ids.size(), mostKeptGames))) {
        if (const StoredGame* game = findKept(id)) {
            sendLog(*game);
        }
    }
    beat();
    if (isCalling()) {
        send(message::Call{m_call});
    }
}

void TableLink::receive(const message::Any& message) {
    if (const auto* state = std::get_if<message::State>(&message)) {
        follow(*state);
    } else if (const auto* judged = std::get_if<message::Verdict>(&message)) {
        hear(*judged);
    } else if (const auto* command = std::get_if<message::Command>(&message)) {
        obey(*command);
    } else if (const auto* refused = std::get_if<message::Refused>(&message)) {
        m_refusal = refused->text;
        if (refused->forGood) {
            hangUp();
        }
    }
}

void TableLink::keepInTouch() {
    beat();
    moveOnIfFree();
}

void TableLink::reportGame() {
    sendLog(own());
    beat();
}

void TableLink::goToNextGame() {
    const message::Log offer = m_state.offer;
    m_live.submit({.action = Action::Pause});
    showTitle(m_state.title);
    if (const StoredGame* kept = findKept(offer.game);
        kept != nullptr && kept->hasBegun() && kept->attempt >= offer.serial) {
        m_live.load(*kept);
        return;
    }
    StoredGame game{
        .id = offer.game, .attempt = offer.serial, .names = offer.names, .log = offer.log, .device = device()};
    if (game.hasBegun()) {
        keepCopy(game);
    } else {
        GameSetup& setup = game.log.setup;
        setup.mode = usualMode();
        // The players have told this table, and the desk learns it only when the game begins.
        if (game.id == own().id && setup.rules.drawRight && !setup.coloursAtTable && !setup.drawWinner) {
            setup.drawWinner = own().log.setup.drawWinner;
        }
    }
    m_live.load(std::move(game));
}

void TableLink::callArbiter(int number) {
    m_call = number;
    send(message::Call{m_call});
}

void TableLink::setHidden(bool isHidden) {
    m_isHidden = isHidden;
    if (isHidden) {
        m_live.pauseFor(PauseCause::Hidden);
        moveOnIfFree();
    } else if (isJudged() && m_verdict.closed && !m_live.game().isConfirmed()) {
        m_live.restartIdleTime(); // the desk's result came while nobody could read it
    }
}

bool TableLink::isWaiting() const {
    return !own().hasBegun() &&
           (own().id == GameId::Unassigned || (m_state.table > 0 && m_state.offer.game != own().id));
}

std::string TableLink::trouble() const {
    return m_refusal.empty() && isJudged() && !isWaiting() ? m_verdict.trouble : m_refusal;
}

std::string TableLink::remark() const {
    if (isWaiting()) {
        return {};
    }
    std::string result;
    // The score sheet of a confirmed game has the verdict's own text.
    if (isJudged() && !m_verdict.result.empty() && !m_live.game().isConfirmed()) {
        result =
            filled(m_verdict.differs ? tr("The event has another result for this game: %1. Call the director.")
                                     : tr("The desk has recorded this game: %1. If that is wrong, call the director."),
                   m_verdict.result);
    }
    return joined({result, m_state.taken && m_state.notice != trouble() ? m_state.notice : std::string()}, " ");
}

std::string TableLink::delivery(const std::string& unsent) const {
    if (isVerdictCurrent() && !m_verdict.text.empty()) {
        return m_verdict.text;
    }
    return m_refusal.empty() ? unsent : tr("This device cannot send the result. Tell the director.");
}

bool TableLink::isVerdictCurrent() const {
    return isJudged() && m_verdict.serial == own().attempt && m_verdict.events == std::ssize(own().log.events);
}

void TableLink::sendLog(const StoredGame& game) {
    if (game.hasBegun()) {
        send(message::Log{game.id, game.attempt, game.names, game.log});
    }
}

void TableLink::beat() {
    send(
        message::Beat{own().id, own().attempt, static_cast<int>(own().log.events.size()), own().log.until, language()});
}

void TableLink::follow(const message::State& state) {
    const message::Log& offer = state.offer;
    const bool isNewOffer = offer != std::exchange(m_state, state).offer;
    m_refusal.clear();
    m_call = state.answered == m_call ? 0 : m_call;
    if (offer.game != GameId::Unassigned && offer.game == own().id) {
        showTitle(state.title);
        if (offer.serial > own().attempt || (isNewOffer && !own().hasBegun() && offer.serial == own().attempt)) {
            goToNextGame();
        }
    }
    moveOnIfFree();
}

void TableLink::hear(const message::Verdict& judged) {
    m_verdict = judged;
    if (isJudged() && own().id != GameId::Unassigned) {
        const GameId before = std::exchange(m_closedGame, judged.closed ? judged.game : GameId::Unassigned);
        // Once only: the result may have been typed for the wrong table, and then the players go on.
        const bool isNews = judged.closed && before != judged.game && !m_live.game().isConfirmed();
        if (isNews) {
            m_live.restartIdleTime();
        }
        if (isNews || (judged.closed && !judged.trouble.empty())) {
            m_live.submit({.action = Action::Pause});
        }
    }
    moveOnIfFree();
}

bool TableLink::mayLeaveGame() const {
    if (own().log.isBeforePlay()) {
        return true;
    }
    // Time to read the score sheet, and no new clock under a finger that was confirming.
    constexpr Millis grace{15'000};
    const GameState& game = m_live.game();
    return isVerdictCurrent() && !m_verdict.differs &&
           (game.isConfirmed() || (m_verdict.closed && game.phase() != Phase::Running)) &&
           m_live.idleFor().value_or(grace) >= grace;
}

bool TableLink::isDispensable() const {
    // The desk holds a log that it cannot take only while the link lasts.
    const bool isDelivered = isVerdictCurrent() && m_verdict.trouble.empty();
    return !own().hasBegun() || (isJudged() && (m_verdict.closed || isDelivered || hasNextGame()));
}

void TableLink::moveOnIfFree() {
    if (m_isHidden) {
        if (isDispensable()) {
            hangUp();
        }
    } else if (hasNextGame() && mayLeaveGame()) {
        goToNextGame();
    } else if (m_state.taken && own().hasBegun() && mayLeaveGame()) {
        m_live.load({});
    }
}

void TableLink::obey(const message::Command& command) {
    if (command.number != m_lastOrder.number) {
        const bool isMeant = command.order == Order::Pause || (command.game == own().id && !m_isHidden);
        m_lastOrder = {command.number, isMeant && m_live.obey(command.order, command.events)};
    }
    send(m_lastOrder);
}

} // namespace outflank
