#include "app/service/event_session.h"

#include "app/service/countries.h"
#include "app/service/finals_commands.h"
#include "app/service/new_file.h"
#include "app/service/player_commands.h"
#include "app/service/round_commands.h"
#include "app/service/settings_commands.h"
#include "app/service/storage_errors.h"
#include "app/service/text.h"

#include <QFileInfo>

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
    PlayerCommands::keepLeaversOut(event);
    RoundCommands::keepDraftCurrent(event, before, *change);
    return FinalsCommands::keepCurrent(event, before, *change).map([&] { return *change; });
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
    assignGameIds(event);
    for (Player& player : event.players) {
        player.person = Countries::withStandard(player.person);
    }
    const Change change{"create", phrase(tr("Created “%1”"), event.settings.name)};
    const auto write = [&](const std::string& file) {
        EventStore(file, IfMissing::Create).commit({}, event, EventFile::journalEntry(change));
    };
    return SettingsCommands::check(event.settings)
        .and_then([&] { return NewFile::write(path, write); })
        .map([&] { BackupShelf::of(path).setAside(); })
        .and_then([&] { return open(path); });
}

Expected<std::unique_ptr<EventSession>> EventSession::restore(EventStore& backup, const QString& path) {
    const auto write = [&](const std::string& file) {
        backup.copyTo(file);
        EventStore store(file, IfMissing::Fail);
        const EventStore::Snapshot held = store.load();
        store.commit(held, held.event, EventFile::journalEntry({"restore", tr("Restored from a backup")}));
    };
    return NewFile::write(path, write).and_then([&] { return open(path); });
}

EventSession::EventSession(QString path, EventStore store)
    : m_file(std::move(path), std::move(store)), m_names(current()) {}

Expected<void> EventSession::refresh() {
    return m_file.refresh().map([&](bool isNews) {
        if (isNews) {
            m_names = PlayerNames(current());
            // Going back to one of our own earlier states would silently drop the other process's work.
            m_undo.clear();
            m_redo.clear();
            announce();
        }
    });
}

void EventSession::poll() {
    m_file.tryAgain();
    m_file.checkPlace();
    if (m_file.isBehind()) {
        static_cast<void>(refresh()); // a failure is the file's fault()
    }
}

void EventSession::retranslate() {
    m_names = PlayerNames(current());
    announce();
}

void EventSession::announce() {
    emit changing();
    emit changed();
}

Outcome EventSession::receive(Command command) {
    return apply(std::move(command), true);
}

Outcome EventSession::apply(Command command, bool isArrival) {
    if (const auto fresh = refresh(); !fresh) {
        return refuse(phrase(EventFile::tr("Not saved: %1"), fresh.error()));
    }
    Event event = current();
    const Outcome change = carryOut(command, event, current());
    return change ? store(std::move(event), *change, isArrival ? std::move(command) : nullptr) : change;
}

std::function<Expected<EventSession::Prepared>()> EventSession::prepare(Command command) const {
    return [work = std::move(command), before = current(), revision = m_file.revision()] {
        Event event = before;
        return carryOut(work, event, before).map([&](const Change& change) {
            return Prepared{std::move(event), change, revision};
        });
    };
}

Outcome EventSession::complete(Prepared prepared) {
    if (prepared.revision != m_file.revision()) {
        return refuse(tr("The event has changed meanwhile. Look again, then repeat the step."));
    }
    return store(std::move(prepared.event), prepared.change, nullptr);
}

Outcome EventSession::store(Event event, const Change& change, Command arrival) {
    if (event == current()) {
        return change;
    }
    assignGameIds(event);
    auto previous = commit(std::move(event), change);
    if (!previous) {
        return refuse(previous.error());
    }
    if (arrival) {
        m_arrivals.push_back(std::move(arrival));
    } else {
        remember(m_undo, *std::move(previous), change.summary);
        m_redo.clear();
    }
    announce();
    return change;
}

void EventSession::remember(std::deque<Step>& steps, Event event, const QString& summary) const {
    steps.push_back({{std::move(event), steps.empty() ? nullptr : &steps.back().event}, summary, m_arrivals.size()});
    if (steps.size() > undoDepth) {
        steps.pop_front();
    }
}

Expected<Event> EventSession::preview(const Command& command) const {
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
    Event event = from.back().event.whole();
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
    remember(to, *std::move(previous), from.back().summary);
    from.pop_back();
    announce();
    return change;
}

Expected<Event> EventSession::commit(Event event, const Change& change) {
    auto previous = m_file.commit(std::move(event), change);
    if (previous && previous->players != current().players) {
        m_names = PlayerNames(current());
    }
    return previous;
}

} // namespace outflank
