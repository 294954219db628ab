#include "app/ui/publishing/publish_page.h"

#include "app/host/commands/initials_commands.h"
#include "app/net/hall/live_boards.h"
#include "app/publish/site_mirror.h"
#include "app/text/system_text.h"
#include "app/text/text.h"
#include "app/views/division_text.h"
#include "app/web/site/site.h"

#include <QDesktopServices>

namespace outflank {

PublishPage::PublishPage(Workspace& workspace, Preferences& preferences, const EventFiles& files, const HallPage& hall)
    : DeskModel(workspace), m_preferences(preferences), m_files(files), m_hall(hall) {
    connect(&workspace, &Workspace::leaving, &m_publisher, &Publisher::stop);
    connect(&workspace, &Workspace::switched, this, &PublishPage::openEvent);
    connect(&workspace, &Workspace::changed, this, &PublishPage::followEvent);
    connect(&m_publisher, &Publisher::changed, this, [this] {
        if (!isOn()) {
            m_boardsTimer.stop();
        }
        emit changed();
    });
    connect(&m_boardsTimer, &QTimer::timeout, this, &PublishPage::showBoards);
}

void PublishPage::openEvent() {
    if (m_workspace.isOpen()) {
        connect(&m_workspace.host().reviews(), &ReviewArchive::changed, this, &PublishPage::followEvent);
    }
    m_previewJob.cancel();
    m_previewFolder.reset();
    m_isMakingPreview = false;
    m_refusal.clear();
    m_otherAddress.clear();
    m_address = m_preferences.value(setting("address")).toString();
    m_isToServer = m_preferences.value(setting("toServer"), true).toBool();
    m_user = m_preferences.value(setting("user"), m_preferences.value("publish/user")).toString();
    m_keyFile = m_preferences.value(setting("keyFile")).toString();
    m_keepsPassword = m_preferences.value("publish/keepsPassword", true).toBool();
    m_wasPreviewed = m_preferences.value(setting("previewed")).toBool();
    m_wasLeftOn = m_preferences.value(setting("on")).toBool();
    emit formChanged();
    emit changed();
}

void PublishPage::followEvent() {
    if (isOn()) {
        m_publisher.show(m_workspace.eventWithReviews());
    }
    m_divisions.refresh(static_cast<int>(m_workspace.event().divisions.size()));
    emit peopleChanged();
}

void PublishPage::showBoards() {
    if (const Hall* hall = m_hall.hall()) {
        m_publisher.show(LiveBoards::now(*hall));
    }
}

void PublishPage::setToServer(bool isToServer) {
    if (std::exchange(m_isToServer, isToServer) != isToServer) {
        m_address.swap(m_otherAddress);
        emit formChanged();
    }
}

InitialsRow PublishPage::rowAt(int row) const {
    const Division& division = m_workspace.event().divisions.at(row);
    return {static_cast<int>(division.id), DivisionText::about(division, tr("Show everyone by initials")),
            division.settings.byInitials};
}

void PublishPage::setByInitials(int division, bool byInitials) {
    m_workspace.runIn(DivisionId{division}, InitialsCommands::setForAll, byInitials);
}

QString PublishPage::singledOut() const {
    constexpr qsizetype mostNamed = 12;
    QStringList names;
    std::set<int> numbers;
    for (const Division& division : m_workspace.event().divisions) {
        for (const Player& player : division.players) {
            if (player.person.byInitials && numbers.insert(player.person.number).second) {
                names.append(toText(player.person.name));
            }
        }
    }
    const QString listed = names.size() > mostNamed ? toText(names.size()) : names.join(tr(", "));
    return names.isEmpty() ? QString() : formatText(tr("Players who are so marked: %1"), listed);
}

void PublishPage::preview() {
    if (!m_previewFolder) {
        // Beside the events, since a browser in a sandbox cannot read the system's temporary folder.
        QDir().mkpath(m_files.folder());
        m_previewFolder = std::make_shared<QTemporaryDir>(QDir(m_files.folder()).filePath("Outflank preview XXXXXX"));
    }
    if (!m_previewFolder->isValid()) {
        openPreview(formatText(tr("Cannot write the preview in %1: %2."), shownPath(m_files.folder()),
                               shownError(m_previewFolder->errorString())));
        m_previewFolder.reset();
        return;
    }
    m_isMakingPreview = true;
    emit changed();
    m_previewJob.start([this, event = m_workspace.eventWithReviews(),
                        folder = m_previewFolder](const std::stop_token& stop, const BackgroundJob::Post& post) {
        Site site;
        site.show(event);
        const Sent<bool> written =
            SiteMirror({{.folder = folder->path()}}, [&] { return stop.stop_requested(); }).update(site.files());
        post([this, failure = written ? QString() : written.error().text] { openPreview(failure); });
    });
}

void PublishPage::openPreview(const QString& failure) {
    m_isMakingPreview = false;
    m_refusal = failure;
    if (failure.isEmpty()) {
        const QString index = m_previewFolder->filePath(SiteFiles::indexName);
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(index))) {
            m_refusal =
                formatText(tr("No browser opened. Open this file in one before you publish: %1"), shownPath(index));
        }
        m_wasPreviewed = true;
        m_preferences.setValue(setting("previewed"), true);
    }
    emit changed();
}

void PublishPage::start(const QString& password) {
    const auto usable = [&](const SiteAddress& address) -> Expected<SiteAddress> {
        if (!m_wasPreviewed) {
            return refuse(tr("Look at the preview first."));
        }
        if (m_workspace.isReadOnly()) {
            return refuse(tr("This event is open at another desk. Publish it from there."));
        }
        if (m_isToServer && address.kind == SiteAddress::Kind::Folder) {
            return refuse(tr(
                "Begin the address with sftp://, ftps:// or, for WebDAV, https://. Your host says which it offers."));
        }
        if (!m_isToServer && (address.kind != SiteAddress::Kind::Folder || QDir::isRelativePath(m_address.trimmed()))) {
            return refuse(tr("Choose a folder, or type its whole path."));
        }
        if (isSftp() && m_keyFile.endsWith(u".pub")) {
            return refuse(tr("That is the public half of the key. Choose the file of the same name without .pub."));
        }
        return isSftp() && !m_keyFile.isEmpty() && !QFileInfo(m_keyFile).isFile()
                   ? refuse(formatText(tr("There is no key file %1."), m_keyFile))
                   : Expected<SiteAddress>(address);
    };
    const Expected<SiteAddress> address = SiteAddress::parse(m_address, m_user).and_then(usable);
    m_refusal = address ? QString() : address.error();
    if (!address) {
        m_publisher.stop();
        return;
    }
    m_started = *address;
    m_wasLeftOn = false;
    for (const auto& [name, value] : std::initializer_list<std::pair<const char*, QVariant>>{{"address", m_address},
                                                                                             {"toServer", m_isToServer},
                                                                                             {"user", m_user},
                                                                                             {"keyFile", m_keyFile},
                                                                                             {"on", true}}) {
        m_preferences.setValue(setting(name), value);
    }
    m_preferences.setValue("publish/user", m_user);
    m_preferences.setValue("publish/keepsPassword", m_keepsPassword);
    m_publisher.start({.address = m_started,
                       .password = password,
                       .keepsPassword = m_keepsPassword,
                       .keyFile = isSftp() ? m_keyFile : QString(),
                       .hostKey = m_preferences.value(hostKeySetting(m_started)).toString()},
                      m_workspace.eventWithReviews());
    m_boardsTimer.start(std::chrono::seconds(1));
}

void PublishPage::trustServer(const QString& password) {
    m_preferences.setValue(hostKeySetting(m_started), m_publisher.status().failure.hostKey);
    start(password);
}

void PublishPage::stop() {
    m_wasLeftOn = false;
    m_refusal.clear();
    m_preferences.setValue(setting("on"), false);
    m_publisher.stop();
}

QString PublishPage::state() const {
    const Publisher::Status& status = m_publisher.status();
    const QString time = QLocale().toString(status.currentAt.time(), QLocale::ShortFormat);
    switch (status.state) {
    case Publisher::State::Sending:
        return tr("Sending…");
    case Publisher::State::UpToDate:
        return formatText(tr("✓ The site is up to date. Last sent at %1."), time);
    case Publisher::State::Waiting:
        return status.currentAt.isValid()
                   ? formatText(tr("The site stands as it was at %1. Outflank keeps trying, and catches up by itself."),
                                time)
                   : tr("The site has not been sent yet. Outflank keeps trying.");
    default:
        return m_wasPreviewed ? tr("Not publishing.") : tr("Nothing is published until you have seen the preview.");
    }
}

QString PublishPage::briefState() const {
    const std::array words{QString(), tr("sending"), tr("live"), tr("waiting"), tr("stopped")};
    return words[static_cast<std::size_t>(m_publisher.status().state)];
}

QString PublishPage::trouble() const {
    const Publisher::Status& status = m_publisher.status();
    if (!m_refusal.isEmpty() || !status.failure.text.isEmpty()) {
        return m_refusal.isEmpty() ? status.failure.text : m_refusal;
    }
    return status.lacksKeychain
               ? tr("This computer has no keychain that takes the password, so you will be asked for it next time.")
               : QString();
}

QString PublishPage::alert() const {
    if (m_wasLeftOn) {
        return tr("This event was being published. Its site is not updated until you start that again.");
    }
    const Publisher::State now = m_publisher.status().state;
    if (now == Publisher::State::Waiting) {
        return tr("The site cannot be updated just now. Carry on: it catches up by itself.");
    }
    return now == Publisher::State::Halted ? tr("Publishing has stopped, and needs you.") : QString();
}

} // namespace outflank
