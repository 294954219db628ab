#include "app/service/event_file.h"

#include "app/service/new_file.h"
#include "app/service/storage_errors.h"
#include "app/service/text.h"
#include "core/event/losses.h"

#include <QDateTime>

namespace outflank {

EventFile::EventFile(QString path, EventStore store)
    : m_path(std::move(path)), m_store(std::move(store)), m_snapshot(m_store.load()), m_backups(m_path) {}

JournalEntry EventFile::journalEntry(const Change& change) {
    return {QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString(),
            change.command,
            change.summary.toStdString(),
            change.oldValue.toStdString(),
            change.newValue.toStdString(),
            change.reason.toStdString()};
}

Expected<std::vector<JournalEntry>> EventFile::journal() {
    return withFile(m_path, [&] { return m_store.journal(); });
}

Expected<Event> EventFile::commit(Event event, const Change& change) {
    if (!m_whyReadOnly.isEmpty()) {
        return refuse(m_whyReadOnly);
    }
    if (checkPlace(); !m_placeFault.isEmpty()) {
        return refuse(phrase(tr("Not saved: %1"), m_placeFault));
    }
    if (losesAnything(current(), event)) {
        m_backups.keepBefore(m_store);
    }
    const auto revision = withFile(m_path, [&] { return m_store.commit(m_snapshot, event, journalEntry(change)); });
    setFault(m_writeFault, revision ? QString() : revision.error());
    if (!revision) {
        return refuse(phrase(tr("Not saved: %1"), revision.error()));
    }
    const std::optional<std::int64_t> committed = *revision;
    if (!committed) {
        return refuse(tr("Not saved: another program has just changed this event. Look again, then repeat the step."));
    }
    const bool beginsRound =
        event.rounds.size() > current().rounds.size() || event.finals.size() > current().finals.size();
    beginsRound ? m_backups.keepRound(m_store) : m_backups.keepLatest();
    m_snapshot.revision = *committed;
    return std::exchange(m_snapshot.event, std::move(event));
}

Expected<bool> EventFile::refresh() {
    const auto found = withFile(m_path, [&] {
        const bool isNews = m_store.revision() != m_snapshot.revision;
        if (isNews) {
            m_snapshot = m_store.load();
            m_backups.keepLatest();
        }
        return isNews;
    });
    if (!found) {
        setFault(m_writeFault, found.error());
    }
    return found;
}

bool EventFile::isBehind() {
    return m_store.revisionIfFree().value_or(m_snapshot.revision) != m_snapshot.revision;
}

void EventFile::checkPlace() {
    if (m_store.hasMoved() || m_store.isReadOnly()) {
        reconnect();
    }
    QString why;
    if (m_store.hasMoved()) {
        why = phrase(QFileInfo::exists(m_path) ? tr("%1 was replaced by another file while it was open.")
                                               : tr("%1 is gone: it was moved or deleted, or its stick was pulled."),
                     m_path);
    } else if (m_store.isReadOnly() || !QFileInfo(QFileInfo(m_path).absolutePath()).isWritable()) {
        why = phrase(tr("%1 is read-only, or its folder is."), m_path);
    }
    setFault(m_placeFault, why);
}

void EventFile::reconnect() {
    if (!QFileInfo(m_path).isWritable()) {
        return;
    }
    // Any other file under the old name, even a copy from a minute ago, could lack results.
    static_cast<void>(withFile(m_path, [&] {
        EventStore store(m_path.toStdString(), IfMissing::Fail);
        if (store.revision() == m_snapshot.revision && store.load().event == current()) {
            m_store = std::move(store);
            setFault(m_writeFault, {});
        }
    }));
}

std::optional<EventStore> EventFile::salvage() {
    const auto isOurs = [&](EventStore& store) {
        const EventStore::Snapshot held = store.load();
        return held.event.settings.seed == current().settings.seed && held.revision <= m_snapshot.revision;
    };
    if (auto live = withFile(m_path, [&] { return EventStore(m_store.image()); });
        live && withFile(m_path, [&] { return isOurs(*live); }).value_or(false)) {
        return *std::move(live);
    }
    m_backups.finish();
    for (const Backup& backup : BackupShelf::of(m_path).backups()) {
        if (auto store = backup.open(); store && isOurs(*store)) {
            return *std::move(store);
        }
    }
    return std::nullopt;
}

Expected<void> EventFile::carryOnAt(const QString& path) {
    std::optional<EventStore> base = salvage();
    const auto written = NewFile::write(path, [&](const std::string& file) {
        if (base) {
            base->copyTo(file);
        }
        EventStore store(file, IfMissing::Create);
        const Change change{"carry-on", phrase(tr("Carried on in %1"), path), m_path, path, fault()};
        store.commit(base ? store.load() : EventStore::Snapshot{}, current(), journalEntry(change));
    });
    return written
        .and_then([&] {
            return withFile(path, [&] {
                EventStore store(path.toStdString(), IfMissing::Fail);
                m_snapshot.revision = store.revision();
                m_store = std::move(store);
            });
        })
        .map([&] {
            m_path = path;
            m_backups.setEventPath(path);
            setFault(m_writeFault, {});
            checkPlace();
            emit moved();
        });
}

void EventFile::setFault(QString& which, const QString& why) {
    if (std::exchange(which, why) != why) {
        emit faultChanged();
    }
}

} // namespace outflank
