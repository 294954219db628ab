#pragma once

#include "app/publish/publisher.h"
#include "app/ui/desk/desk_model.h"
#include "app/ui/desk/event_files.h"
#include "app/ui/hall/hall_page.h"

#include <QTemporaryDir>

namespace outflank {

struct InitialsRow {
    int division = 0;
    QString label;
    bool byInitials = false;

    ROW_ROLES(division, label, byInitials)
};

/// The public site: where it goes, its preview, and how the sending stands. All but the password is kept among this
/// computer's preferences, so that a copy of the event publishes nothing.
class PublishPage : public outflank::DeskModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(QString address MEMBER m_address NOTIFY formChanged)
    Q_PROPERTY(QString user MEMBER m_user NOTIFY formChanged)
    Q_PROPERTY(QString keyFile MEMBER m_keyFile NOTIFY formChanged)
    Q_PROPERTY(bool keepsPassword MEMBER m_keepsPassword NOTIFY formChanged)
    Q_PROPERTY(bool toServer MEMBER m_isToServer WRITE setToServer NOTIFY formChanged)
    Q_PROPERTY(bool sftp READ isSftp NOTIFY formChanged)
    Q_PROPERTY(outflank::RowModel* divisions READ divisions CONSTANT)
    Q_PROPERTY(QString singledOut READ singledOut NOTIFY peopleChanged)
    Q_PROPERTY(bool previewed MEMBER m_wasPreviewed NOTIFY changed)
    Q_PROPERTY(bool makingPreview MEMBER m_isMakingPreview NOTIFY changed)
    Q_PROPERTY(bool on READ isOn NOTIFY changed)
    Q_PROPERTY(QString state READ state NOTIFY changed)
    Q_PROPERTY(QString briefState READ briefState NOTIFY changed)
    Q_PROPERTY(QString trouble READ trouble NOTIFY changed)
    Q_PROPERTY(QString alert READ alert NOTIFY changed)
    Q_PROPERTY(bool asksForTrust READ asksForTrust NOTIFY changed)

public:
    PublishPage(Workspace& workspace, Preferences& preferences, const EventFiles& files, const HallPage& hall);

    void setToServer(bool isToServer);
    bool isSftp() const { return m_isToServer && m_address.trimmed().startsWith(u"sftp:", Qt::CaseInsensitive); }

    RowModel* divisions() { return &m_divisions; }
    Q_INVOKABLE void setByInitials(int division, bool byInitials);
    /// The players who have asked for initials one by one, in a sentence.
    QString singledOut() const;

    /// Writes the site into a folder of its own, and opens it in the browser.
    Q_INVOKABLE void preview();
    /// With no password, the keychain is asked.
    Q_INVOKABLE void start(const QString& password);
    /// Approves the fingerprint that the server has shown, and starts again.
    Q_INVOKABLE void trustServer(const QString& password);
    Q_INVOKABLE void stop();

    bool isOn() const { return m_publisher.isOn(); }
    QString state() const;
    /// A word for the rail.
    QString briefState() const;
    /// What has gone wrong, in full.
    QString trouble() const;
    /// For every page, while the site falls behind.
    QString alert() const;
    bool asksForTrust() const { return !m_publisher.status().failure.hostKey.isEmpty(); }

signals:
    void formChanged();
    void peopleChanged();

private:
    void openEvent();
    void followEvent();
    void showBoards();
    void openPreview(const QString& failure);
    InitialsRow rowAt(int row) const;
    QByteArray setting(const char* name) const {
        return "publish/" + QByteArray::fromStdString(m_workspace.event().uuid) + '/' + name;
    }
    static QByteArray hostKeySetting(const SiteAddress& address) {
        return "hostKeys/" + address.url.authority().toUtf8();
    }

    Preferences& m_preferences;
    const EventFiles& m_files;
    const HallPage& m_hall;
    QString m_address;
    QString m_otherAddress; ///< of the kind that is not chosen
    QString m_user;
    QString m_keyFile;
    bool m_keepsPassword = true;
    bool m_isToServer = true;
    bool m_wasPreviewed = false;
    bool m_isMakingPreview = false;
    bool m_wasLeftOn = false; ///< when the event was last open
    QString m_refusal;
    SiteAddress m_started;
    RowModel m_divisions{this, &PublishPage::rowAt};
    QTimer m_boardsTimer;
    Publisher m_publisher;
    std::shared_ptr<QTemporaryDir> m_previewFolder;
    BackgroundJob m_previewJob;
};

} // namespace outflank
