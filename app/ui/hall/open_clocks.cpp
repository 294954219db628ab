#include "app/ui/hall/open_clocks.h"

#include "app/exchange/games/kept_openings.h"
#include "app/host/commands/result_commands.h"
#include "app/host/inbox.h"
#include "app/host/result_text.h"
#include "app/text/text.h"
#include "app/views/division_text.h"

#include <QProcess>

namespace outflank {

OpenClocks::OpenClocks(Workspace& workspace, const TimeSource& time, Preferences& preferences)
    : DeskModel(workspace), m_time(time), m_preferences(preferences) {
    connect(&workspace, &Workspace::leaving, this, [this] { m_archive.reset(); });
    connect(&workspace, &Workspace::switched, this, &OpenClocks::switchFile);
    connect(&workspace, &Workspace::changed, this, &OpenClocks::compareWithEvent);

    m_linkedChange.setSingleShot(true);
    connect(&m_linkedChange, &QTimer::timeout, this, &OpenClocks::changed);
}

void OpenClocks::switchFile() {
    m_linkedStates.clear();
    m_warnedOfLoss = false;
    if (m_workspace.isOpen()) {
        m_archive = m_workspace.host().logs();
        connect(m_archive.get(), &GameArchive::failureChanged, this, &OpenClocks::changed);
        connect(m_archive.get(), &GameArchive::saved, this, &OpenClocks::followLinkedLog);
    }
    // Once the pages have turned to the new event.
    QMetaObject::invokeMethod(this, &OpenClocks::changed, Qt::QueuedConnection);
}

void OpenClocks::followLinkedLog(GameId id) {
    const StoredGame* stored = logOf(id).value_or(nullptr);
    if (stored == nullptr || stored->device.empty()) {
        return;
    }
    const GameState game = fold(stored->log).game;
    const std::tuple state{game.phase(), game.result(), game.isConfirmed()};
    // A hall's clocks start together, and the pages need to hear of it once.
    if (std::exchange(m_linkedStates[id], state) != state && !m_linkedChange.isActive()) {
        m_linkedChange.start(std::chrono::milliseconds(100));
    }
}

Expected<const StoredGame*> OpenClocks::logOf(GameId id) const {
    return m_archive ? m_archive->find(id) : nullptr;
}

void OpenClocks::open(GameId id) {
    if (isOpen(id)) {
        emit m_tables[id]->showAsked();
        return;
    }
    if (!m_workspace.requireWritable()) {
        return;
    }
    m_archive->refresh(); // `serve` may have the game on a table
    const Division* owner = m_workspace.event().divisionWith(id);
    const Division& division = owner != nullptr ? *owner : current();
    const auto place = division.findGame(id);
    const auto stored = logOf(id);
    if (!place || !stored) {
        m_workspace.fail(stored ? tr("Publish the round before opening a clock.") : stored.error());
        return;
    }
    const Game& pairing = division.game(*place);
    const auto setup = *stored != nullptr ? (*stored)->log.setup : KeptOpenings::setupOf(division, pairing);
    if (!setup || (*stored != nullptr && !(*stored)->device.empty())) {
        m_workspace.fail(setup ? tr("This game is on a linked table. Its details on the Hall page can move it here.")
                               : setup.error());
        return;
    }
    auto* table = new Table(m_time, m_archive, m_preferences,
                            DivisionText::about(division, ResultCommands::placeName(division, *place)), this);
    table->live().load(*stored != nullptr
                           ? **stored
                           : table->freshGame(id, asNamed(pairing, m_workspace.names(division)(pairing)), *setup));
    connect(table, &Table::deliveryRequested, this,
            [this, id, table, number = pairing.table] { deliver(id, number, *table); });
    connect(&table->live(), &LiveGame::changed, this, [this, table, last = table->phase()]() mutable {
        if (std::exchange(last, table->phase()) != table->phase() || last == Table::Finished) {
            compareWithEvent();
            emit changed();
        }
    });
    m_tables[id] = table;
    compareWithEvent();
    emit opened(table);
    emit windowsChanged();
    emit changed();
}

void OpenClocks::openAlone() {
    if (!QProcess::startDetached(QCoreApplication::applicationFilePath(), {QStringLiteral("--table")})) {
        m_workspace.fail(tr("The clock could not be opened. Start “Outflank Clock” from the computer’s menu."));
    }
}

bool OpenClocks::obey(GameId id, Order order, std::size_t eventsSeen) {
    return m_tables.at(id)->live().obey(order, eventsSeen);
}

void OpenClocks::close(GameId id) {
    if (const auto open = m_tables.extract(id)) {
        open.mapped()->pause();
        emit open.mapped()->closeAsked();
    }
}

void OpenClocks::deliver(GameId id, int number, Table& table) {
    const StoredGame* stored = logOf(id).value_or(nullptr);
    const auto claim = stored != nullptr ? claimOf(id, number, stored->names, table.live().game()) : std::nullopt;
    if (claim && !m_workspace.show(m_workspace.host().receive(*claim))) {
        table.setDeliveryFailure(m_workspace.message());
    } else {
        compareWithEvent();
    }
}

void OpenClocks::compareWithEvent() {
    for (const auto& [id, table] : m_tables) {
        const Division* owner = m_workspace.event().divisionWith(id);
        const Division& division = owner != nullptr ? *owner : current();
        const auto place = division.findGame(id);
        if (!place) {
            table->setDeliveryFailure(tr("This pairing was taken back or changed at the desk. Call the director."));
            table->pause();
            continue;
        }
        if (const QString title = DivisionText::about(division, ResultCommands::placeName(division, *place));
            title != table->title()) {
            table->setTitle(title); // the language has changed
        }
        const Game& pairing = division.game(*place);
        const auto own = resultFor(pairing, table->live().game());
        const auto& recorded = pairing.result;
        QString failure;
        if (own && !recorded) {
            failure = tr("The event has no result for this game.");
        } else if (const Claim* claim = m_workspace.event().clocksClaimOn(id);
                   claim != nullptr && claim->state == ClaimState::Disputed) {
            failure = formatText(tr("%1: %2"), ResultCommands::placeName(division, *place),
                                 Inbox::disagreement(*claim, pairing));
        } else if (own && recorded && !own->scoresLike(*recorded)) {
            failure = formatText(tr("The event has another result for this game: %1."),
                                 ResultText(pairing, m_workspace.names(division)(pairing)).full(recorded));
        }
        table->setDeliveryFailure(failure);
    }
}

void OpenClocks::release(Table* table) {
    std::erase_if(m_tables, [&](const auto& entry) { return entry.second == table; });
    table->pause();
    table->deleteLater();
    emit windowsChanged();
    emit changed();
}

bool OpenClocks::closeAll() {
    for (const auto& [id, table] : m_tables) {
        if (table->phase() == Table::Running) {
            return m_workspace.fail(
                formatText(tr("%1: the clock is running. Pause it or let the game finish first."), table->title()));
        }
    }
    if (m_archive && !m_archive->flush() && !std::exchange(m_warnedOfLoss, true)) {
        return m_workspace.fail(tr("Some of the clocks’ logs could not be stored. Closing again gives them up."));
    }
    for (const auto& [id, table] : std::exchange(m_tables, {})) {
        emit table->closeAsked();
    }
    return true;
}

void OpenClocks::acceptResult(GameId id) {
    const Claim* sent = m_workspace.event().claimOn(id);
    const StoredGame* stored = logOf(id).value_or(nullptr);
    if (sent != nullptr && sent->isOpen()) {
        m_workspace.run(Inbox::accept, Claim(*sent));
    } else if (const auto claim = stored != nullptr ? claimOf(id, 0, {}, fold(stored->log).game) : std::nullopt) {
        m_workspace.run(Inbox::accept, *claim);
    }
}

} // namespace outflank
