#pragma once

#include "app/web/api/public_api.h"
#include "app/web/site/division_site.h"

namespace outflank {

/// The public site of one event, in every language. One thread at a time may use it.
class Site {
public:
    /// Of the lowest tables. More would cost too much of a phone's data.
    static constexpr std::size_t mostBoards = 16;

    Site();

    /// Of one division, or with none of all. It must be called before files().
    void show(const Event& event, std::optional<DivisionId> only = std::nullopt);
    void show(std::vector<LiveBoard> boards) { m_boards = std::move(boards); }
    SiteFiles files();

private:
    SiteFiles m_program; ///< the script, the styles and the icon
    QString m_links;     ///< to those, as markup
    QByteArray m_mark;
    std::shared_ptr<const Event> m_event = std::make_shared<Event>();
    EventViews m_views;
    PublicApi m_api{m_event};
    std::map<DivisionId, DivisionSite> m_divisions;
    std::vector<LiveBoard> m_boards;
    QJsonObject m_latest;
    QString m_changedAt;
};

} // namespace outflank
