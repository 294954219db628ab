#include "app/table/table.h"

#include "app/service/event_session.h"
#include "app/service/text.h"
#include "app/service/wording.h"
#include "app/table/board_view.h"
#include "app/table/ruling_text.h"

namespace outflank {

Table::Table(const TimeSource& time, std::shared_ptr<GameArchive> archive, Preferences& preferences, QString title,
             QObject* parent)
    : QObject(parent),
      m_preferences(preferences),
      m_title(std::move(title)),

      m_live(time, std::move(archive), this),
      m_black(Side::Black, m_live, preferences),
      m_white(Side::White, m_live, preferences),
      m_ruling(m_live, preferences) {
    connect(&m_live, &LiveGame::changed, this, [this] { setNotice({}); });
    connect(&m_live.archive(), &GameArchive::failureChanged, this, &Table::changed);
    connect(&preferences, &Preferences::changed, this, &Table::changed);
    connect(&m_live, &LiveGame::cued, this, [this](Cue cue) {
        if (m_preferences.sounds()) {
            m_sounds.play(cue);
        }
    });
}

StoredGame Table::freshGame(GameId id, const PerSide<QString>& names, const StageRules& stage) const {
    const auto mode = fromName<PlayMode>(m_preferences.value("table/mode").toString().toStdString());
    return {.id = id,
            .names = {names.black.toStdString(), names.white.toStdString()},
            .log = {{stage.rules,
                     {stage.time, stage.time},
                     mode.value_or(PlayMode::ClockOnly),
                     SetupForm::openingFor(stage.start, id).value_or(Transcript{})}}};
}

bool Table::showsBoard() const {
    return mode() != ClockOnly || (phase() == Ready && game().setup().opening != Transcript{});
}

QString Table::squares() const {
    return squareLetters(game().position());
}

int Table::lastMove() const {
    return lastSquare(game().transcript().moves);
}

int Table::drawWinner() const {
    const auto& side = game().setup().drawWinner;
    return side ? static_cast<int>(*side) : -1;
}

QString Table::summary() const {
    const GameSetup& setup = game().setup();
    QStringList parts{m_title, phrase(tr("%1 rules"), Wording::preset(setup.rules.preset))};
    if (!setup.opening.moves.empty()) {
        parts.append(phrase(tr("Opening %1"), formatMoves(setup.opening.moves)));
    } else if (setup.opening.start != Start::Standard) {
        parts.append(Wording::start(setup.opening.start));
    }
    if (setup.drawWinner) {
        parts.append(phrase(tr("%1 wins a draw"), m_preferences.sideNames()[*setup.drawWinner]));
    }
    if (mode() == Scribe && phase() != Ready) {
        const Position next = game().position().afterForcedPass();
        parts.prepend(next.isOver() ? tr("The transcript is complete")
                                    : phrase(tr("Scribe: move %1, %2"), game().transcript().moves.size() + 1,
                                             m_preferences.sideNames()[next.toMove()]));
    }
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

QString Table::pauseReason() const {
    const auto away = m_live.away();
    QStringList reasons{m_deliveryFailure, away ? RulingText::away(*away) : QString(),
                        RulingText(m_preferences.sideNames()).playOn(game())};
    reasons.removeAll(QString());
    return reasons.join(u' ');
}

QString Table::headline() const {
    const auto& result = game().result();
    return result ? Wording::outcome(*result, {m_black.name(), m_white.name()}) : QString();
}

QString Table::explanation() const {
    return RulingText(m_preferences.sideNames()).ending(game());
}

void Table::changeSetup(const std::function<void(GameSetup&)>& change) {
    if (phase() != Ready) {
        return;
    }
    StoredGame changed = m_live.stored();
    change(changed.log.setup);
    // A stored log keeps its set-up, so one that has events already goes on as a new attempt.
    changed.attempt += hasBegun() ? 1 : 0;
    m_live.load(std::move(changed));
}

void Table::chooseMode(int mode) {
    const auto chosen = static_cast<PlayMode>(mode);
    m_preferences.setValue("table/mode", toText(nameOf(chosen)));
    changeSetup([&](GameSetup& setup) { setup.mode = chosen; });
}

void Table::chooseDrawWinner(int side) {
    changeSetup([&](GameSetup& setup) { setup.drawWinner = bothSides.at(side); });
}

void Table::showSetup() {
    m_setup.show(m_live.stored());
}

QString Table::applySetup() {
    auto applied = phase() == Ready ? m_setup.appliedTo(m_live.stored()) : refuse(tr("The game has begun."));
    if (!applied) {
        return applied.error();
    }
    applied->attempt += hasBegun() ? 1 : 0;
    applied->log = {applied->log.setup};
    m_live.load(*std::move(applied));
    emit setupApplied();
    return {};
}

void Table::start() {
    if (needsDrawRight() && !game().setup().drawWinner) {
        setNotice(tr("First choose who holds the right to win a draw."));
    } else if (m_live.submit({.action = Action::Start})) {
        passIfForced();
    }
}

void Table::press(int side) {
    const Side presser = bothSides.at(side);
    if (phase() != Ready) {
        m_live.submit({.action = Action::Press, .side = presser});
    } else if (presser != game().turn()) {
        start();
    }
}

bool Table::pressKey(int nativeScanCode) {
    const auto key = shiftKeyOf(nativeScanCode);
    if (key) {
        press((key == ShiftKey::Left) != m_swapped ? 0 : 1);
    }
    return key.has_value();
}

void Table::play(int square) {
    const Position position = game().position().afterForcedPass();
    const Square target{std::clamp(square, 0, squareCount - 1)};
    if (isSecondTap(target)) {
        return;
    }
    const auto fault = faultOf(position, target);
    const auto verdict = m_live.submit({.action = Action::Move, .side = position.toMove(), .square = target});
    if (!verdict && verdict.error() != Refusal::IllegalMove) {
        setNotice(phase() == Ready ? tr("Start the clock first.") : QString());
    } else if (fault) {
        setNotice(phrase(tr("Illegal move by %1: %2."), m_preferences.sideNames()[position.toMove()],
                         Wording::moveFault(*fault, toText(target.name()))));
    } else {
        passIfForced();
    }
}

bool Table::isSecondTap(Square square) {
    constexpr Millis doubleTap{500};
    m_live.tick();
    const auto& events = m_live.stored().log.events;
    const auto lastMove = std::ranges::find(events.rbegin(), events.rend(), Action::Move, &LogEvent::action);
    return lastMove != events.rend() && lastMove->square == square && !game().position().isLegal(square) &&
           game().now() - lastMove->at < doubleTap;
}

void Table::passIfForced() {
    if (mode() == ClockOnly || !game().position().mustPass()) {
        return;
    }
    const Side side = game().position().toMove();
    if (mode() == Board) {
        m_live.submit({.action = Action::Pass, .side = side});
    }
    setNotice(phrase(tr("%1 has no move and passes."), m_preferences.sideNames()[side]));
}

void Table::eraseMove() {
    m_live.submit({.action = Action::Erase});
}

void Table::pause() {
    m_live.submit({.action = Action::Pause});
}

void Table::resume() {
    if (m_live.submit({.action = Action::Resume})) {
        passIfForced();
    }
}

void Table::confirm(int side) {
    const Side signer = bothSides.at(side);
    if (game().awaitsConfirmation(signer) && m_live.submit({.action = Action::Confirm, .side = signer}) &&
        isConfirmed()) {
        emit deliveryRequested();
    }
}

void Table::setDeliveryFailure(const QString& why) {
    if (std::exchange(m_deliveryFailure, why) != why) {
        emit changed();
    }
}

void Table::startAgain() {
    StoredGame again = m_live.stored();
    again.log = {again.log.setup};
    if (isInEvent()) {
        again.attempt += hasBegun() ? 1 : 0;
    } else {
        again.id = newGameId();
        Transcript& opening = again.log.setup.opening;
        opening = SetupForm::openingFor(startChoiceOf(opening), again.id).value_or(opening);
        again.log.setup.drawWinner.reset();
    }

    m_live.load(std::move(again));
}

void Table::setNotice(const QString& notice) {
    m_notice = notice;
    emit changed();
}

} // namespace outflank
