#pragma once

#include "app/service/command.h"

#include <QCoreApplication>

namespace outflank {

/// Each command names its round, so that a second click cannot act on the one after.
class RoundCommands {
    Q_DECLARE_TR_FUNCTIONS(RoundCommands)

public:
    static Outcome draft(Event& event, int round);
    static Outcome publish(Event& event, int round);
    /// Publishes the next round: the draft if there is one, else a new pairing.
    static Outcome pairAndPublish(Event& event);
    /// Drops the draft, or the latest round with its results.
    static Outcome takeBack(Event& event, int round);

    /// A latecomer and whoever has the bye, or two latecomers, while the latest round is in play.
    static std::optional<std::pair<PlayerKey, PlayerKey>> lateGameOnOffer(const Event& event);
    static Outcome addLateGame(Event& event, PlayerKey one, PlayerKey other);

    /// What stands in the way of pairing the next round; empty if nothing.
    static QString obstacle(const Event& event);
    /// Pairs a draft again, or drops it, when a command has changed what it was made from.
    static void keepDraftCurrent(Event& event, const Event& before, Change& change);
};

} // namespace outflank
