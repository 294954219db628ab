#include "app/host/host.h"

#include "app/host/commands/settings_commands.h"
#include "app/host/inbox.h"
#include "app/host/key_ring.h"
#include "app/host/new_file.h"
#include "app/host/storage_errors.h"
#include "app/people/countries.h"
#include "app/text/system_text.h"
#include "db/event/side_records.h"

#include <QFileInfo>
#include <QUuid>

namespace outflank {

Expected<Host::Opened> Host::read(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile()) {
        return refuse(formatText(file.exists() ? tr("%1 is not a file.") : tr("%1 does not exist."), shownPath(path)));
    }
    return catchStorageErrors(path, [&] {
        auto [store, snapshot] = EventStore::openAndLoad(file.absoluteFilePath().toStdString());
        return Opened{file.absoluteFilePath(), std::move(store), std::move(snapshot)};
    });
}

void Host::Opened::prepareNames() {
    for (const Division& division : snapshot.event.divisions) {
        const PlayerNames& made = views.of(division)->names();
        for (const Player& player : division.players) {
            made.searchWordsOf(player);
            made.sortKeyOf(player.key);
        }
    }
}

Expected<std::unique_ptr<Host>> Host::open(const QString& path) {
    return read(path).map([](Opened&& opened) { return std::make_unique<Host>(std::move(opened)); });
}

Expected<std::unique_ptr<Host>> Host::create(const QString& path, Division division) {
    for (Player& player : division.players) {
        player.person = Countries::withStandard(player.person);
    }
    Event event{QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString(), {std::move(division)}};
    assignGameIds(event);
    const Change change{"create", formatText(tr("Created “%1”"), event.settings().name)};
    const auto write = [&](const std::string& file) {
        EventStore(file, IfMissing::Create).commit({}, event, EventFile::journalEntries(change));
    };
    return SettingsCommands::check(event.divisions.front().settings)
        .map_error(&CommandRefusal::text)
        .and_then([&] { return NewFile::write(path, write); })
        .map([&] { BackupFolder::of(path).setAside(); })
        .and_then([&] { return open(path); });
}

Expected<std::unique_ptr<Host>> Host::restore(EventStore& backup, const QString& path) {
    const auto write = [&](const std::string& file) {
        backup.copyTo(file);
        EventStore store(file, IfMissing::Fail);
        const EventStore::Snapshot held = store.load();
        store.commit(held, held.event, EventFile::journalEntries({"restore", tr("Restored from a backup")}));
    };
    return NewFile::write(path, write).and_then([&] { return open(path); });
}

Host::Host(Opened opened)
    : m_file(std::move(opened.path), std::move(opened.store), std::move(opened.snapshot)),
      m_selected(event().divisions.front().id),
      m_views(std::move(opened.views)) {
    m_views.follow(event(), event()); // the divisions have moved
    // Queued, because a fault can end in the middle of a command.
    connect(&m_file, &EventFile::faultChanged, this, &Host::receiveUnsaved, Qt::QueuedConnection);
}

const std::shared_ptr<GameArchive>& Host::logs() {
    if (!m_logs) {
        m_logs = std::make_shared<GameArchive>(path(), eventSchema(), IfMissing::Fail);
        m_logs->holdBack(m_file.isLost());
        connect(&m_file, &EventFile::moved, m_logs.get(), [this] { m_logs->moveTo(path()); });
        connect(&m_file, &EventFile::faultChanged, m_logs.get(), [this] { m_logs->holdBack(m_file.isLost()); });
        connect(m_logs.get(), &GameArchive::saved, &m_file.backups(), &Backups::followLogs);
        connect(m_logs.get(), &GameArchive::saved, this, &Host::followLog);
    }
    return m_logs;
}

ReviewArchive& Host::reviews() {
    return m_reviews ? *m_reviews : m_reviews.emplace(m_file, *logs());
}

Expected<std::string> Host::paperSheetOf(GameId game) const {
    return catchStorageErrors(path(), [&] { return readStoredSheet(path().toStdString(), game); });
}

Expected<void> Host::keepPaperSheet(GameId game, const std::string& cells) {
    return m_file.writeAside([&](const std::string& file) { writeStoredSheet(file, game, cells); }).map([this] {
        m_file.backups().keepLatest();
    });
}

const Division& Host::current() const {
    const Division* selected = event().find(m_selected);
    return selected != nullptr ? *selected : event().divisions.front();
}

Command Host::inDivision(DivisionId id, DivisionCommand command) {
    return [id, work = std::move(command)](Event& event) { return FollowUps::runIn(event, id, work); };
}

Expected<void> Host::refresh() {
    return m_file.refresh().map([&](bool isNews) {
        if (isNews) {
            m_views.clear();
            // Going back to one of our own earlier states would silently drop the other process's work.
            m_history.clear();
            if (m_logs) {
                m_logs->refresh();
            }
            announce();
        }
    });
}

void Host::poll() {
    m_file.tryAgain();
    m_file.checkPlace();
    if (m_file.isBehind()) {
        static_cast<void>(refresh()); // a failure is the file's fault()
    }
    receiveUnsaved();
    if (m_reviews) {
        m_reviews->poll();
    }
}

void Host::retranslate() {
    m_views.clear();
    announce();
}

void Host::announce() {
    emit changing();
    emit changed();
}

Outcome Host::apply(const Command& command, const Actor& actor, Undoable undoable) {
    // Whoever gets in first has made progress, so this ends unless others keep coming.
    for (const QDeadlineTimer patience(std::chrono::seconds(30)); !patience.hasExpired();) {
        if (const auto fresh = refresh(); !fresh) {
            return refuse(refused::notSaved, fresh.error());
        }
        Event changed = event();
        Outcome change = FollowUps::carryOut(command, changed, event());
        if (!change || changed == event()) {
            return change;
        }
        change->actor = actor;
        Outcome stored = commit(std::move(changed), *change, [&](Event&& before) {
            if (undoable == Undoable::Yes) {
                m_history.addStep(std::move(before), event(), change->summary);
            }
        });
        if (stored || !stored.error().is(refused::overtaken)) {
            return stored;
        }
    }
    return refuse(refused::overtaken);
}

Outcome Host::commit(Event changed, Change change, const std::function<void(Event&&)>& remember) {
    return m_file.commit(std::move(changed), change).map([&](Event&& before) {
        m_views.follow(event(), before);
        remember(std::move(before));
        announce();
        change.isStored = true;
        return std::move(change);
    });
}

std::function<Checked<Host::Prepared>()> Host::prepare(Command command) const {
    return [work = std::move(command), before = event(), revision = m_file.revision()] {
        Event changed = before;
        return FollowUps::carryOut(work, changed, before).map([&](const Change& change) {
            return Prepared{std::move(changed), change, revision};
        });
    };
}

Outcome Host::complete(Prepared prepared) {
    if (prepared.revision != m_file.revision()) {
        return refuse(refused::changedMeanwhile);
    }
    return commit(std::move(prepared.event), prepared.change,
                  [&](Event&& before) { m_history.addStep(std::move(before), event(), prepared.change.summary); });
}

Checked<Event> Host::preview(const Command& command) const {
    Event changed = event();
    return FollowUps::carryOut(command, changed, event()).map([&](const Change&) { return std::move(changed); });
}

Outcome Host::receive(const Claim& claim) {
    m_unsaved.erase(claim.key());
    Claim filed = claim;
    const auto file = [&](Event& changed) { return Inbox::receive(changed, filed); };
    Outcome outcome = apply(file, claim.actor(), Undoable::No);
    if (!outcome && m_file.fault().isEmpty()) {
        // Whatever stands in the way of recording it, the director must get to see it.
        filed.needsTick = true;
        outcome = apply(file, claim.actor(), Undoable::No);
    }
    if (!outcome && claim.from == Actor::Kind::Table) {
        m_unsaved[claim.key()] = claim;
    } else if (outcome && outcome->isStored) {
        filed.needsTick = event().claimWith(claim.key())->needsTick;
        m_history.addArrival(filed);
        emit received(outcome->summary);
    }
    return outcome;
}

Outcome Host::receive(const Command& command, const Actor& actor) {
    Outcome outcome = apply(command, actor, Undoable::No);
    if (outcome && outcome->isStored) {
        m_history.addArrival(command);
        emit received(formatText(tr("From the phone of %1: %2"), actor.name, outcome->summary));
    }
    return outcome;
}

void Host::receiveUnsaved() {
    for (const auto& [key, claim] : m_file.fault().isEmpty() ? std::exchange(m_unsaved, {}) : decltype(m_unsaved)()) {
        static_cast<void>(receive(claim)); // kept again if it fails
    }
}

void Host::followLog(GameId game) {
    const ClaimKey key = Claim{.game = game}.key();
    const Claim* claim = event().clocksClaimOn(game);
    // A conflict stays until the director rules or the clock confirms anew.
    const bool isWaiting =
        claim != nullptr && claim->state == ClaimState::Waiting && event().divisionWith(game) != nullptr;
    const StoredGame* stored = isWaiting || m_unsaved.contains(key) ? m_logs->find(game).value_or(nullptr) : nullptr;
    if (stored == nullptr || fold(stored->log).game.isConfirmed()) {
        return;
    }
    m_unsaved.erase(key);
    if (!isWaiting) {
        return;
    }
    const auto withdraw = [&](Event& changed) { return Inbox::withdraw(changed, game); };
    if (const Outcome withdrawn = apply(withdraw, Actor::atTable(claim->table), Undoable::No)) {
        m_history.cancelArrival(game);
        emit received(withdrawn->summary);
    }
}

std::string Host::clockOf(GameId game) {
    const StoredGame* stored = logs()->find(game).value_or(nullptr);
    return stored != nullptr && !stored->device.empty() ? fingerprintOf(stored->device) : std::string();
}

Outcome Host::dismiss(GameId game) {
    return apply([&](Event& changed) { return Inbox::dismiss(changed, game, clockOf(game)); }, Actor{},
                 event().divisionWith(game) != nullptr ? Undoable::Yes : Undoable::No);
}

Outcome Host::applyHistoryStep(UndoHistory::Direction direction) {
    const auto isUpheldByItsClock = [this](const Claim& claim) {
        const StoredGame* stored = logs()->find(claim.game).value_or(nullptr);
        return stored == nullptr || (clockOf(claim.game) == claim.device && fold(stored->log).game.isConfirmed());
    };
    Event changed = event();
    return m_history.rebuild(changed, direction, isUpheldByItsClock).and_then([&](const Change& change) {
        return commit(std::move(changed), change,
                      [&](Event&& left) { m_history.go(direction, std::move(left), event()); });
    });
}

} // namespace outflank
