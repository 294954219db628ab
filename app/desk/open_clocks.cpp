#include "app/desk/open_clocks.h"

#include "app/service/result_commands.h"
#include "app/service/text.h"

namespace outflank {
namespace {

Expected<void> record(Workspace& workspace, GameId id, const Game& game, bool overrule) {
    const auto& result = game.result();
    // A drawn opening alone is no transcript.
    const Transcript transcript = game.setup().mode == PlayMode::ClockOnly ? Transcript{} : game.transcript();
    if (result && !workspace.run(ResultCommands::recordFromTable, id, *result, transcript, overrule)) {
        return refuse(workspace.message());
    }
    return {};
}

} // namespace

OpenClocks::OpenClocks(Workspace& workspace, const TimeSource& time, Preferences& preferences)
    : m_workspace(workspace), m_time(time), m_preferences(preferences) {
    connect(&workspace, &Workspace::switched, this, &OpenClocks::switchFile);
}

void OpenClocks::switchFile() {
    m_archive.reset();
    if (m_workspace.isOpen()) {
        m_archive = std::make_shared<GameArchive>(m_workspace.path(), eventSchema(), IfMissing::Fail);
    }
}

Expected<const StoredGame*> OpenClocks::logOf(GameId id) const {
    return m_archive ? m_archive->find(id) : nullptr;
}

void OpenClocks::open(GameId id) {
    if (isOpen(id)) {
        emit m_tables[id]->raiseRequested();
        return;
    }
    const Event& event = m_workspace.current();
    const auto place = event.findGame(id);
    const auto stored = logOf(id);
    if (!place || !stored) {
        m_workspace.fail(stored ? tr("Publish the round before opening a clock.") : stored.error());
        return;
    }
    const Pairing& pairing = event.game(*place);
    auto* table = new Table(
        m_time, m_archive, m_preferences, phrase(tr("Round %1, table %2"), place->round, pairing.table),
        [this, id](const Game& game) { return record(m_workspace, id, game, false); }, this);
    table->live().load(*stored != nullptr
                           ? **stored
                           : table->freshGame(id, m_workspace.names()(pairing), event.settings.stage(Stage::Main)));
    // A crash may have come between the confirmation and the result.
    if (table->isConfirmed() && !pairing.result) {
        table->deliver();
    }
    connect(&table->live(), &LiveGame::changed, this, [this, table, last = table->phase()]() mutable {
        if (std::exchange(last, table->phase()) != table->phase() || last == Table::Finished) {
            emit changed();
        }
    });
    m_tables[id] = table;
    emit opened(table);
    emit changed();
}

void OpenClocks::release(Table* table) {
    table->pause();
    std::erase_if(m_tables, [&](const auto& entry) { return entry.second == table; });
    table->deleteLater();
    emit changed();
}

bool OpenClocks::closeAll() {
    for (const auto& [id, table] : m_tables) {
        if (table->phase() == Table::Running) {
            return m_workspace.fail(
                phrase(tr("%1: the clock is running. Pause it or let the game finish first."), table->title()));
        }
    }
    for (const auto& [id, table] : std::exchange(m_tables, {})) {
        emit table->closeRequested();
    }
    return true;
}

void OpenClocks::acceptResult(GameId id) {
    if (const StoredGame* stored = logOf(id).value_or(nullptr)) {
        if (record(m_workspace, id, fold(stored->log).game, true) && isOpen(id)) {
            m_tables[id]->deliver();
        }
    }
}

} // namespace outflank
