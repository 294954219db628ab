#pragma once

#include "core/event/event.h"

#include <memory>

namespace outflank {

/// An event as it once was. It shares what has not changed with another, so that a hundred cost little more than one.
class KeptEvent {
public:
    /// `similar` may be null.
    KeptEvent(Event event, const KeptEvent* similar);

    Event whole() const;

private:
    template <class Piece>
    using Pieces = std::vector<std::shared_ptr<const Piece>>;

    Pieces<std::vector<Player>> m_players;
    Pieces<Round> m_rounds;
    Event m_rest;
};

} // namespace outflank
