#include "app/table/setup_form.h"

#include "app/formats/opening_list.h"
#include "app/service/text.h"

#include <QRandomGenerator>

namespace outflank {
namespace {

constexpr auto openingsFile = "openings.txt";

Expected<Transcript> openingFor(int start) {
    if (start < SetupForm::drawnOpening) {
        return Transcript{static_cast<Start>(std::max(start, 0))};
    }
    if (!QFile::exists(Preferences::dataFile(openingsFile))) {
        return refuse(SetupForm::tr("Load a list of openings to draw from."));
    }
    return OpeningList::read(Preferences::dataFile(openingsFile)).map([](const std::vector<Moves>& openings) {
        return Transcript{Start::Standard,
                          openings[QRandomGenerator::global()->bounded(static_cast<int>(openings.size()))]};
    });
}

} // namespace

QString SetupForm::openingList() {
    return QFile::exists(Preferences::dataFile(openingsFile)) ? tr("A list is loaded.") : tr("No list is loaded.");
}

QString SetupForm::loadOpenings(const QUrl& file) {
    const auto kept = OpeningList::read(file.toLocalFile()).and_then([&](const auto&) {
        return Preferences::keepCopy(file.toLocalFile(), openingsFile);
    });
    emit changed();
    return kept ? QString() : kept.error();
}

void SetupForm::choosePreset(int preset) {
    const auto chosen = static_cast<Preset>(preset);
    m_rules.show({presetRules(chosen), presetTime(chosen)});
}

void SetupForm::show(const StoredGame& game) {
    const GameSetup& setup = game.log.setup;
    m_rules.show({setup.rules, setup.time.black});
    m_blackName = toText(game.names.black);
    m_whiteName = toText(game.names.white);
    m_whiteTime = setup.time.white == setup.time.black ? QString() : toText(setup.time.white.text());
    m_start = setup.opening.moves.empty() ? static_cast<int>(setup.opening.start) : drawnOpening;
    emit changed();
}

Expected<StoredGame> SetupForm::appliedTo(StoredGame game) {
    const auto stage = m_rules.read();
    if (!stage) {
        return refuse(stage.error());
    }
    const auto whiteTime = m_whiteTime.trimmed().isEmpty() ? stage->time : RulesForm::readTime(m_whiteTime);
    if (!whiteTime) {
        return refuse(whiteTime.error());
    }
    GameSetup& setup = game.log.setup;
    // The players may have set a drawn opening up already.
    const bool keepsDraw = m_start == drawnOpening && !setup.opening.moves.empty();
    const auto opening = keepsDraw ? setup.opening : openingFor(m_start);
    if (!opening) {
        return refuse(opening.error());
    }
    m_preferences.setValue("table/start", m_start);
    game.names = {m_blackName.simplified().toStdString(), m_whiteName.simplified().toStdString()};
    setup = {stage->rules,
             {stage->time, *whiteTime},
             setup.mode,
             *opening,
             stage->rules.drawRight ? setup.drawWinner : std::nullopt};
    return game;
}

Transcript SetupForm::usualOpening(const Preferences& preferences) {
    return openingFor(preferences.value("table/start").toInt()).value_or(Transcript{});
}

} // namespace outflank
