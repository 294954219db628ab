#pragma once

#include "app/net/server/http_server.h"
#include "app/net/server/person_links.h"
#include "app/web/live/live_feed.h"
#include "db/event/side_records.h"

namespace outflank {

/// A message from a device that has a table's key, or a Code that is a table's. With no message, the link has closed.
struct Arrival {
    LinkId link{};
    int table = 0;
    std::optional<message::Any> message;
    QString language; ///< of one who has typed a code
};

/// Decides who each connection is, and passes on only what that one may say. It lives on the server's thread,
/// so each member that is a QObject must be its child.
class ServerThread : public QObject {
    Q_OBJECT

public:
    ServerThread(std::function<void(Arrival)> deliver, std::function<void(PersonRequest)> request);

    HttpServer& gate() { return m_http; }

    /// Closes the links whose key is no longer among them.
    void setKeys(const TableKeys& keys);
    void send(LinkId link, message::Any message);
    void close(LinkId link);
    void showEvent(const std::shared_ptr<const Event>& event);
    void showBoards(std::vector<LiveBoard> boards) { m_feed.show(std::move(boards)); }
    void showSecret(const QString& name, const QByteArray& json) { m_feed.showSecret(name, json); }
    void answer(LinkId link, const QString& answer) { m_people.answer(link, answer); }

private:
    struct Link {
        Channel* channel = nullptr;
        int table = 0; ///< 0 until a code has been typed
        QString key;   ///< empty for one who types a code
    };

    /// Whether "t/KEY" is a table's link, or "a/KEY" an assistant's.
    bool isLink(const QString& path) const;
    void connectChannel(QWebSocket* socket, const QString& path);
    void addLink(Channel* channel, const QString& key);
    void fromCodeTyper(LinkId id, message::Any message);
    void sweep();

    std::function<void(Arrival)> m_deliver;
    QHash<QString, int> m_tableOfKey;
    QHash<QString, int> m_tableOfCode;
    std::map<LinkId, Link> m_links;
    std::uint64_t m_lastLink = 0;
    std::unordered_map<QString, RateLimit> m_wrongCodes;
    HttpServer m_http;
    LiveFeed m_feed{this};
    PersonLinks m_people;
    QTimer m_sweeper{this};
};

} // namespace outflank
