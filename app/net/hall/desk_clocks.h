#pragma once

#include "core/game/table/table_game.h"

namespace outflank {

/// The clocks that are open on the desk's own computer, as far as the hall needs them.
class DeskClocks {
public:
    DeskClocks() = default;
    virtual ~DeskClocks() = default;
    DeskClocks(const DeskClocks&) = delete;
    DeskClocks& operator=(const DeskClocks&) = delete;

    virtual bool isOpen(GameId id) const = 0;
    /// As TableGame::obey(), for an open one.
    virtual bool obey(GameId id, Order order, std::size_t eventsSeen) = 0;
    /// Pauses it and closes its window, if it is open.
    virtual void close(GameId id) = 0;
};

} // namespace outflank
