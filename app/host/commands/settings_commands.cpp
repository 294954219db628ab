#include "app/host/commands/settings_commands.h"

#include "app/host/commands/category_fields.h"
#include "app/host/commands/setting_fields.h"
#include "app/text/wording.h"

#include "app/text/format_advice.h"
#include "core/formats/knockout/finals.h"
#include "core/formats/stage_format.h"

#include <QDate>

namespace outflank {
namespace {

/// One line a setting, so that the journal can show just those that changed.
QStringList described(const Settings& settings) {
    const auto line = [](const QString& label, const auto& value) {
        return formatText(SettingsCommands::tr("%1: %2"), label, value);
    };
    const auto yesOrNo = [](bool on) { return on ? SettingsCommands::tr("yes") : SettingsCommands::tr("no"); };
    QStringList lines;
    for (const SettingField& field : SettingFields::all()) {
        if (field.key == matchTimeKeys[0] || field.key == matchTimeKeys[1]) {
            continue; // they are told with their stages
        }
        const QString shown = field.shown(settings);
        const QString value = shown.isEmpty() ? SettingsCommands::tr("not set") : shown;
        lines.append(line(field.label, field.isSwitch ? yesOrNo(value == "yes") : value));
    }
    for (int position = 0; const Category& category : settings.categories) {
        lines.append(formatText(SettingsCommands::tr("category %1: %2, prizes %3, %4"), ++position, category.name,
                                category.prizes, CategoryFields::conditions(category)));
    }
    for (const Stage stage : allStages) {
        const auto& [rules, time, start] = settings.stage(stage);
        const auto ofStage = [&](const QString& label, const auto& value) {
            lines.append(line(formatText(SettingsCommands::tr("%1 (%2)"), label, Wording::stage(stage)), value));
        };
        ofStage(SettingsCommands::tr("time"), time.text());
        ofStage(SettingsCommands::tr("start"), Wording::startChoice(start));
        ofStage(SettingsCommands::tr("rule set"), Wording::preset(rules.preset));
        ofStage(SettingsCommands::tr("flag"), Wording::flagRule(rules.flag));
        ofStage(SettingsCommands::tr("time to play on"), formatDuration(rules.playOnTime));
        ofStage(SettingsCommands::tr("discs for a forfeit"), rules.forfeitDiscs);
        ofStage(SettingsCommands::tr("discs for a no-show"), rules.noShowDiscs);
        ofStage(SettingsCommands::tr("time penalty"), formatDuration(rules.foulTime));
        ofStage(SettingsCommands::tr("play-out"), yesOrNo(rules.playOut));
        ofStage(SettingsCommands::tr("an illegal move loses"), yesOrNo(rules.illegalMoveLoses));
        ofStage(SettingsCommands::tr("right to win a draw"), yesOrNo(rules.drawRight));
    }
    return lines;
}

QString linesOnlyIn(QStringList lines, const QStringList& others) {
    lines.removeIf([&](const QString& line) { return others.contains(line); });
    return lines.join(SettingsCommands::tr("; "));
}

/// Fills in what the system implies.
Checked<void> completeFormat(Settings& settings) {
    const StageFormat& format = formatOf(settings);
    int& size = settings.finals.size;
    if (settings.groups > 0 && !format.hasGroups()) {
        return refuse(refused::groupsNeedRoundRobin);
    }
    if (const int implied = settings.impliedFinalists();
        format.hasGroups() && (implied == 1 || implied > maxFinalists)) {
        return refuse(refused::groupsSendWrongNumber, maxFinalists, implied);
    }
    if (format.hasGroups() && size != 0 && size != settings.impliedFinalists()) {
        return refuse(refused::finalsDifferFromGroups, settings.impliedFinalists(), size);
    }
    if (size == 1) {
        return refuse(refused::finalsOfOne, maxFinalists);
    }
    size = size == 0 ? settings.impliedFinalists() : size;
    settings.teams = format.isForTeams() && settings.teams == TeamBasis::None ? TeamBasis::Team : settings.teams;
    return {};
}

/// What round 1 has fixed.
Checked<void> checkFormatChange(const Division& division, const Settings& settings) {
    const StageFormat& from = division.format();
    const StageFormat& to = formatOf(settings);
    if (division.rounds.empty()) {
        return {};
    }
    if (!to.hasRounds()) {
        return refuse(refused::mainStageHasBegun);
    }
    if (from.teamPlay() != to.teamPlay()) {
        return refuse(refused::teamPlayFixed);
    }
    if (to.hasSchedule() && !from.hasSchedule()) {
        return refuse(refused::swissToRoundRobin);
    }
    if (to.hasSchedule() && settings.groups != division.settings.groups) {
        return refuse(refused::groupsFixed);
    }
    if (const int smallest = static_cast<int>(division.round(1).players().size()) / std::max(1, settings.groups);
        to.hasGroups() && settings.advance > smallest) {
        return refuse(refused::groupTooSmall, smallest);
    }
    if (to.isForTeams() && settings.boards != division.settings.boards) {
        return refuse(refused::boardsFixed);
    }
    return {};
}

/// The rounds of a round robin under way follow from its field and its number of cycles.
Checked<void> fitRoundsToSchedule(const Division& division, Settings& settings) {
    const bool setsRounds = settings.rounds != division.settings.rounds;
    if (division.rounds.empty() || !formatOf(settings).hasSchedule() ||
        (!setsRounds && settings.system == division.settings.system)) {
        return {};
    }
    const Division changed{.settings = settings, .players = division.players, .rounds = {division.round(1)}};
    const int length = changed.format().scheduleLength(changed);
    if (length > maxRounds) {
        return refuse(refused::formatDoesNotFit, FormatAdvice::roundRobinTooLong(changed));
    }
    if (length < division.publishedRounds()) {
        return refuse(refused::secondCycleHasBegun);
    }
    // As a Swiss these would lose their groups or their teams, so they are cut short as they are.
    if (const StageFormat& format = changed.format();
        setsRounds && settings.rounds && (format.hasGroups() || format.isForTeams())) {
        return *settings.rounds <= length ? Checked<void>() : refuse(refused::moreRoundsThanSchedule, length);
    }
    if (setsRounds && settings.rounds.value_or(length) != length) {
        return refuse(refused::roundsOfRoundRobin, length);
    }
    settings.rounds = length;
    return {};
}

} // namespace

Settings SettingsCommands::defaults(const QString& name) {
    Settings settings;
    settings.name = name.simplified().toStdString();
    settings.date = QDate::currentDate().toString(Qt::ISODate).toStdString();
    settings.seed = newSeed();
    return settings;
}

Checked<void> SettingsCommands::check(Settings& settings) {
    if (toText(settings.name).trimmed().isEmpty()) {
        return refuse(refused::eventNeedsName);
    }
    if (settings.rounds && (*settings.rounds < 1 || *settings.rounds > maxRounds)) {
        return refuse(refused::roundsOutOfRange, maxRounds, *settings.rounds);
    }
    if (!settings.date.empty() && !QDate::fromString(toText(settings.date), Qt::ISODate).isValid()) {
        return refuse(refused::notADate, settings.date);
    }
    if (auto fits = completeFormat(settings); !fits) {
        return fits;
    }
    if (settings.entry.minGrade && settings.entry.maxGrade && settings.entry.minGrade > settings.entry.maxGrade) {
        return refuse(refused::gradesCross);
    }
    if (std::ranges::count(settings.categories, std::string(), &Category::name) > 0) {
        return refuse(refused::categoryNeedsName);
    }
    return {};
}

Expected<Coefficient> SettingsCommands::readCoefficient(const QString& typed) {
    if (const auto coefficient = Coefficient::parse(QString(typed).remove(u' ').toStdString())) {
        return *coefficient;
    }
    return refuse(
        formatText(tr("“%1” is not a Brightwell coefficient. Give a number from 0 to 1000, or 64/rounds."), typed));
}

Outcome SettingsCommands::finish(Division& division) {
    if (!finalsOf(division).isDecided) {
        return refuse(refused::gamesRemain);
    }
    division.settings.locked = true;
    return Change{"finish", division.settings.divisionNumber == 0 ? tr("The event is finished and locked")
                                                                  : tr("Finished and locked")};
}

Outcome SettingsCommands::reopen(Division& division, const QString& reason) {
    if (reason.trimmed().isEmpty()) {
        return refuse(refused::reopeningNeedsReason);
    }
    division.settings.locked = false;
    return Change{.command = "reopen",
                  .summary = division.settings.divisionNumber == 0 ? tr("Reopened the event") : tr("Reopened"),
                  .reason = reason.simplified()};
}

Outcome SettingsCommands::change(Division& division, Settings settings) {
    const auto allowed = check(settings).and_then([&] { return checkFormatChange(division, settings); }).and_then([&] {
        return fitRoundsToSchedule(division, settings);
    });
    if (!allowed) {
        return refuse(allowed.error());
    }
    if (settings.rounds.value_or(0) < division.publishedRounds()) {
        return refuse(refused::fewerRoundsThanPlayed, division.publishedRounds());
    }

    if (division.hasImportedFinals() && settings.rounds != division.settings.rounds) {
        return refuse(refused::finalsEndMainStage);
    }
    if (settings.rounds && settings.rounds != division.settings.rounds) {
        // Whoever withdrew only from rounds that are no longer played has missed none, but is still gone.
        for (Player& player : division.players) {
            if (player.attendance.withdrawnFrom > *settings.rounds) {
                player.attendance.withdrawnFrom.reset();
                player.attendance.leftFinals = 0;
            }
        }
    }
    if (settings.groups != division.settings.groups && !division.format().isForTeams()) {
        std::ranges::for_each(division.players, [](Player& each) { each.attendance.groupSeat.reset(); });
    }
    const QStringList before = described(std::exchange(division.settings, settings));
    const QStringList after = described(settings);
    const QString changed = linesOnlyIn(after, before);
    const QString summary =
        changed.isEmpty() || changed.contains(u';')
            ? tr("Changed the settings")
            : formatText(tr("Changed a setting. %1"), changed.first(1).toUpper() + changed.sliced(1));
    return Change{"settings", summary, linesOnlyIn(before, after), changed};
}

Outcome SettingsCommands::amend(Division& division, const QString& key, const QString& typed) {
    Settings edited = division.settings;
    return SettingFields::set(edited, key, typed)
        .and_then([&] { return change(division, edited); })
        .map([](Change made) {
            made.allowedWhenLocked = true;
            return made;
        });
}

} // namespace outflank
