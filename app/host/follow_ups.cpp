#include "app/host/follow_ups.h"

#include "app/host/commands/finals_commands.h"
#include "app/host/commands/group_commands.h"
#include "app/host/commands/initials_commands.h"
#include "app/host/commands/player_commands.h"
#include "app/host/commands/round_commands.h"
#include "app/host/commands/team_commands.h"
#include "app/host/inbox.h"
#include "app/host/shared_people.h"
#include "app/views/division_text.h"
#include "core/event/table_plan.h"

#include <QScopeGuard>

#include <algorithm>

namespace outflank {
namespace {

auto withElsewhere(const Event& event, Division& division, const auto& work) {
    division.elsewhere = event.hasSeveralDivisions() ? TablePlan(event).elsewhere(division)
                                                     : Elsewhere{division.settings.firstTable.value_or(1)};
    const auto clear = qScopeGuard([&] { division.elsewhere = {}; });
    return work(division);
}

/// A command changes the event's settings in the division that it works on.
EventSettings latestEventSettings(const Event& event, const Event& before) {
    const auto changed = std::ranges::find_if(event.divisions, [&](const Division& each) {
        return before.find(each.id) != nullptr && static_cast<const EventSettings&>(each.settings) != before.settings();
    });
    return changed == event.divisions.end() ? before.settings() : changed->settings;
}

bool buildsOnResults(const Division& division, const Division& before) {
    return division.rounds.size() > before.rounds.size() || (division.draft && !before.draft) ||
           (division.settings.locked && !before.settings.locked) ||
           (!division.finals.empty() && division.rounds == before.rounds &&
            division.places().size() > before.places().size());
}

Checked<void> checkLock(const Division& division, const Event& before, const Change& change) {
    const Division* former = before.find(division.id);
    if (former != nullptr && former->settings.locked && division.settings.locked && !change.allowedWhenLocked &&
        *former != division) {
        return before.hasSeveralDivisions() ? refuse(refused::divisionLocked, DivisionText::name(*former))
                                            : refuse(refused::eventLocked);
    }
    return {};
}

Checked<void> checkNames(const Event& event) {
    for (const Division& division : event.divisions) {
        if (division.settings.divisionName.empty() && &division != &event.divisions.front()) {
            return refuse(refused::divisionNeedsName);
        }
        if (constexpr int longest = 60; DivisionText::name(division).size() > longest) {
            return refuse(refused::divisionNameTooLong, longest);
        }
        if (DivisionText::find(event, DivisionText::name(division)) != &division) {
            return refuse(refused::divisionNameTaken, DivisionText::name(division));
        }
    }
    return {};
}

/// Run after the command, because whether a finished division's tables are free depends on the setting itself.
Checked<void> checkFirstTables(const Event& event, const Event& before, Change& change) {
    for (const Division& division : event.divisions) {
        const Division* former = before.find(division.id);
        const auto first = division.settings.firstTable;
        if (!first || (former != nullptr && former->settings.firstTable == first) || !event.hasSeveralDivisions()) {
            continue;
        }
        const auto isRival = [&](const Division& other) {
            return &other != &division && !other.settings.locked && other.settings.firstTable == first;
        };
        const Elsewhere taken = TablePlan(event).elsewhere(division);
        if (std::ranges::any_of(event.divisions, isRival) || taken.heldTables.contains(*first)) {
            return refuse(refused::tableOfOtherDivision, *first);
        }
        if (const int start = taken.freeTableFrom(*first); start != *first) {
            change.notes.append(formatText(FollowUps::tr("Another division needs table %1, so %2 begins at table %3."),
                                           *first, DivisionText::name(division), start));
        }
    }
    return {};
}

/// For a round that has just been paired: those in it who are still at a table of another division.
QStringList doubleBookingsIn(const Division& division, const Division& before, const Event& event) {
    const bool isDrafted = division.draft && !before.draft;
    if (!event.hasSeveralDivisions() || (!isDrafted && division.rounds.size() <= before.rounds.size())) {
        return {};
    }
    std::set<int> seated;
    for (const Game& game : isDrafted ? division.draft->games : division.rounds.back().games) {
        seated.insert(
            {division.player(game.players.black).person.number, division.player(game.players.white).person.number});
    }
    QStringList notes;
    for (const Division& other : event.divisions) {
        for (const GamePlace place : &other != &division ? other.places() : std::vector<GamePlace>()) {
            for (const Side side : bothSides) {
                const Game& game = other.game(place);
                if (const Person& person = other.player(game.players[side]).person;
                    !game.result && seated.contains(person.number)) {
                    notes.append(formatText(FollowUps::tr("%1 is still playing in %2, at table %3."), person.name,
                                            DivisionText::name(other), game.table));
                }
            }
        }
    }
    return notes;
}

Checked<void> keepDivisionsCurrent(Event& event, const Event& before, Change& change) {
    for (Division& each : event.divisions) {
        const Division* former = before.find(each.id);
        if (former == nullptr || *former == each) {
            continue;
        }
        auto kept = withElsewhere(event, each, [&](Division& division) {
            if (auto stay = TeamCommands::checkTeamsStay(division, *former); !stay) {
                return stay;
            }
            PlayerCommands::keepLeaversOut(division);
            RoundCommands::keepDraftCurrent(division, *former, change);
            return FinalsCommands::keepCurrent(division, *former, change);
        });
        if (!kept) {
            return refuse(kept.error().in(each));
        }
        if (const QStringList notes = doubleBookingsIn(each, *former, event); !notes.isEmpty()) {
            change.summary = formatText(FollowUps::tr("%1. Players who are still in a game of another division: %2"),
                                        change.summary, notes.size());
            change.notes += notes;
        }
    }
    return {};
}

} // namespace

Checked<void> FollowUps::checkConflicts(const Event& event, const Event& before) {
    for (const Division& former : before.divisions) {
        if (const Division* division = event.find(former.id);
            division != nullptr && buildsOnResults(*division, former)) {
            if (auto settled = Inbox::requireNoConflict(before, former); !settled) {
                return settled;
            }
        }
    }
    return {};
}

Outcome FollowUps::runIn(Event& event, DivisionId id, const DivisionCommand& command) {
    Division* division = event.find(id);
    if (division == nullptr) {
        return refuse(refused::divisionGone);
    }
    const EventSettings shared = division->settings;
    return withElsewhere(event, *division, command).map([&](Change change) {
        if (event.hasSeveralDivisions() && static_cast<const EventSettings&>(division->settings) == shared) {
            change.summary = formatText(tr("%1: %2"), DivisionText::name(*division), change.summary);
        }
        return change;
    });
}

Outcome FollowUps::carryOut(const Command& command, Event& event, const Event& before) {
    Outcome change = command(event);
    if (!change || event == before) {
        return change;
    }
    Checked<void> allowed =
        SharedPeople::keepInStep(event, before).and_then([&] { return checkNames(event); }).and_then([&] {
            return checkFirstTables(event, before, *change);
        });
    for (const Division& division : event.divisions) {
        allowed = allowed.and_then([&] { return checkLock(division, before, *change); });
    }
    return allowed.and_then([&] { return checkConflicts(event, before); })
        .and_then([&] {
            event.share(latestEventSettings(event, before));
            Inbox::completeGames(event);
            GroupCommands::keepCarriedCurrent(event, before, *change);
            return keepDivisionsCurrent(event, before, *change);
        })
        .map([&] {
            assignGameIds(event);
            Inbox::keepCurrent(event);
            InitialsCommands::keepHidden(event, before);
            event.access.followPeople(event.divisions, before.divisions);
            return *change;
        });
}

} // namespace outflank
