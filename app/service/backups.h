#pragma once

#include "app/service/backup_shelf.h"

#include <QMutex>
#include <QThreadPool>
#include <QTimer>

namespace outflank {

/// Takes an open event's backups. One that fails is told, and never stops the event.
class Backups : public QObject {
    Q_OBJECT

public:
    explicit Backups(QString eventPath);
    ~Backups() override;
    Q_DISABLE_COPY_MOVE(Backups)

    /// From now on a copy also follows each change, here and in `secondPlace` unless that is empty.
    void follow(const QString& secondPlace);
    /// For an event that is to be gone when it is closed.
    void switchOff() { m_isOff = true; }
    void setEventPath(const QString& path);

    /// Done when it returns.
    void keepBefore(EventStore& store);
    void keepRound(EventStore& store);
    /// The changes that come meanwhile share the copy.
    void keepLatest(std::chrono::milliseconds within = std::chrono::milliseconds(250));
    /// Takes what is due now, and waits for it.
    void finish();

    /// Why the backups are behind; empty while all is well.
    const QString& failure() const { return m_failure; }

signals:
    /// A backup was taken, or has failed.
    void attempted();

private:
    using Image = std::shared_ptr<SQLite::Database>;

    /// With no image, the thread reads the file.
    void start(BackupKind kind, const Image& image);
    Expected<void> putAtHome(SQLite::Database& image, const QString& eventPath, BackupKind kind);
    void report(const Expected<void>& outcome);

    QString m_eventPath;
    QString m_secondPlace;
    bool m_isFollowing = false;
    bool m_isOff = false;
    QString m_failure;
    QTimer m_due;
    QMutex m_homeLock;
    QThreadPool m_pool;
};

} // namespace outflank
