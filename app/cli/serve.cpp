#include "app/cli/actions.h"
#include "app/host/inbox.h"
#include "app/net/hall/hall.h"
#include "app/net/hall/live_boards.h"
#include "app/net/server/networks.h"
#include "app/platform/platform.h"
#include "app/platform/user_folders.h"
#include "app/publish/publisher.h"
#include "app/text/text.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QJsonArray>
#include <QSettings>

namespace outflank {
namespace {

Expected<std::pair<QHostAddress, quint16>> placeToListen(const QString& text) {
    const QString linkHost = text.section(u':', 0, -2).remove(u'[').remove(u']');
    const QHostAddress address =
        linkHost == "localhost" ? QHostAddress(QHostAddress::LocalHost) : QHostAddress(linkHost);
    const auto port = parseDigits(text.section(u':', -1).toStdString());
    if (address.isNull() || !port || *port > std::numeric_limits<quint16>::max()) {
        return refuse(
            formatText(Actions::tr("“%1” is not an IP address and a port, such as 192.168.1.20:8642."), text));
    }
    return std::pair{address, static_cast<quint16>(*port)};
}

QString hostInLinks(const QHostAddress& address) {
    const bool isWildcard = address == QHostAddress::AnyIPv4 || address == QHostAddress::AnyIPv6;
    const std::vector<Network> networks = isWildcard ? localNetworks() : std::vector<Network>();
    return (networks.empty() ? address : networks.front().address).toString();
}

QString secondPlaceOf(const Arguments& arguments) {
    return arguments.secondCopy
               ? QDir(*arguments.secondCopy).absolutePath()
               : QSettings(settingsFile(), QSettings::IniFormat).value(Backups::secondPlaceSetting).toString();
}

Report linksOf(const Hall& hall) {
    QJsonArray tables;
    for (const int table : hall.plan().tables()) {
        tables.append(QJsonObject{{"table", table}, {"url", hall.linkOf(table).toString()}});
    }
    QJsonArray assistants;
    for (const Assistant& assistant : hall.plan().event().access.assistants) {
        assistants.append(QJsonObject{{"name", toText(assistant.name)}, {"url", hall.linkOf(assistant).toString()}});
    }
    return {.json = {{"url", hall.url().toString()}, {"tables", tables}, {"assistants", assistants}}};
}

/// Says what has come to wait for the director since `told`, and how to answer it.
void tellOpenClaims(const Host& host, std::vector<Claim>& told) {
    std::vector<Claim> open;
    for (const Claim* claim : Inbox::openClaims(host.event())) {
        if (std::ranges::find(told, open.emplace_back(*claim)) == told.end()) {
            tell(Actions::withAnswers(host, *claim));
        }
    }
    told = std::move(open);
}

/// Nothing without `--publish`.
Expected<std::optional<SiteAccess>> siteAccessOf(const Arguments& arguments) {
    if (!arguments.siteAddress) {
        return std::nullopt;
    }
    SiteAccess access = arguments.site;
    for (const QString& file : {access.keyFile, access.certificateFile}) {
        if (!file.isEmpty() && !QFileInfo(file).isFile()) {
            return refuse(formatText(Actions::tr("There is no file %1."), file));
        }
    }
    return SiteAddress::parse(*arguments.siteAddress).map([&](const SiteAddress& address) {
        access.address = address;
        access.password = qEnvironmentVariable("OUTFLANK_PUBLISH_PASSWORD");
        return std::optional(access);
    });
}

/// Keeps the public site up to date, and tells how that goes.
class Publishing {
    Q_DECLARE_TR_FUNCTIONS(Publishing)

public:
    Publishing(SiteAccess access, Host& host, const Hall& hall);
    /// Gives the last change a few seconds to get there.
    void finish();

private:
    void tellStatus();

    Publisher m_publisher;
    QString m_place;
    QString m_told;
};

Publishing::Publishing(SiteAccess access, Host& host, const Hall& hall) : m_place(access.address.shown()) {
    const auto follow = [this, &host] { m_publisher.show(host.reviews().attachedToEvent()); };
    QObject::connect(&host.reviews(), &ReviewArchive::changed, &m_publisher, follow);
    QObject::connect(&host, &Host::changed, &m_publisher, follow);
    QObject::connect(&hall, &Hall::ticked, &m_publisher, [this, &hall] { m_publisher.show(LiveBoards::now(hall)); });
    QObject::connect(&m_publisher, &Publisher::changed, &m_publisher, [this] { tellStatus(); });
    m_publisher.start(std::move(access), host.reviews().attachedToEvent());
}

void Publishing::tellStatus() {
    const Publisher::Status& status = m_publisher.status();
    if (status.state == Publisher::State::Sending) {
        return;
    }
    const std::array advice{tr("%1 Outflank keeps trying."),
                            tr("%1 Publishing has stopped. The password goes in OUTFLANK_PUBLISH_PASSWORD, and a key "
                               "file in --publish-key."),
                            tr("%1 Publishing has stopped. If it is right, give it with --publish-host-key."),
                            tr("%1 Publishing has stopped.")};
    const QString news = status.state == Publisher::State::UpToDate
                             ? formatText(tr("The site at %1 is up to date."), m_place)
                             : formatText(advice[static_cast<std::size_t>(status.failure.kind)], status.failure.text);
    // Once for each kind of news: a failure's details, such as how long it took, differ at every try.
    if (const QString kind = news.section(u':', 0, 0); std::exchange(m_told, kind) != kind) {
        tell(news);
    }
}

void Publishing::finish() {
    m_publisher.show(std::vector<LiveBoard>());
    const auto isSending = [this] { return m_publisher.status().state == Publisher::State::Sending; };
    QTimer check; // wakes the wait below
    const QDeadlineTimer patience(std::chrono::seconds(10));
    check.start(std::chrono::milliseconds(50));
    while (isSending() && !patience.hasExpired()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    if (m_publisher.status().state != Publisher::State::UpToDate) {
        tell(formatText(tr("The site at %1 lacks the last changes."), m_place));
    }
}

} // namespace

Checked<Report> Actions::serve(const Arguments& arguments) {
    const auto place = placeToListen(arguments.listen);
    const auto site = siteAccessOf(arguments);
    if (!place || !site) {
        return refuse(place ? site.error() : place.error());
    }
    return withEvent(arguments, [&](const Arguments&, Host& host) -> Checked<Report> {
        const SystemTime time;
        GameArchive& archive = *host.logs();
        Hall hall(host, time, nullptr);
        hall.trustCards(arguments.trustsCards);
        if (const auto shared = hall.share(place->first, place->second, hostInLinks(place->first)); !shared) {
            return refuse(shared.error());
        }
        // Another command may have paired a round.
        QObject::connect(&hall, &Hall::ticked, &host, &Host::poll);
        QObject::connect(&host, &Host::received, tell);
        QObject::connect(&hall, &Hall::called,
                         [](int table) { tell(formatText(tr("Table %1 calls the arbiter."), table)); });
        QObject::connect(&hall, &Hall::remarked,
                         [](int table, const QString& remark) { tell(formatText(tr("Table %1: %2"), table, remark)); });
        QObject::connect(&archive, &GameArchive::failureChanged, &hall, [&] { tell(archive.failure()); });
        EventFile& file = host.file();
        QObject::connect(&file, &EventFile::faultChanged, &hall, [&] { tell(file.fault()); });
        QObject::connect(&file.backups(), &Backups::failureChanged, &hall, [&] { tell(file.backups().failure()); });
        file.backups().follow(secondPlaceOf(arguments));
        quitWhenTold();
        if (print(linksOf(hall), true) != 0) {
            return refuse(tr("Without their links no table can join, so the event is not shared."));
        }
        std::vector<Claim> told;
        tellOpenClaims(host, told);
        QObject::connect(&hall, &Hall::ticked, &hall, [&] { tellOpenClaims(host, told); });
        const auto publishing = *site ? std::make_unique<Publishing>(**site, host, hall) : nullptr;
        QCoreApplication::exec();
        hall.stopSharing();
        host.poll();
        if (publishing) {
            publishing->finish();
        }
        if (!file.fault().isEmpty() || host.hasUnsavedClaims()) {
            return refuse(formatText(tr("Results that came last are only on their tables. %1"), file.fault()));
        }
        return archive.flush() ? Checked<Report>(Report{tr("Stopped"), {{"done", tr("Stopped")}}})
                               : refuse(tr("Some of the tables’ logs could not be stored."));
    });
}

} // namespace outflank
