#pragma once

#include "app/service/backups.h"
#include "app/service/command.h"

namespace outflank {

/// An open event's file: what it holds, its backups, and what has gone wrong with it.
class EventFile : public QObject {
    Q_OBJECT

public:
    EventFile(QString path, EventStore store);

    const QString& path() const { return m_path; }
    const Event& current() const { return m_snapshot.event; }
    std::int64_t revision() const { return m_snapshot.revision; }
    Expected<std::vector<JournalEntry>> journal();
    Backups& backups() { return m_backups; }

    /// Returns the event as it was.
    Expected<Event> commit(Event event, const Change& change);
    /// Takes in what another process has committed. Returns whether there was anything.
    Expected<bool> refresh();
    /// Whether refresh() would find anything; no, if that means waiting for the file.
    bool isBehind();

    /// Why changes cannot be stored; empty while all is well. It lasts until a write succeeds or its cause is gone.
    QString fault() const { return m_placeFault.isEmpty() ? m_writeFault : m_placeFault; }
    /// Notices a file that has gone or become read-only, and one that is back.
    void checkPlace();
    /// Goes on in a new file, which holds all that the old one did, even if that can no longer be read.
    Expected<void> carryOnAt(const QString& path);

    /// Every commit is refused with `why`, until it is empty again.
    void setReadOnly(const QString& why) { m_whyReadOnly = why; }

    static JournalEntry journalEntry(const Change& change);

signals:
    void faultChanged();
    /// path() is new.
    void moved();

private:
    void setFault(QString& which, const QString& why);
    void reconnect();
    /// The file as it is, or failing that its newest backup.
    std::optional<EventStore> salvage();

    QString m_path;
    EventStore m_store;
    EventStore::Snapshot m_snapshot;
    QString m_placeFault;
    QString m_writeFault;
    QString m_whyReadOnly;
    Backups m_backups;
};

} // namespace outflank
