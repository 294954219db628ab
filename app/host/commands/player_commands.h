#pragma once

#include "app/host/commands/command.h"
#include "app/people/entries.h"

#include <QCoreApplication>

namespace outflank {

class PlayerCommands {
    Q_DECLARE_TR_FUNCTIONS(PlayerCommands)

public:
    /// Registers and checks in. A person with no number gets a provisional one.
    static Outcome add(Division& division, const Person& person);
    /// All or nothing. Whoever is registered already is not added again. Returns the lines of the newcomers.
    static Checked<std::vector<int>> addRows(Division& division, const EntryList& list, bool checkIn);
    /// What they have paid stays as it is.
    static Outcome edit(Division& division, PlayerKey key, Person person);
    static Outcome remove(Division& division, PlayerKey key);

    static Outcome setCheckedIn(Division& division, PlayerKey key, bool checkedIn);

    static Outcome setSkipping(Division& division, PlayerKey key, int round, bool skipping);
    /// From the next round, or from the finals if that is all that is left. With `forfeit`, a game that the player
    /// still has open is lost for that reason.
    static Outcome withdraw(Division& division, PlayerKey key, std::optional<Reason> forfeit);
    static Outcome reinstate(Division& division, PlayerKey key);
    static Outcome setFixedTable(Division& division, PlayerKey key, std::optional<int> table);
    static Outcome setKeptApart(Division& division, PlayerKey key, PlayerKey other, bool apart);

    /// After every command: whoever left after the last round is withdrawn once there is a round to pair again.
    static void keepLeaversOut(Division& division);
    /// Whether the division takes this newcomer.
    static Checked<void> checkRoomFor(const Division& division, const Person& person);
    static Checked<PlayerKey> findByNumber(const Division& division, int number);
};

} // namespace outflank
