#pragma once

#include "app/service/command.h"

#include <QCoreApplication>

namespace outflank {

/// The director's changes to a draft. Each game that one of them touches is marked, and stays when the rest is paired
/// again.
class DraftCommands {
    Q_DECLARE_TR_FUNCTIONS(DraftCommands)

public:
    /// The two change places, be that a seat or the bye. No other table moves.
    static Outcome swapPlayers(Event& event, PlayerKey one, PlayerKey other);
    /// These two play, and all that is not fixed is paired again.
    static Outcome fixGame(Event& event, PlayerKey black, PlayerKey white);
    static Outcome chooseBye(Event& event, PlayerKey key);
    /// Hands this player's game or bye back to the pairing, or with no player the whole draft.
    static Outcome release(Event& event, std::optional<PlayerKey> key);
};

} // namespace outflank
