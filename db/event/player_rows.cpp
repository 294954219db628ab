#include "db/event/event_rows.h"
#include "db/event/person_columns.h"
#include "db/sqlite/query.h"

#include <algorithm>

namespace outflank {
namespace {

const std::string entryColumnNames =
    "team, checked_in, withdrawn_from, left_finals, fixed_table, papp_seat, listed_as, has_moved_on, group_seat, board";
const std::string carriedColumnNames = "carried_half_points, carried_discs, carried_difference";

auto entryColumns(auto& player) {
    auto& attendance = player.attendance;
    return std::tie(player.person.team, attendance.checkedIn, attendance.withdrawnFrom, attendance.leftFinals,
                    attendance.fixedTable, attendance.pappSeat, attendance.listedAs, attendance.hasMovedOn,
                    attendance.groupSeat, attendance.board);
}

auto carriedColumns(const std::optional<Carried>& carried) {
    const auto [halfPoints, discs, difference] = carried.value_or(Carried{});
    return std::tuple(onlyIf(carried.has_value(), halfPoints), discs, difference);
}

/// "(a, b) = (excluded.a, excluded.b)"
std::string fromExcluded(const std::string& columns) {
    std::string values = "excluded.";
    for (const char sign : columns) {
        values += sign == ' ' ? std::string(" excluded.") : std::string(1, sign);
    }
    return "(" + columns + ") = (" + values + ")";
}

const std::string eventPersonColumnNames = personColumnNames + ", note, paid";

auto eventPersonColumns(auto& person, auto& details) {
    return std::tuple_cat(personColumns(person, details), std::tie(details.note, person.paid));
}

bool hasSameRows(const Person& one, const Person& other) {
    return &one == &other || (one.details == other.details &&
                              eventPersonColumns(one, *SharedDetails()) == eventPersonColumns(other, *SharedDetails()));
}

std::map<int, std::vector<PrivateDetails::Field>> readPersonFields(SQLite::Database& database, DivisionId division) {
    std::map<int, std::vector<PrivateDetails::Field>> fields;
    Query rows(database, "SELECT person, heading, text FROM entry JOIN person_field USING (person) "
                         "WHERE division = ? ORDER BY person, position");
    for (rows.with(division); rows.next();) {
        const auto [number, heading, text] = rows.values<int, std::string, std::string>();
        fields[number].push_back({heading, text});
    }
    return fields;
}

std::map<int, const Person*> peopleOf(const Event& event) {
    std::map<int, const Person*> people;
    for (const Division& division : event.divisions) {
        for (const Player& player : division.players) {
            if (!hasSameRows(*people.try_emplace(player.person.number, &player.person).first->second, player.person)) {
                throw StoreError(StoreError::Kind::Damaged, "person " + std::to_string(player.person.number));
            }
        }
    }
    return people;
}

bool hasSameEntry(const Division& division, const Player& player) {
    const Player* same = division.findPlayer(player.key);
    return same != nullptr && same->person.number == player.person.number && same->person.team == player.person.team &&
           same->attendance == player.attendance;
}

} // namespace

PlayerKey knownPlayer(const Division& division, PlayerKey key) {
    requireIntact(division.findPlayer(key) != nullptr, "player");
    return key;
}

void readPlayers(SQLite::Database& database, Division& division) {
    auto fields = readPersonFields(database, division.id);
    Query players(database, "SELECT player, " + eventPersonColumnNames + ", " + entryColumnNames + ", " +
                                carriedColumnNames +
                                " FROM entry JOIN person ON number = person WHERE division = ? ORDER BY player");
    for (players.with(division.id); players.next();) {
        Player& player = division.players.emplace_back();
        std::optional<int> halfPoints;
        Carried carried;
        PrivateDetails details;
        players.read(player.key, eventPersonColumns(player.person, details), entryColumns(player), halfPoints,
                     carried.discs, carried.discDifference);
        details.fields = std::move(fields[player.person.number]);
        player.person.details.set(std::move(details));
        carried.halfPoints = halfPoints.value_or(0);
        player.attendance.carried = onlyIf(halfPoints.has_value(), carried);
    }
    Query skips(database, "SELECT player, round FROM skipped_round WHERE division = ?");
    for (skips.with(division.id); skips.next();) {
        const auto [key, round] = skips.values<PlayerKey, int>();
        division.player(knownPlayer(division, key)).attendance.skippedRounds.insert(round);
    }
    Query apart(database, "SELECT player, other FROM kept_apart WHERE division = ?");
    for (apart.with(division.id); apart.next();) {
        const auto [key, other] = apart.values<PlayerKey, PlayerKey>();
        division.player(knownPlayer(division, key)).attendance.apartFrom.insert(knownPlayer(division, other));
    }
}

void writePeople(SQLite::Database& database, const Event& stored, const Event& event) {
    if (std::ranges::equal(stored.divisions, event.divisions, {}, &Division::players, &Division::players)) {
        return;
    }
    const auto before = peopleOf(stored);
    const auto after = peopleOf(event);
    Query remove(database, "DELETE FROM person WHERE number = ?");
    for (const auto& [number, person] : before) {
        if (!after.contains(number) || *after.at(number) != *person) {
            remove.run(number);
        }
    }
    Query insert = Query::insertInto(database, "person", eventPersonColumnNames);
    Query insertField = Query::insertInto(database, "person_field", "person, position, heading, text");
    for (const auto& [number, person] : after) {
        if (!before.contains(number) || *before.at(number) != *person) {
            insert.run(eventPersonColumns(*person, *person->details));
            for (int position = 0; const auto& [heading, text] : person->details->fields) {
                insertField.run(number, ++position, heading, text);
            }
        }
    }
}

void writeEntries(SQLite::Database& database, const Division& stored, const Division& division) {
    if (stored.players == division.players) {
        return;
    }
    // Deleting an entry searches the games for it, so one that keeps its number is updated in place. The others go
    // before any comes back, so that two players may exchange numbers.
    Query remove(database, "DELETE FROM entry WHERE division = ? AND player = ?");
    Query clearApart(database, "DELETE FROM kept_apart WHERE division = ? AND player = ?");
    Query clearSkips(database, "DELETE FROM skipped_round WHERE division = ? AND player = ?");
    for (const Player& player : stored.players) {
        if (const Player* now = division.findPlayer(player.key);
            now == nullptr || now->person.number != player.person.number) {
            remove.run(division.id, player.key);
        } else if (!hasSameEntry(division, player)) {
            clearApart.run(division.id, player.key);
            clearSkips.run(division.id, player.key);
        }
    }
    const std::string columns = entryColumnNames + ", " + carriedColumnNames;
    Query put = Query::insertInto(database, "entry", "division, player, person, " + columns,
                                  "ON CONFLICT (division, player) DO UPDATE SET " + fromExcluded(columns));
    Query apart = Query::insertInto(database, "kept_apart", "division, player, other");
    Query skip = Query::insertInto(database, "skipped_round", "division, player, round");
    for (const Player& player : division.players) {
        if (hasSameEntry(stored, player)) {
            continue;
        }
        const auto& [key, person, attendance] = player;
        put.run(division.id, key, person.number, entryColumns(player), carriedColumns(attendance.carried));
        for (const PlayerKey other : attendance.apartFrom) {
            apart.run(division.id, key, other);
        }
        for (const int round : attendance.skippedRounds) {
            skip.run(division.id, key, round);
        }
    }
}

} // namespace outflank
