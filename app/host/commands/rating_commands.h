#pragma once

#include "app/host/commands/command.h"

#include <QCoreApplication>

namespace outflank {

/// What the federation needs to know. It comes up after the last game, so it also works on a locked event.
class RatingCommands {
    Q_DECLARE_TR_FUNCTIONS(RatingCommands)

public:
    /// Takes the number, the spelling, the country and whether they are new from each of `people`.
    static Outcome setDetails(Division& division, const std::vector<std::pair<PlayerKey, Person>>& people);
};

} // namespace outflank
