#include "app/ui/clock/setup_form.h"

#include "app/exchange/games/kept_openings.h"
#include "app/text/text.h"

namespace outflank {

void SetupForm::choosePreset(int preset) {
    const auto chosen = static_cast<Preset>(preset);
    m_rules.show({presetRules(chosen), presetTime(chosen), m_rules.start()});
}

void SetupForm::show() {
    const GameSetup& setup = m_live.game().setup();
    m_rules.show({setup.rules, setup.time.black, startChoiceOf(setup.opening)});
    const auto [black, white] = m_live.game().byColour(m_live.stored().names);
    m_blackName = toText(black);
    m_whiteName = toText(white);
    m_whiteTime = setup.time.white == setup.time.black ? QString() : toText(setup.time.white.text());
    emit changed();
}

QString SetupForm::apply() {
    const auto stage = m_live.game().phase() == Phase::Ready ? m_rules.read() : refuse(tr("The game has begun."));
    if (!stage) {
        return stage.error();
    }
    const auto whiteTime = m_whiteTime.trimmed().isEmpty() ? stage->time : RulesForm::readTime(m_whiteTime);
    if (!whiteTime) {
        return whiteTime.error();
    }
    StoredGame game = m_live.stored().nextAttempt();
    GameSetup& setup = game.log.setup;
    // An opening that the desk has drawn stays, and needs no list here.
    const auto opening =
        startChoiceOf(setup.opening) == stage->start ? setup.opening : KeptOpenings::openingFor(stage->start, game.id);
    if (!opening) {
        return opening.error();
    }
    game.names =
        m_live.game().byColour(PerSide{m_blackName.simplified().toStdString(), m_whiteName.simplified().toStdString()});
    if (setup.rules.drawRight && !stage->rules.drawRight) {
        setup.drawWinner.reset();
    }
    setup.rules = stage->rules;
    setup.time = {stage->time, *whiteTime};
    setup.opening = *opening;
    m_live.load(std::move(game));
    emit applied();
    return {};
}

} // namespace outflank
