#include "app/host/commands/list_commands.h"

#include "app/host/commands/list_sorting.h"
#include "app/host/commands/player_commands.h"
#include "app/host/follow_ups.h"
#include "app/people/registered_players.h"
#include "app/views/division_text.h"

#include <algorithm>

#include <QSet>

namespace outflank {
namespace {

EntryList partOf(const EntryList& list, const std::vector<std::size_t>& rows) {
    EntryList part{.source = list.source};
    std::ranges::transform(rows, std::back_inserter(part.entries), [&](std::size_t row) { return list.entries[row]; });
    return part;
}

/// The sheet is imported again as sign-ups come in, and still has them where they first were.
void leaveOutMoved(const Event& event, DivisionId id, const EntryList& list, std::vector<std::size_t>& rows,
                   QStringList& notes) {
    Division known{.players = event.find(id)->players};
    std::map<PlayerKey, const Division*> movedTo;
    std::map<std::string, bool> leadsHere{{"", false}};
    const auto wasListedHere = [&](const std::string& name) {
        if (!leadsHere.contains(name)) {
            leadsHere[name] = ListSorting::divisionFor(event, toText(name)) == event.find(id);
        }
        return leadsHere[name];
    };
    for (const Division& other : event.divisions) {
        for (const Player& player : other.players) {
            if (other.id != id && wasListedHere(player.attendance.listedAs) && !player.attendance.hasMovedOn) {
                const Player* there = known.findByNumber(player.person.number);
                if (there == nullptr || there->attendance.hasMovedOn) {
                    movedTo[there != nullptr ? there->key : known.addPlayer(player.person, {})] = &other;
                }
            }
        }
    }
    if (movedTo.empty()) {
        return;
    }
    RegisteredPlayers registered(known, partOf(list, rows));
    std::erase_if(rows, [&](std::size_t row) {
        const auto key = registered.claim(list.entries[row].person);
        if (key && movedTo.contains(*key)) {
            notes.append(formatText(ListCommands::tr("%1 was moved to %2, and stays there."),
                                    known.player(*key).person.name, DivisionText::name(*movedTo[*key])));
        }
        return key && movedTo.contains(*key);
    });
}

/// A row with no number is a player of another division if the name agrees, and the year of birth or the club too.
void findElsewhere(const Event& event, DivisionId id, EntryList& list, const std::vector<std::size_t>& rows,
                   QStringList& notes) {
    for (const Division& other : event.divisions) {
        if (other.id == id || other.players.empty()) {
            continue;
        }
        RegisteredPlayers here(*event.find(id), {});
        RegisteredPlayers there(other, {});
        for (const std::size_t row : rows) {
            Person& person = list.entries[row].person;
            const bool isKnownWell = person.number == 0 && (person.birthYear || !person.club.empty());
            const auto key = isKnownWell && !here.claim(person) ? there.claim(person) : std::nullopt;
            const Person* known = key ? &other.player(*key).person : nullptr;
            if (known != nullptr && known->birthYear == person.birthYear &&
                (person.birthYear || !known->club.empty()) && event.find(id)->findByNumber(known->number) == nullptr) {
                person.number = known->number;
                notes.append(formatText(ListCommands::tr("%1 was taken for the player of that name in %2."),
                                        person.name, DivisionText::name(other)));
            }
        }
    }
}

/// Each entry remembers the name that it was listed under, and its row the number, so that it is the same person in the
/// row's other divisions.
void noteEntries(Division& division, ListSorting& sorting, const std::vector<std::size_t>& rows) {
    if (sorting.ids.empty() || division.settings.locked) {
        return;
    }
    RegisteredPlayers registered(division, partOf(sorting.list, rows));
    for (const std::size_t row : rows) {
        Entry& entry = sorting.list.entries[row];
        const auto key = registered.claim(entry.person);
        const auto name =
            std::ranges::find(entry.divisions, division.id, [&](const QString& each) { return sorting.ids[each]; });
        if (key && name != entry.divisions.end()) {
            entry.person.number = division.player(*key).person.number;
            std::string& listedAs = division.player(*key).attendance.listedAs;
            listedAs = listedAs.empty() ? name->toStdString() : listedAs;
        }
    }
}

/// A corrected club or year of birth makes a row look like a namesake's.
void noteNamesakes(const Division& division, std::size_t known, QStringList& notes) {
    QSet<QString> names;
    for (std::size_t index = 0; known < division.players.size() && known > 0 && index < division.players.size();
         ++index) {
        const QString name = toText(division.players[index].person.name);
        if (index < known) {
            names.insert(nameKey(name));
        } else if (names.contains(nameKey(name))) {
            notes.append(formatText(
                ListCommands::tr("%1 was added beside a player of that name, since their details differ."), name));
        }
    }
}

/// Counts rows, so that someone in two divisions is one.
Change summaryOfList(const EntryList& list, std::size_t added, const QString& where = {}) {
    QString summary = where.isEmpty()
                          ? formatText(ListCommands::tr("Added %1 from %2"), added, list.source)
                          : formatText(ListCommands::tr("Added %1 from %2 (%3)"), added, list.source, where);
    if (added < list.entries.size()) {
        summary = formatText(ListCommands::tr("%1; already registered: %2"), summary, list.entries.size() - added);
    }
    return {"add-players", summary};
}

} // namespace

Outcome ListCommands::add(Event& event, const EntryList& list, std::optional<DivisionId> usual, bool checkIn) {
    NewRows newRows;
    return addNoting(event, list, usual, checkIn, newRows);
}

Outcome ListCommands::addNoting(Event& event, const EntryList& list, std::optional<DivisionId> usual, bool checkIn,
                                NewRows& newRows) {
    auto sorting = ListSorting::of(event, list, usual);
    if (!sorting) {
        return refuse(sorting.error());
    }

    EntryList& numbered = sorting->list;
    QStringList& notes = sorting->notes;
    Change last{"add-players"};
    QStringList counts;

    for (auto& [id, rows] : sorting->rows) {

        const std::size_t earlier = event.find(id)->players.size();
        const Outcome added = FollowUps::runIn(event, id, [&, &part = rows](Division& division) {
            leaveOutMoved(event, division.id, numbered, part, notes);
            findElsewhere(event, division.id, numbered, part, notes);
            return PlayerCommands::addRows(division, partOf(numbered, part), checkIn)
                .map([&](const std::vector<int>& lines) {
                    for (const int line : lines) {
                        newRows[line].divisions.push_back(division.id);
                        newRows[line].isByGrade = sorting->linesByGrade.contains(line);
                    }
                    return summaryOfList(list, lines.size());
                });
        });
        if (!added) {
            return added;
        }
        last = *added;
        Division& division = *event.find(id);
        noteEntries(division, *sorting, rows);
        noteNamesakes(division, earlier, notes);
        counts.append(formatText(tr("%1: %2"), DivisionText::name(division), division.players.size() - earlier));
    }
    if (sorting->rows.size() > 1) {
        last = summaryOfList(list, newRows.size(), counts.join(tr(", ")));
    }
    last.notes = list.warnings + notes;
    return last;
}

int ListCommands::entriesIn(const Event& event) {
    std::size_t entries = 0;
    for (const Division& division : event.divisions) {
        entries += division.players.size();
    }
    return static_cast<int>(entries);
}

} // namespace outflank
