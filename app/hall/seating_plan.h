#pragma once

#include "app/service/event_session.h"

#include <unordered_map>

namespace outflank {

/// Which game is at which table now. It follows the event, and works only when asked.
class SeatingPlan : public QObject {
    Q_OBJECT

public:
    explicit SeatingPlan(const EventSession& session);

    const Event& current() const { return m_session.current(); }
    /// Ascending: enough for the field, and any other that a game has had.
    const std::vector<int>& tables() const { return index().tables; }
    /// The pointers last until the event changes. Null where there is no such published game.
    const Pairing* game(GameId id) const;
    const Pairing* gameAt(int table) const;
    bool isOnNow(const Pairing& game) const { return gameAt(game.table) == &game; }

    QString title(const Pairing& game) const;
    PerSide<QString> names(const Pairing& game) const { return m_session.names()(game); }
    PerSide<std::string> plainNames(const Pairing& game) const;

private:
    struct Index {
        std::vector<int> tables;
        std::unordered_map<GameId, GamePlace> places;
        std::map<int, GamePlace> atTable;
    };

    const Index& index() const;

    const EventSession& m_session;
    mutable std::optional<Index> m_index;
};

} // namespace outflank
