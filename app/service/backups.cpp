#include "app/service/backups.h"

#include "app/service/storage_errors.h"
#include "app/service/text.h"
#include "db/copies.h"

namespace outflank {

using namespace std::chrono_literals;

Backups::Backups(QString eventPath) : m_eventPath(std::move(eventPath)) {
    m_pool.setMaxThreadCount(1);
    m_due.setSingleShot(true);
    connect(&m_due, &QTimer::timeout, this, [this] {
        // Copies must not queue up behind a slow stick.
        m_pool.activeThreadCount() > 0 ? keepLatest() : start(BackupKind::Latest, nullptr);
    });
}

Backups::~Backups() {
    blockSignals(true);
    finish();
}

void Backups::follow(const QString& secondPlace) {
    m_isFollowing = !m_isOff;
    m_secondPlace = secondPlace;
    keepLatest();
}

void Backups::setEventPath(const QString& path) {
    m_eventPath = path;
    keepLatest();
}

void Backups::keepBefore(EventStore& store) {
    if (m_isOff) {
        return;
    }
    // Only at home: the director must not wait for a stick.
    const auto kept = withFile(m_eventPath, [&] { return store.image(); }).and_then([&](SQLite::Database&& image) {
        return putAtHome(image, m_eventPath, BackupKind::Before);
    });
    if (!kept) {
        report(kept);
    }
}

void Backups::keepRound(EventStore& store) {
    if (m_isOff) {
        return;
    }
    if (auto image = withFile(m_eventPath, [&] { return store.image(); })) {
        start(BackupKind::Round, std::make_shared<SQLite::Database>(*std::move(image)));
    } else {
        report(refuse(image.error()));
    }
}

void Backups::keepLatest(std::chrono::milliseconds within) {
    if (m_isFollowing && (!m_due.isActive() || m_due.remainingTimeAsDuration() > within)) {
        m_due.start(within);
    }
}

void Backups::finish() {
    if (m_due.isActive()) {
        m_due.stop();
        start(BackupKind::Latest, nullptr);
    }
    m_pool.waitForDone();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

void Backups::start(BackupKind kind, const Image& image) {
    m_pool.start([this, kind, given = image, path = m_eventPath, second = m_secondPlace] {
        const auto outcome =
            withFile(path, [&] {
                const Image taken = given ? given : std::make_shared<SQLite::Database>(imageOfFile(path.toStdString()));
                // Copies of a damaged file would push the sound ones out.
                requireSound(*taken, Check::Quick);
                return taken;
            }).and_then([&](const Image& sound) {
                const auto atHome = putAtHome(*sound, path, kind);
                const auto away = second.isEmpty() ? Expected<void>() : BackupShelf::of(path, second).put(*sound, kind);
                return atHome ? away : atHome;
            });
        QMetaObject::invokeMethod(this, [this, outcome] { report(outcome); }, Qt::QueuedConnection);
    });
}

Expected<void> Backups::putAtHome(SQLite::Database& image, const QString& eventPath, BackupKind kind) {
    const QMutexLocker locked(&m_homeLock);
    return BackupShelf::of(eventPath).put(image, kind);
}

void Backups::report(const Expected<void>& outcome) {
    m_failure = outcome ? QString() : phrase(tr("The backup has failed. %1"), outcome.error());
    if (!outcome) {
        keepLatest(3s);
    }
    emit attempted();
}

} // namespace outflank
