#include "tests/bench/hall_crowd.h"

#include "app/host/host.h"
#include "app/net/client/desk_link.h"
#include "app/net/protocol/hall_limits.h"
#include "app/platform/platform.h"
#include "app/text/text.h"
#include "app/text/wording.h"
#include "app/views/player_names.h"
#include "core/ranking/standings.h"
#include "db/event/side_records.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkProxy>
#include <QRegularExpression>

#include <iostream>
#include <list>

namespace outflank::testing {
namespace {

using namespace std::chrono_literals;

constexpr int spectatorCount = 500;
constexpr Millis warmUp = 3s;
constexpr Millis everyonePlays = 60s;
constexpr Millis gamesEnd = 30s;
constexpr Discs finalCount{37, 27};

class CrowdTable : public QObject {
public:
    CrowdTable(const DeskAddress& address, message::Log game, Millis startsIn, Millis length)
        : m_game(std::move(game)), m_length(length), m_link([](const message::Any& /*message*/) {}) {
        connect(&m_link, &DeskLink::opened, this, [this] {
            ++connections;
            m_link.send(message::Hello{"phone"});
        });
        connect(&m_link, &DeskLink::due, this, [this] { beat(); });
        m_presses.setTimerType(Qt::PreciseTimer);
        connect(&m_presses, &QTimer::timeout, this, &CrowdTable::press);
        QTimer::singleShot(startsIn, this, [this] {
            m_startedAt = steadyNow();
            m_game.log.events.push_back({});
            m_presses.start(1s);
        });
        m_link.open(address);
    }

    std::size_t events() const { return m_game.log.events.size(); }

    int connections = 0;
    std::optional<Millis> confirmedAt;

private:
    void beat() { m_link.send(message::Beat{m_game.game, 0, static_cast<int>(events()), m_game.log.until}); }

    void press() {
        GameLog& log = m_game.log;
        log.until = steadyNow() - m_startedAt;
        log.events.push_back({log.until, Action::Press, bothSides[(events() + 1) % 2]});
        if (log.until >= m_length) {
            log.events.insert(log.events.end(), {{.at = log.until, .action = Action::Count, .discs = finalCount},
                                                 {log.until, Action::Confirm, Side::Black},
                                                 {log.until, Action::Confirm, Side::White}});
            confirmedAt = steadyNow();
            m_presses.stop();
        }
        m_link.send(m_game);
        beat();
    }

    message::Log m_game;
    Millis m_length;
    Millis m_startedAt{};
    DeskLink m_link;
    QTimer m_presses;
};

/// Tells which tables' results a message shows, by the winner's name and the cell after it: the score or the points.
class ResultSpotter {
public:
    explicit ResultSpotter(const Division& division) {
        const PlayerNames names(division);
        for (const Standing& standing : standings(division, division.publishedRounds())) {
            const Game& game = *division.rounds.back().gameOf(standing.player);
            if (game.players.black == standing.player) {
                m_tables[names(standing.player) + ' ' + Wording::discs(finalCount)] = game.table;
                m_tables[names(standing.player) + ' ' + Wording::points(standing.halfPoints + 2)] = game.table;
            }
        }
    }

    const std::vector<int>& tablesIn(const QString& message) {
        static const QRegularExpression cells(R"(>(P\d+)</a></td><td class=\\"\w+\\">([^<]*)<)");
        const auto [known, isNew] = m_seen.try_emplace(qHash(message));
        for (auto matches = cells.globalMatch(isNew ? message : QString()); matches.hasNext();) {
            const auto match = matches.next();
            if (const int table = m_tables.value(match.captured(1) + ' ' + match.captured(2))) {
                known->second.push_back(table);
            }
        }
        return known->second;
    }

private:
    QHash<QString, int> m_tables;
    std::unordered_map<std::size_t, std::vector<int>> m_seen;
};

struct Onlooker {
    QWebSocket socket;
    std::set<int> tablesSeen;
};

} // namespace

int runCrowd(const QString& eventFile, const QString& desk) {
    allowManyOpenFiles();
    giveWay(); // it stands for 700 other machines
    const Division division = Host::open(eventFile).value()->current();
    const TableKeys keys = readStoredKeys(eventFile.toStdString());
    const auto count = std::ssize(division.rounds.back().games);
    std::map<int, CrowdTable> tables;
    for (const Game& game : division.rounds.back().games) {
        const auto [rules, time, start] = division.rulesOf(game);
        tables.try_emplace(game.table, DeskAddress::parse(desk + "/t/" + toText(keys.at(game.table))).value(),
                           message::Log{.game = game.id, .log = {{rules, {time, time}}}},
                           warmUp + (1000ms * game.table / count),
                           everyonePlays + (gamesEnd * (game.table * 37L % count) / count));
    }

    using enum LiveView;
    constexpr std::array views{Results, Standings, Results, Standings, Crosstable, Boards, Find};
    ResultSpotter spotter(division);
    std::vector<Millis> delays;
    qint64 expected = 0;
    std::list<Onlooker> spectators(spectatorCount);
    QTimer pings;
    for (std::size_t index = 0; Onlooker & spectator : spectators) {
        const LiveView view = views[index++ % views.size()];
        QWebSocket* socket = &spectator.socket;
        QObject::connect(socket, &QWebSocket::connected,
                         [=] { socket->sendTextMessage(toText(HallMessages::write(message::Watch{view}))); });
        QObject::connect(&pings, &QTimer::timeout,
                         [=] { socket->sendTextMessage(toText(HallMessages::write(message::Ping{}))); });
        if (view != Boards && view != Find) {
            expected += count;
            QObject::connect(socket, &QWebSocket::textMessageReceived, [&](const QString& message) {
                for (const int table : spotter.tablesIn(message)) {
                    if (const auto sent = tables.at(table).confirmedAt;
                        sent && spectator.tablesSeen.insert(table).second) {
                        delays.push_back(steadyNow() - *sent);
                    }
                }
            });
        }
        socket->setProxy(QNetworkProxy::NoProxy);
        socket->open(QUrl("ws://" + desk + "/ws/live"));
    }
    pings.start(10s);
    QTimer::singleShot(warmUp + everyonePlays + gamesEnd + 5s, Qt::PreciseTimer, QCoreApplication::quit);
    QCoreApplication::exec();

    std::ranges::sort(delays);
    const auto percentile = [&](std::size_t part) {
        return qint64{delays.at((delays.size() - 1) * part / 100).count()};
    };
    qint64 events = 0;
    qint64 reconnections = 0;
    for (const auto& [number, table] : tables) {
        events += static_cast<qint64>(table.events());
        reconnections += table.connections - 1;
    }
    const QJsonObject figures{{"events_sent", events},
                              {"reconnections", reconnections},
                              {"result_p50_ms", percentile(50)},
                              {"result_p99_ms", percentile(99)},
                              {"results_unseen", expected - std::ssize(delays)}};
    std::cout << QJsonDocument(figures).toJson().toStdString() << std::flush;
    return 0;
}

} // namespace outflank::testing
