#pragma once

#include "app/reports/listings.h"
#include "app/web/live/live_board.h"

#include <QJsonObject>

namespace outflank {

/// Version 1 of the JSON that the hall serves and the site holds; docs/reference/site.md describes it.
class PublicApi {
public:
    /// `event`, like the `listings` below, is from a publicEvent().
    explicit PublicApi(std::shared_ptr<const Event> event) : m_event(std::move(event)) {}

    static QString roundFile(const Division& division, int round);
    static QString gameFile(GameId game);
    static QByteArray bytesOf(QJsonObject json);

    /// As in Listings, the finals count as one more round.
    static QJsonObject round(const Listings& listings, int round);
    /// Of a game that Listings::movesOf() accepts.
    static QJsonObject game(const Listings& listings, GamePlace place);
    /// With the names that the public may see.
    std::vector<LiveBoard> publicBoards(const std::vector<LiveBoard>& boards) const;

    /// Any file by its name.
    std::optional<QByteArray> file(const QString& name, const std::vector<LiveBoard>& live) const;

private:
    QJsonObject event() const;

    std::shared_ptr<const Event> m_event;
    EventViews m_views;
    mutable QByteArray m_eventFile; ///< made when first asked for
};

} // namespace outflank
