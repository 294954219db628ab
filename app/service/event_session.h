#pragma once

#include "app/service/command.h"
#include "app/service/player_names.h"
#include "db/event_store.h"

#include <QObject>

#include <deque>
#include <functional>
#include <memory>

namespace outflank {

/// An open event, and the one way to change it: check, commit, notify.
class EventSession : public QObject {
    Q_OBJECT

public:
    static Expected<std::unique_ptr<EventSession>> open(const QString& path);
    /// Never overwrites, and leaves no file behind when it fails.
    static Expected<std::unique_ptr<EventSession>> create(const QString& path, Event event);

    EventSession(QString path, EventStore store);

    const QString& path() const { return m_path; }
    const Event& current() const { return m_snapshot.event; }
    const PlayerNames& names() const { return m_names; }
    Expected<std::vector<JournalEntry>> journal();

    /// One transaction and one journal entry, or a refusal and no change.
    template <class Command, class... Arguments>
    Outcome run(Command command, const Arguments&... arguments) {
        return apply([&](Event& event) { return command(event, arguments...); });
    }

    /// For what arrives from the hall while the director works. It is no step to undo, and outlasts the undoing of
    /// others: it is carried out again on the earlier state, so it must keep its own arguments and make no new game.
    Outcome receive(std::function<Outcome(Event&)> command);

    /// The event as it would be after the command. Nothing is stored.
    Expected<Event> preview(const std::function<Outcome(Event&)>& command) const;

    /// Takes in what another process has committed.
    Expected<void> refresh();
    /// The same, unless that means waiting for the file. A failure shows with the next command.
    void poll();

    /// What undo() or redo() would reverse or repeat; empty if nothing.
    QString undoSummary() const { return m_undo.empty() ? QString() : m_undo.back().summary; }
    QString redoSummary() const { return m_redo.empty() ? QString() : m_redo.back().summary; }
    Outcome undo();
    Outcome redo();

signals:
    /// Just before changed(), for dropping what was derived from the event.
    void changing();
    void changed();

private:
    struct Step {
        Event event;
        QString summary;
        std::size_t arrivals = 0; ///< how many of them `event` holds
    };
    enum class Origin : std::uint8_t { Director, Hall };

    Outcome apply(std::function<Outcome(Event&)> command, Origin origin = Origin::Director);
    Outcome travel(std::deque<Step>& from, std::deque<Step>& to, const char* command, const QString& pattern);
    void announce();
    /// Returns the event as it was.
    Expected<Event> commit(Event event, const Change& change);

    QString m_path;
    EventStore m_store;
    EventStore::Snapshot m_snapshot;
    PlayerNames m_names;
    std::deque<Step> m_undo;
    std::deque<Step> m_redo;
    std::vector<std::function<Outcome(Event&)>> m_arrivals;
};

} // namespace outflank
