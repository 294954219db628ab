#include "app/desk/open_clocks.h"

#include "app/service/result_commands.h"
#include "app/service/text.h"
#include "app/service/wording.h"

namespace outflank {

OpenClocks::OpenClocks(Workspace& workspace, const TimeSource& time, Preferences& preferences)
    : m_workspace(workspace), m_time(time), m_preferences(preferences) {
    connect(&workspace, &Workspace::switched, this, &OpenClocks::switchFile);
    connect(&workspace, &Workspace::changed, this, &OpenClocks::compareWithEvent);
}

void OpenClocks::switchFile() {
    m_archive.reset();
    m_warnedOfLoss = false;
    if (m_workspace.isOpen()) {
        m_archive = std::make_shared<GameArchive>(m_workspace.path(), eventSchema(), IfMissing::Fail);
        connect(m_archive.get(), &GameArchive::failureChanged, this, &OpenClocks::changed);
    }
    // Once the pages have turned to the new event.
    QMetaObject::invokeMethod(this, &OpenClocks::changed, Qt::QueuedConnection);
}

Expected<const StoredGame*> OpenClocks::logOf(GameId id) const {
    return m_archive ? m_archive->find(id) : nullptr;
}

std::optional<GamePlace> OpenClocks::firstConflict() const {
    const Event& event = m_workspace.current();
    for (const GameId id : m_archive ? m_archive->ids() : std::vector<GameId>()) {
        const auto place = event.findGame(id);
        const StoredGame* stored =
            place && event.game(*place).source == ResultSource::Desk ? logOf(id).value_or(nullptr) : nullptr;
        if (!place || stored == nullptr) {
            continue;
        }
        const Game game = fold(stored->log).game;
        const auto& own = game.result();
        const auto& recorded = event.game(*place).result;
        if (game.isConfirmed() && own && recorded && !own->scoresLike(*recorded)) {
            return place;
        }
    }
    return std::nullopt;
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
    const StageRules stage = event.rulesOf(pairing);
    if (*stored == nullptr && stage.start == StartChoice::Drawn && !Preferences::hasOpenings()) {
        m_workspace.fail(tr("This event draws its openings. Load a list of them under Settings."));
        return;
    }
    auto* table = new Table(m_time, m_archive, m_preferences, ResultCommands::placeName(event, *place), this);
    StoredGame game = table->freshGame(id, m_workspace.names()(pairing), stage);
    game.log.setup.drawWinner = pairing.drawWinner;
    table->live().load(*stored != nullptr ? **stored : game);
    connect(table, &Table::deliveryRequested, this, [this, id, table] {
        table->setDeliveryFailure(record(id, table->live().game(), false) ? QString() : m_workspace.message());
    });
    connect(&table->live(), &LiveGame::changed, this, [this, table, last = table->phase()]() mutable {
        if (std::exchange(last, table->phase()) != table->phase() || last == Table::Finished) {
            compareWithEvent();
            emit changed();
        }
    });
    m_tables[id] = table;
    compareWithEvent();
    emit opened(table);
    emit changed();
}

bool OpenClocks::record(GameId id, const Game& game, bool overrule) {
    return m_workspace.run(ResultCommands::recordGame, id, game, overrule);
}

void OpenClocks::compareWithEvent() {
    const Event& event = m_workspace.current();
    for (const auto& [id, table] : m_tables) {
        const auto place = event.findGame(id);
        if (!place) {
            table->setDeliveryFailure(tr("This pairing was taken back or changed at the desk. Call the director."));
            table->pause();
            continue;
        }
        const auto& own = table->live().game().result();
        const auto& recorded = event.game(*place).result;
        QString failure;
        if (own && !recorded) {
            failure = tr("The event has no result for this game.");
        } else if (own && recorded && !own->scoresLike(*recorded)) {
            failure = phrase(tr("The event has another result for this game: %1."), Wording::result(recorded));
        }
        table->setDeliveryFailure(failure);
    }
}

void OpenClocks::release(Table* table) {
    std::erase_if(m_tables, [&](const auto& entry) { return entry.second == table; });
    table->pause();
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
    if (m_archive && !m_archive->flush() && !std::exchange(m_warnedOfLoss, true)) {
        return m_workspace.fail(tr("Some of the clocks’ logs could not be stored. Closing again gives them up."));
    }
    for (const auto& [id, table] : std::exchange(m_tables, {})) {
        emit table->closeRequested();
    }
    return true;
}

void OpenClocks::acceptResult(GameId id) {
    if (const StoredGame* stored = logOf(id).value_or(nullptr)) {
        record(id, fold(stored->log).game, true);
    }
}

} // namespace outflank
