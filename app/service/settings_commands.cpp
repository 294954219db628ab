#include "app/service/settings_commands.h"

#include "app/service/event_session.h"
#include "app/service/text.h"
#include "app/service/wording.h"

#include <QDate>

namespace outflank {
namespace {

/// One line a setting, so that the journal can show just those that changed.
QStringList described(const Settings& settings) {
    const auto line = [](const QString& label, const auto& value) {
        return phrase(QStringLiteral("%1: %2"), label, value);
    };
    QStringList tieBreaks;
    for (const TieBreak tieBreak : settings.tieBreaks) {
        tieBreaks.append(toText(nameOf(tieBreak)));
    }
    QStringList lines{
        line(SettingsCommands::tr("name"), settings.name),
        line(SettingsCommands::tr("date"), settings.date),
        line(SettingsCommands::tr("rounds"),
             settings.rounds ? toText(*settings.rounds) : SettingsCommands::tr("as suggested")),
        line(SettingsCommands::tr("system"), Wording::system(settings.system)),
        line(SettingsCommands::tr("tie-breaks"), tieBreaks.join(u' ')),
        line(SettingsCommands::tr("Brightwell C"), settings.brightwell.text()),
        line(SettingsCommands::tr("discs for a bye"), settings.byeDiscs),
    };
    for (const Stage stage : allStages) {
        const auto& [rules, time, start] = settings.stage(stage);
        const auto ofStage = [&](const QString& label, const auto& value) {
            lines.append(line(phrase(QStringLiteral("%1 (%2)"), label, nameOf(stage)), value));
        };
        const auto yesOrNo = [](bool on) { return on ? SettingsCommands::tr("yes") : SettingsCommands::tr("no"); };
        ofStage(SettingsCommands::tr("time"), time.text());
        ofStage(SettingsCommands::tr("start"), nameOf(start));
        ofStage(SettingsCommands::tr("rule set"), Wording::preset(rules.preset));
        ofStage(SettingsCommands::tr("flag"), nameOf(rules.flag));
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
    return lines.join(QStringLiteral("; "));
}

} // namespace

Settings SettingsCommands::defaults(const QString& name) {
    Settings settings;
    settings.name = name.simplified().toStdString();
    settings.date = QDate::currentDate().toString(Qt::ISODate).toStdString();
    settings.seed = newSeed();
    return settings;
}

Expected<void> SettingsCommands::check(const Settings& settings) {
    if (toText(settings.name).trimmed().isEmpty()) {
        return refuse(tr("An event needs a name."));
    }
    if (settings.rounds && (*settings.rounds < 1 || *settings.rounds > maxRounds)) {
        return refuse(phrase(tr("An event has 1 to %1 rounds, not %2."), maxRounds, *settings.rounds));
    }
    if (!settings.date.empty() && !QDate::fromString(toText(settings.date), Qt::ISODate).isValid()) {
        return refuse(phrase(tr("“%1” is not a date. Write year-month-day, such as 2027-03-14."), settings.date));
    }
    if (settings.byeDiscs < 0 || settings.byeDiscs > squareCount) {
        return refuse(tr("A bye scores 0 to 64 discs."));
    }
    return {};
}

Expected<Coefficient> SettingsCommands::readCoefficient(const QString& typed) {
    if (const auto coefficient = Coefficient::parse(QString(typed).remove(u' ').toStdString())) {
        return *coefficient;
    }
    return refuse(
        phrase(tr("“%1” is not a Brightwell coefficient. Give a number from 0 to 1000, or 64/rounds."), typed));
}

Outcome SettingsCommands::change(Event& event, const Settings& settings) {
    if (const auto valid = check(settings); !valid) {
        return refuse(valid.error());
    }
    if (settings.rounds.value_or(0) < event.publishedRounds()) {
        return refuse(
            phrase(tr("Round %1 is published, so the event has at least that many."), event.publishedRounds()));
    }
    if (!event.rounds.empty() && isRoundRobin(settings.system) && !isRoundRobin(event.settings.system)) {
        return refuse(tr("A Swiss cannot become a round robin once round 1 is published."));
    }
    if (settings.rounds && settings.rounds != event.settings.rounds) {
        // Whoever withdrew only from rounds that are no longer played has missed nothing.
        for (Player& player : event.players) {
            if (!player.attendance.hasWithdrawnBy(*settings.rounds)) {
                player.attendance.withdrawnFrom.reset();
            }
        }
    }
    const QStringList before = described(std::exchange(event.settings, settings));
    const QStringList after = described(settings);
    const QString changed = linesOnlyIn(after, before);
    return Change{"settings", changed.contains(u';') ? tr("Changed the settings") : phrase(tr("Changed %1"), changed),
                  linesOnlyIn(before, after), changed};
}

} // namespace outflank
