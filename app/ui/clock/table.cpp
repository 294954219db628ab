#include "app/ui/clock/table.h"

#include "app/exchange/games/kept_openings.h"
#include "app/host/host.h"
#include "app/text/text.h"
#include "core/game/table/board_letters.h"

namespace outflank {

static_assert(Table::Finished == static_cast<int>(Phase::Finished) &&
              Table::Scribe == static_cast<int>(PlayMode::Scribe));

Table::Table(const TimeSource& time, std::shared_ptr<GameArchive> archive, Preferences& preferences, QString title,
             QObject* parent)
    : ViewModel(parent),
      m_preferences(preferences),
      m_title(std::move(title)),
      m_live(time, std::move(archive), [this] { return m_preferences.sideNames(); }, this) {
    connect(&m_live, &LiveGame::changed, this, [this] { setNotice({}); });
    connect(&m_live.archive(), &GameArchive::failureChanged, this, &Table::changed);
    connect(&preferences, &Preferences::changed, this, &Table::changed);
    connect(this, &Table::changed, &m_hiddenDisc, &HiddenDiscForm::changed);
    for (Seat* seat : {&m_black, &m_white}) {
        connect(this, &Table::changed, seat, &Seat::changed);
        connect(this, &Table::changed, seat, &Seat::ticked);
        connect(&m_live, &LiveGame::ticked, seat, &Seat::ticked);
    }
    connect(&m_live, &LiveGame::cued, this, [this](Cue cue) {
        if (m_preferences.sounds()) {
            m_sounds.play(cue);
        }
    });
}

PlayMode Table::usualMode() const {
    return fromName<PlayMode>(m_preferences.value("table/mode").toString().toStdString()).value_or(PlayMode::ClockOnly);
}

StoredGame Table::freshGame(GameId id, const PerSide<QString>& names, GameSetup setup) const {
    setup.mode = usualMode();
    return {.id = id, .names = {names.black.toStdString(), names.white.toStdString()}, .log = {setup}};
}

void Table::setTitle(const QString& title) {
    m_title = title;
    emit changed();
}

bool Table::showsBoard() const {
    return outflank::showsBoard(game());
}

QString Table::squares() const {
    return toText(squareLetters(game().position()));
}

int Table::lastMove() const {
    return lastSquare(game().transcript().moves);
}

QString Table::summary() const {
    return toText(m_live.words().summary(game(), m_title.toStdString()));
}

QString Table::pauseReason() const {
    return toText(joined({m_deliveryFailure.toStdString(), m_live.words().pauseReason(m_live)}, " "));
}

QString Table::explanation() const {
    return toText(m_live.words().ending(game()));
}

void Table::chooseMode(int mode) {
    const auto chosen = static_cast<PlayMode>(mode);
    m_preferences.setValue("table/mode", toText(nameOf(chosen)));
    m_live.changeSetup(chosen, game().setup().drawWinner);
}

void Table::chooseDrawWinner(int side) {
    m_live.changeSetup(game().setup().mode, bothSides.at(side));
}

void Table::start() {
    remark(m_live.start());
}

void Table::press(int side) {
    remark(m_live.press(bothSides.at(side)));
}

bool Table::pressKey(int nativeScanCode) {
    const bool isLeft = std::cmp_equal(nativeScanCode, scanCodes().leftShift);
    const bool isShift = isLeft || std::cmp_equal(nativeScanCode, scanCodes().rightShift);
    if (isShift) {
        press(isLeft != m_swapped ? 0 : 1);
    }
    return isShift;
}

/// A digit by its place in the top row, even where the layout wants Shift for it.
int Table::boardKey(int key, int nativeScanCode) {
    const std::optional<quint32> one = scanCodes().digitOne;
    const int pastOne = one ? nativeScanCode - static_cast<int>(*one) : -1;
    return pastOne >= 0 && pastOne < 9 ? Qt::Key_1 + pastOne : key;
}

void Table::play(int square) {
    remark(m_live.play({std::clamp(square, 0, squareCount - 1)}));
}

void Table::eraseMove() {
    m_live.submit({.action = Action::Erase});
}

void Table::pause() {
    m_live.submit({.action = Action::Pause});
}

void Table::resume() {
    remark(m_live.resume());
}

void Table::confirm(int side) {
    if (m_live.confirm(bothSides.at(side))) {
        emit deliveryRequested();
    }
}

void Table::setDeliveryFailure(const QString& why) {
    if (std::exchange(m_deliveryFailure, why) != why) {
        emit changed();
    }
}

void Table::startAgain() {
    if (isInEvent()) {
        m_live.startAgain();
        return;
    }
    StoredGame again = m_live.stored();
    again.id = newGameId();
    again.log = {again.log.setup};
    Transcript& opening = again.log.setup.opening;
    opening = KeptOpenings::openingFor(startChoiceOf(opening), again.id).value_or(opening);
    again.log.setup.drawWinner.reset();
    m_live.load(std::move(again));
}

void Table::remark(const std::string& notice) {
    if (!notice.empty()) {
        setNotice(toText(notice));
    }
}

void Table::setNotice(const QString& notice) {
    m_notice = notice;
    emit changed();
}

} // namespace outflank
