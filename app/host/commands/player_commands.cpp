#include "app/host/commands/player_commands.h"

#include "app/host/commands/finals_commands.h"
#include "app/host/result_text.h"
#include "app/people/countries.h"
#include "app/people/merged_details.h"
#include "app/people/registered_players.h"
#include "app/text/grade_text.h"
#include "app/text/wording.h"
#include "core/formats/stage_format.h"
#include "core/formats/teams/team_matches.h"

#include <map>

namespace outflank {
namespace {

constexpr qsizetype longestName = 200;

/// Runs `change` on the player, if another process has not removed them meanwhile.
Outcome withPlayer(Division& division, PlayerKey key, const std::function<Outcome(Player&, const QString&)>& change) {
    if (division.findPlayer(key) == nullptr) {
        return refuse(refused::playerGone);
    }
    return change(division.player(key), PlayerNames(division)(key));
}

Checked<void> checkPerson(const Division& division, const Person& person,
                          std::optional<PlayerKey> self = std::nullopt) {
    const QString name = toText(person.name).trimmed();
    if (name.isEmpty() && person.number == 0) {
        return refuse(refused::playerNeedsName);
    }
    if (name.size() > longestName) {
        return refuse(refused::nameTooLong, longestName);
    }
    if (const Player* holder = division.findByNumber(person.number); holder != nullptr && holder->key != self) {
        return refuse(refused::numberTaken, person.number, PlayerNames(division)(holder->key));
    }
    if (!self && division.players.size() >= maxPlayers) {
        return refuse(refused::tooManyPlayers, maxPlayers);
    }
    return {};
}

Checked<void> checkFieldIsOpen(const Division& division) {
    if (!division.format().takesLateEntries() && !division.rounds.empty()) {
        return refuse(refused::fieldIsFixed);
    }
    return {};
}

QString details(const Person& person) {
    const QString spelling = toText(person.familyName + ' ' + person.givenName).trimmed();
    QStringList parts{toText(person.number),
                      toText(person.name),
                      toText(person.country),
                      toText(person.club),
                      toText(person.town),
                      toText(person.team),
                      toText(person.gender),
                      toText(person.rating),
                      toText(person.birthYear),
                      toText(person.tags),
                      GradeText::of(person.grade),
                      toText(person.details->reading),
                      toText(person.details->contact),
                      toText(person.details->note),
                      person.isMember ? PlayerCommands::tr("member") : QString()};
    for (const auto& [heading, text] : person.details->fields) {
        parts.append(formatText(PlayerCommands::tr("%1: %2"), heading, text));
    }
    parts += {spelling == toText(person.name) ? QString() : spelling,
              person.isNew ? PlayerCommands::tr("new to the federation") : QString()};
    parts.removeAll(QString());
    return parts.join(PlayerCommands::tr(", "));
}

/// Someone whom the federation does not know yet is taken to be of the host's country.
Person asNewcomer(Person person, const Division& division) {
    if (person.country.empty() && !person.hasFederationNumber()) {
        person.country = Countries::codeOf(division.settings.country);
    }
    return Countries::withStandard(std::move(person));
}

} // namespace

Checked<void> PlayerCommands::checkRoomFor(const Division& division, const Person& person) {
    return checkFieldIsOpen(division).and_then([&] { return checkPerson(division, person); });
}

Outcome PlayerCommands::add(Division& division, const Person& person) {
    return checkRoomFor(division, person).map([&] {
        const PlayerKey key = division.addPlayer(asNewcomer(person, division), {.checkedIn = true});
        const bool lacksTeam = division.format().isForTeams() && teamOf(person, division.settings.teams).empty();
        return Change{"add-player",
                      formatText(lacksTeam ? tr("Added %1. To give them a team, choose Edit") : tr("Added %1"),
                                 PlayerNames(division)(key)),
                      {},
                      details(division.player(key).person)};
    });
}

Checked<std::vector<int>> PlayerCommands::addRows(Division& division, const EntryList& list, bool checkIn) {
    RegisteredPlayers registered(division, list);
    std::map<int, int> lineOfNumber;
    std::vector<int> added;
    for (const auto& [person, line, divisions] : list.entries) {
        const auto inRow = [&list, row = line](const auto& why) {
            return refuse(refused::importStopped, list.source, row, why);
        };
        if (person.number != 0 && !lineOfNumber.emplace(person.number, line).second) {
            return inRow(formatText(tr("Number %1 is also on line %2."), person.number, lineOfNumber[person.number]));
        }
        if (const auto key = registered.claim(person)) {
            Player& known = division.player(*key);
            known.person.number = person.number != 0 ? person.number : known.person.number;
            if (!division.settings.locked) {
                fillGradeAndPrivateDetails(known.person, person);
            }
            known.attendance.checkedIn |= checkIn && checkFieldIsOpen(division).has_value();
            continue;
        }
        if (const auto valid = checkRoomFor(division, person); !valid) {
            return inRow(valid.error());
        }
        division.addPlayer(asNewcomer(person, division), {.checkedIn = checkIn});
        added.push_back(line);
    }
    return added;
}

Outcome PlayerCommands::edit(Division& division, PlayerKey key, Person person) {
    return withPlayer(division, key, [&](Player& player, const QString& name) {
        return checkPerson(division, person, key).map([&] {
            if (person.number == 0) {
                person.number =
                    player.person.hasProvisionalNumber() ? player.person.number : division.nextProvisionalNumber();
            }
            person.paid = player.person.paid;
            const Person before = std::exchange(player.person, Countries::withStandard(person));
            return Change{.command = "edit-player",
                          .summary = formatText(tr("Changed the details of %1"), name),
                          .oldValue = details(before),
                          .newValue = details(player.person),
                          .allowedWhenLocked = before.publicPart() == player.person.publicPart()};
        });
    });
}

Outcome PlayerCommands::remove(Division& division, PlayerKey key) {
    return withPlayer(division, key, [&](const Player& player, const QString& name) -> Outcome {
        if (division.hasBeenPaired(key)) {
            return refuse(refused::pairedPlayerRemoved, name);
        }
        Change change{"remove-player", formatText(tr("Removed %1"), name), details(player.person)};
        std::erase_if(division.players, [&](const Player& each) { return each.key == key; });
        for (Player& other : division.players) {
            other.attendance.apartFrom.erase(key);
        }
        return change;
    });
}

Outcome PlayerCommands::setCheckedIn(Division& division, PlayerKey key, bool checkedIn) {
    return withPlayer(division, key, [&](Player& player, const QString& name) -> Outcome {
        if (!checkedIn && division.hasBeenPaired(key)) {
            return refuse(refused::pairedPlayerCheckedOut, name);
        }
        player.attendance.checkedIn = checkedIn;
        return checkFieldIsOpen(division).map([&] {
            return Change{"check-in", formatText(checkedIn ? tr("Checked in %1") : tr("%1 is not checked in"), name)};
        });
    });
}

Outcome PlayerCommands::setSkipping(Division& division, PlayerKey key, int round, bool skipping) {
    return withPlayer(division, key, [&](Player& player, const QString& name) -> Outcome {
        if (round < division.nextRound()) {
            return refuse(refused::publishedAlready, round);
        }
        if (round > division.settings.rounds.value_or(maxRounds)) {
            return refuse(refused::noSuchRound, round);
        }
        if (skipping) {
            player.attendance.skippedRounds.insert(round);
        } else {
            player.attendance.skippedRounds.erase(round);
        }
        return Change{"skip", formatText(skipping ? tr("%1 skips round %2") : tr("%1 plays round %2"), name, round)};
    });
}

Outcome PlayerCommands::withdraw(Division& division, PlayerKey key, std::optional<Reason> forfeit) {
    return withPlayer(division, key, [&](Player& player, const QString& name) -> Outcome {
        const int from = division.nextRound();
        if (player.attendance.hasWithdrawnBy(from)) {
            return refuse(refused::withdrawnAlready, name);
        }
        if (!division.hasRoundsToPair() && division.settings.finals.hasAny()) {
            return FinalsCommands::withdraw(division, key);
        }
        if (!division.hasRoundsToPair()) {
            // A withdrawal changes the opponents' quotients, which going home after the last game must not.
            return refuse(refused::noRoundToWithdrawFrom, name);
        }
        player.attendance.withdrawnFrom = from;
        Change change{"withdraw", formatText(tr("%1 withdraws from round %2 on"), name, from)};
        const Game* open = division.openGameOf(key);
        if (const auto place = open != nullptr ? division.findGame(open->id) : std::nullopt; place && forfeit) {
            Game& game = division.game(*place);
            const Side side = game.players.black == key ? Side::Black : Side::White;
            game.result = division.settings.stage(Stage::Main).rules.lossBy(side, *forfeit);
            change.newValue = ResultText(game, PlayerNames(division)(game)).brief(game.result);
            change.summary = formatText(tr("%1; table %2: %3"), change.summary, game.table, change.newValue);
        }
        return change;
    });
}

Outcome PlayerCommands::reinstate(Division& division, PlayerKey key) {
    return withPlayer(division, key, [&](Player& player, const QString& name) -> Outcome {
        if (const auto open = checkFieldIsOpen(division); !open && !division.hasBeenPaired(key)) {
            return refuse(open.error());
        }
        player.attendance.withdrawnFrom.reset();
        player.attendance.leftFinals.reset();
        player.attendance.hasMovedOn = false;
        return Change{"reinstate", formatText(tr("%1 is back in the event"), name)};
    });
}

Outcome PlayerCommands::setFixedTable(Division& division, PlayerKey key, std::optional<int> table) {
    return withPlayer(division, key, [&](Player& player, const QString& name) -> Outcome {
        if (table && division.elsewhere.heldTables.contains(*table)) {
            return refuse(refused::tableOfOtherDivision, *table);
        }
        player.attendance.fixedTable = table;
        return Change{"fixed-table", table ? formatText(tr("%1 plays at table %2"), name, *table)
                                           : formatText(tr("%1 plays at any table"), name)};
    });
}

Outcome PlayerCommands::setKeptApart(Division& division, PlayerKey key, PlayerKey other, bool apart) {
    return withPlayer(division, key, [&](Player& first, const QString& firstName) {
        return withPlayer(division, other, [&](Player& second, const QString& secondName) -> Outcome {
            if (key == other) {
                return refuse(refused::samePlayerTwice);
            }
            if (apart) {
                first.attendance.apartFrom.insert(other);
                second.attendance.apartFrom.insert(key);
            } else {
                first.attendance.apartFrom.erase(other);
                second.attendance.apartFrom.erase(key);
            }
            return Change{"keep-apart",
                          formatText(apart ? tr("%1 and %2 are kept apart where possible") : tr("%1 and %2 may meet"),
                                     firstName, secondName)};
        });
    });
}

void PlayerCommands::keepLeaversOut(Division& division) {
    for (Player& player : division.players) {
        if (Attendance& attendance = player.attendance; attendance.leftFinals && division.hasRoundsToPair()) {
            attendance.leftFinals.reset();
            attendance.withdrawnFrom = division.nextRound();
        }
    }
}

Checked<PlayerKey> PlayerCommands::findByNumber(const Division& division, int number) {
    if (const Player* player = division.findByNumber(number)) {
        return player->key;
    }
    return refuse(refused::noSuchNumber, number);
}

} // namespace outflank
