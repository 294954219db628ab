#pragma once

#include "app/service/command.h"
#include "app/service/entries.h"

#include <QCoreApplication>

namespace outflank {

class PlayerCommands {
    Q_DECLARE_TR_FUNCTIONS(PlayerCommands)

public:
    /// Registers and checks in. A person with no number gets a provisional one.
    static Outcome add(Event& event, const Person& person);
    /// All or nothing. Whoever is registered already is not added again.
    static Outcome addList(Event& event, const EntryList& list, bool checkIn);
    static Outcome edit(Event& event, PlayerKey key, Person person);
    static Outcome remove(Event& event, PlayerKey key);

    static Outcome setCheckedIn(Event& event, PlayerKey key, bool checkedIn);
    static Outcome checkInEveryone(Event& event);
    static Outcome setSkipping(Event& event, PlayerKey key, int round, bool skipping);
    /// From the next round, or from the finals if that is all that is left. With `forfeit`, a game that the player
    /// still has open is lost for that reason.
    static Outcome withdraw(Event& event, PlayerKey key, std::optional<Reason> forfeit);
    static Outcome reinstate(Event& event, PlayerKey key);
    static Outcome setFixedTable(Event& event, PlayerKey key, std::optional<int> table);
    static Outcome setKeptApart(Event& event, PlayerKey key, PlayerKey other, bool apart);

    /// After every command: whoever left after the last round is withdrawn once there is a round to pair again.
    static void keepLeaversOut(Event& event);
    static Expected<PlayerKey> findByNumber(const Event& event, int number);
};

} // namespace outflank
