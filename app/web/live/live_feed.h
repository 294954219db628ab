#pragma once

#include "app/net/server/channel.h"
#include "app/web/api/public_api.h"
#include "app/web/live/live_views.h"

namespace outflank {

/// Keeps each spectator's view current. A view is made once for all who watch it, and one who is behind skips
/// versions instead of queueing them.
class LiveFeed : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    std::size_t spectators() const { return m_spectators.size(); }
    void add(Channel* channel);
    void show(std::shared_ptr<const Event> event);
    void show(std::vector<LiveBoard> boards);
    /// One more file of the API, in place of any before. Only its secret name guards it.
    void showSecret(const QString& name, const QByteArray& json) { m_secret = {name, json}; }
    /// Also gives those who were behind another chance.
    void update();
    /// The JSON at a path below /api/v1/, if there is any.
    std::optional<QByteArray> api(const QString& path);

private:
    struct View {
        bool isStale = true;
        int version = 0;
        QJsonObject heading; ///< all of a message but its lines
        QString markup;
        QList<QStringView> lines; ///< of `markup`
        QString whole;            ///< made when first needed
        QString change;           ///< from the version before
    };
    struct Subject {
        LiveView view{};
        int division = 0;     ///< its id, or 0 for all
        int player = 0;       ///< their key, in the view of one
        std::string language; ///< empty for the desk's

        auto operator<=>(const Subject&) const = default;
    };
    struct Spectator {
        std::optional<Subject> subject;
        int version = -1;
    };

    Subject subjectOf(const message::Watch& watch) const;
    Html make(const Subject& subject, const Division* only);
    View& current(const Subject& subject);
    void catchUp(Channel& channel, Spectator& spectator);
    void updateSoon();

    std::shared_ptr<const Event> m_event = std::make_shared<Event>();
    std::vector<LiveBoard> m_boards;
    std::map<QString, LiveViews> m_contents; ///< by language
    std::optional<PublicApi> m_api;          ///< made when first asked
    std::pair<QString, QByteArray> m_secret;
    std::map<Subject, View> m_views;
    std::map<Channel*, Spectator> m_spectators;
    bool m_isUpdateDue = false;
};

} // namespace outflank
