#include "app/service/event_session.h"

#include "app/service/finals_commands.h"
#include "app/service/round_commands.h"
#include "app/service/settings_commands.h"
#include "app/service/storage_errors.h"
#include "app/service/text.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>

namespace outflank {
namespace {

constexpr std::size_t undoDepth = 100;

void assignGameIds(Event& event) {
    const auto assign = [](Round& round) {
        for (Pairing& game : round.games) {
            if (game.id == GameId::Unassigned) {
                game.id = newGameId();
            }
        }
    };
    std::ranges::for_each(event.rounds, assign);
    std::ranges::for_each(event.finals, assign);
    if (event.draft) {
        assign(*event.draft);
    }
}

/// The command, and all that must follow from it.
Outcome carryOut(const std::function<Outcome(Event&)>& command, Event& event, const Event& before) {
    Outcome change = command(event);
    if (!change || event == before) {
        return change;
    }
    if (before.settings.locked && event.settings.locked && !change->leavesResults) {
        return refuse(EventSession::tr("The event is finished and locked. Reopen it to change anything."));
    }
    RoundCommands::keepDraftCurrent(event, before, *change);
    return FinalsCommands::keepCurrent(event, before, *change).map([&] { return *change; });
}

JournalEntry journalEntry(const Change& change) {
    return {QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString(),
            change.command,
            change.summary.toStdString(),
            change.oldValue.toStdString(),
            change.newValue.toStdString(),
            change.reason.toStdString()};
}

} // namespace

Expected<std::unique_ptr<EventSession>> EventSession::open(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile()) {
        return refuse(phrase(file.exists() ? tr("%1 is not a file.") : tr("%1 does not exist."), path));
    }
    const QString absolute = file.absoluteFilePath();
    return withFile(path, [&] {
        return std::make_unique<EventSession>(absolute, EventStore(absolute.toStdString(), IfMissing::Fail));
    });
}

Expected<std::unique_ptr<EventSession>> EventSession::create(const QString& path, Event event) {
    const QFileInfo file(path);
    if (const auto valid = SettingsCommands::check(event.settings); !valid) {
        return refuse(valid.error());
    }
    if (file.exists()) {
        return refuse(phrase(tr("%1 already exists. An event is never overwritten."), path));
    }
    if (!file.dir().exists()) {
        return refuse(phrase(tr("The folder %1 does not exist."), file.absolutePath()));
    }
    assignGameIds(event);
    const QString unfinished = file.dir().absoluteFilePath(phrase(QStringLiteral(".outflank-%1.part"), newSeed()));
    const auto tidy = qScopeGuard([&] { QFile::remove(unfinished); });
    const auto written = withFile(path, [&] {
        const Change change{"create", phrase(tr("Created “%1”"), event.settings.name)};
        EventStore(unfinished.toStdString(), IfMissing::Create).commit({}, event, journalEntry(change));
    });
    if (!written) {
        return refuse(written.error());
    }
    if (QFile finished(unfinished); !finished.rename(path)) {
        return refuse(phrase(tr("Cannot create %1: %2."), path, finished.errorString()));
    }
    return open(path);
}

EventSession::EventSession(QString path, EventStore store)
    : m_path(std::move(path)), m_store(std::move(store)), m_snapshot(m_store.load()), m_names(current()) {}

Expected<std::vector<JournalEntry>> EventSession::journal() {
    return withFile(m_path, [&] { return m_store.journal(); });
}

Expected<void> EventSession::refresh() {
    return withFile(m_path, [&] {
        if (m_store.revision() != m_snapshot.revision) {
            m_snapshot = m_store.load();
            m_names = PlayerNames(current());
            // Going back to one of our own earlier states would silently drop the other process's work.
            m_undo.clear();
            m_redo.clear();
            announce();
        }
    });
}

void EventSession::poll() {
    if (m_store.revisionIfFree().value_or(m_snapshot.revision) != m_snapshot.revision) {
        static_cast<void>(refresh());
    }
}

void EventSession::announce() {
    emit changing();
    emit changed();
}

Outcome EventSession::receive(std::function<Outcome(Event&)> command) {
    return apply(std::move(command), Origin::Hall);
}

Outcome EventSession::apply(std::function<Outcome(Event&)> command, Origin origin) {
    if (const auto fresh = refresh(); !fresh) {
        return refuse(fresh.error());
    }
    Event event = current();
    Outcome change = carryOut(command, event, current());
    if (!change || event == current()) {
        return change;
    }
    assignGameIds(event);
    auto previous = commit(std::move(event), *change);
    if (!previous) {
        return refuse(previous.error());
    }
    if (origin == Origin::Hall) {
        m_arrivals.push_back(std::move(command));
    } else {
        m_undo.push_back({*std::move(previous), change->summary, m_arrivals.size()});
        m_redo.clear();
    }
    if (m_undo.size() > undoDepth) {
        m_undo.pop_front();
    }
    announce();
    return change;
}

Expected<Event> EventSession::preview(const std::function<Outcome(Event&)>& command) const {
    Event event = current();
    return carryOut(command, event, current()).map([&](const Change&) { return std::move(event); });
}

Outcome EventSession::undo() {
    return travel(m_undo, m_redo, "undo", tr("Undone: %1"));
}

Outcome EventSession::redo() {
    return travel(m_redo, m_undo, "redo", tr("Redone: %1"));
}

Outcome EventSession::travel(std::deque<Step>& from, std::deque<Step>& to, const char* command,
                             const QString& pattern) {
    if (from.empty()) {
        return refuse(tr("There is no step to go to."));
    }
    Event event = from.back().event;
    for (const auto& arrival : std::span(m_arrivals).subspan(from.back().arrivals)) {
        if (!carryOut(arrival, event, Event(event))) {
            return refuse(
                phrase(tr("That would lose a result that has come from a table since: %1"), from.back().summary));
        }
    }
    Change change{command, phrase(pattern, from.back().summary)};
    auto previous = commit(std::move(event), change);
    if (!previous) {
        return refuse(previous.error());
    }
    to.push_back({*std::move(previous), from.back().summary, m_arrivals.size()});
    from.pop_back();
    announce();
    return change;
}

Expected<Event> EventSession::commit(Event event, const Change& change) {
    const auto revision = withFile(m_path, [&] { return m_store.commit(m_snapshot, event, journalEntry(change)); });
    if (!revision) {
        return refuse(revision.error());
    }
    const std::optional<std::int64_t> committed = *revision;
    if (!committed) {
        return refuse(tr("Not saved: another program has just changed this event. Look again, then repeat the step."));
    }
    m_snapshot.revision = *committed;
    if (event.players != current().players) {
        m_names = PlayerNames(event);
    }
    return std::exchange(m_snapshot.event, std::move(event));
}

} // namespace outflank
