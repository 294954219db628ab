#include "app/text/format_advice.h"

#include "app/text/text.h"
#include "app/text/wording.h"
#include "core/formats/pair_round.h"
#include "core/formats/teams/team_matches.h"

namespace outflank {

namespace {

QString rematchWarning(const Division& division) {
    const StageFormat& format = division.format();
    const int field = format.competitors(division);
    const int rounds = division.plannedRounds();
    const RematchRisk risk = rematchRisk(field, rounds);
    if (risk == RematchRisk::None || format.meetings() > 1 || format.hasSchedule()) {
        return {};
    }
    const bool isCertain = risk == RematchRisk::Certain;
    const QString forPlayers = isCertain ? FormatAdvice::tr("%1 rounds for %2 players will force rematches.")
                                         : FormatAdvice::tr("%1 rounds for %2 players may force a rematch.");
    const QString forTeams = isCertain ? FormatAdvice::tr("%1 rounds for %2 teams will force rematches.")
                                       : FormatAdvice::tr("%1 rounds for %2 teams may force a rematch.");
    return formatText(format.isForTeams() ? forTeams : forPlayers, rounds, field);
}

/// A misspelt name makes a team of one, and with it matches of one board.
QString smallTeamWarning(const Division& division) {
    if (!division.format().isForTeams() || !division.rounds.empty() || division.settings.boards) {
        return {};
    }
    const Teams teams(division);
    const auto size = [](const Team& each) { return each.squad.size(); };
    const auto [smallest, largest] = std::ranges::minmax_element(teams.all(), {}, size);
    return teams.all().empty() || 2 * size(*smallest) > size(*largest)
               ? QString()
               : formatText(FormatAdvice::tr("%1 has only %2 checked in, so every match has that many boards. If the "
                                             "name is misspelt, correct it under Players."),
                            smallest->name, size(*smallest));
}

} // namespace

QString FormatAdvice::of(const Division& division) {
    const int field = division.fieldSize();
    if (QString why = fault(division); !why.isEmpty() && division.expectedIn(1).size() >= 2) {
        return why;
    }
    if (!division.format().hasRounds() && field > division.settings.finals.size) {
        return formatText(tr("Only the top %1 of the %2 players are in the bracket."), division.settings.finals.size,
                          field);
    }
    QStringList advice{smallTeamWarning(division), roundRobinLengthened(division), rematchWarning(division)};
    if (const auto better = division.rounds.empty() ? division.format().betterSystem(division) : std::nullopt) {
        advice.append(formatText(tr("Suggested for %1 players: %2."), field, Wording::system(*better)));
    }
    return field > 2 ? joinedTexts(advice, " ") : QString();
}

QString FormatAdvice::fault(const Division& division) {
    const auto found = formatFault(division);
    if (!found) {
        return {};
    }
    const Settings& settings = division.settings;
    const auto& [kind, count, name] = *found;
    switch (kind) {
    case FormatFault::Kind::TooManyForKnockout:
        return formatText(tr("A knockout takes at most %1 players, and %2 are checked in. Split them into divisions, "
                             "or play groups first."),
                          maxFinalists, count);
    case FormatFault::Kind::TooFewForGroups:
        return formatText(
            tr("%1 players cannot fill %2 groups. Check more in, or lower the groups to %3 or fewer in Settings."),
            count, settings.groups, std::max(1, count / 2));
    case FormatFault::Kind::GroupTooSmall:
        return formatText(tr("%1 are to go on from each group, but the smallest has only %2 players. Let fewer go on, "
                             "or have fewer groups, in Settings."),
                          settings.advance, count / settings.groups);
    case FormatFault::Kind::PlayerWithoutTeam:
        return formatText(
            tr("%1 is in no team. Give them one under Players, or choose in Settings what the teams go by."), name);
    case FormatFault::Kind::TooFewTeams:
        return tr("Team matches need at least two teams. Check in the players of another team.");
    case FormatFault::Kind::MoreThanTwoTeams:
        return formatText(tr("All against all is for two teams, and there are %1. Correct the players’ teams, or "
                             "choose a team league in Settings."),
                          count);
    case FormatFault::Kind::TeamTooSmall:
        break;
    }
    return formatText(tr("There are %1 boards, but %2 has only %3 checked in. Check in more of its players, or lower "
                         "the boards in Settings."),
                      settings.boards, name, count);
}

QString FormatAdvice::roundRobinTooLong(const Division& division) {
    return formatText(tr("This round robin would take %1 rounds, and an event has at most %2. Choose a Swiss."),
                      division.format().scheduleLength(division), maxRounds);
}

QString FormatAdvice::roundRobinLengthened(const Division& division) {
    const int planned = division.plannedRounds();
    if (!division.rounds.empty() || !division.format().hasSchedule() ||
        division.settings.rounds.value_or(planned) >= planned) {
        return {};
    }
    if (division.format().isForTeams() || division.format().hasGroups()) {
        return formatText(tr("The schedule takes %1 rounds, so the event has that many, not %2."), planned,
                          division.settings.rounds);
    }
    return formatText(tr("A round robin of %1 players takes %2 rounds, so the event has that many, not %3."),
                      division.fieldSize(), planned, division.settings.rounds);
}

} // namespace outflank
