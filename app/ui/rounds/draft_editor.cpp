#include "app/ui/rounds/draft_editor.h"

#include "app/host/commands/draft_commands.h"
#include "app/host/commands/settings_commands.h"
#include "app/text/format_advice.h"
#include "app/text/text.h"
#include "core/formats/swiss/swiss.h"

#include <QLocale>

namespace outflank {

DraftEditor::DraftEditor(Workspace& workspace, const GameList& games) : DeskModel(workspace), m_games(games) {
    connect(&workspace, &Workspace::changed, this, [this] {
        m_players = current().draft.value_or(Round{}).players();
        m_workspace.names().sort(m_players);
        emit changed();
    });
}

QStringList DraftEditor::players() const {
    return m_workspace.names()(m_players);
}

bool DraftEditor::swapsPlayers() const {
    const Division& division = current();
    return takesGames() || (division.format().hasGroups() && division.rounds.empty());
}

QString DraftEditor::cost() const {
    const auto& draft = current().draft;
    if (!draft || (!draft->manualBye && std::ranges::none_of(draft->games, &Game::manual))) {
        return {};
    }
    if (!draft->penalty) {
        return tr("Your changes are marked for all to see.");
    }
    const qint64 least = draft->leastPenalty.value_or(0);
    const qint64 extra = draft->penalty.value_or(0) - least;
    return extra == 0
               ? tr("Your changes cost nothing. They are marked for all to see.")
               : formatText(tr("Your changes add %1 to the least penalty of %2. They are marked for all to see."),
                            QLocale().toString(extra), QLocale().toString(least));
}

std::optional<System> DraftEditor::betterSystem() const {
    const Division& division = current();
    return division.rounds.empty() ? division.format().betterSystem(division) : std::nullopt;
}

QString DraftEditor::advice() const {
    const Division& division = current();
    const bool certain =
        rematchRisk(division.format().competitors(division), division.plannedRounds()) == RematchRisk::Certain &&
        !division.format().hasSchedule() && division.format().meetings() == 1;
    return division.rounds.empty() && (betterSystem() || certain || division.format().isForTeams())
               ? FormatAdvice::of(division)
               : QString();
}

void DraftEditor::swapPlayers(int one, int other) {
    m_workspace.run(DraftCommands::swapPlayers, PlayerKey{one}, PlayerKey{other});
}

void DraftEditor::makePlay(int one, int other) {
    const Division& division = current();
    PerSide<PlayerKey> players{PlayerKey{one}, PlayerKey{other}};
    if (!division.hasColoursAtTable() && division.findPlayer(players.black) != nullptr &&
        division.findPlayer(players.white) != nullptr) {
        players = RoundCosts(division, division.nextRound()).colouring(players.black, players.white);
    }
    m_workspace.runPairing(
        [=](Division& changed) { return DraftCommands::fixGame(changed, players.black, players.white); });
}

void DraftEditor::giveBye(int player) {
    m_workspace.runPairing(
        [key = PlayerKey{player}](Division& division) { return DraftCommands::chooseBye(division, key); });
}

void DraftEditor::swapColours(double gameId) {
    if (const Game* game = m_games.find(gameId)) {
        const auto players = game->players;
        m_workspace.run(DraftCommands::swapPlayers, players.black, players.white);
    }
}

void DraftEditor::toggleFixed(double gameId) {
    if (const Game* game = m_games.find(gameId)) {
        m_workspace.runPairing([players = game->players, isFixed = game->manual](Division& division) {
            return isFixed ? DraftCommands::release(division, players.black)
                           : DraftCommands::fixGame(division, players.black, players.white);
        });
    }
}

void DraftEditor::dropChanges() {
    m_workspace.runPairing([](Division& division) { return DraftCommands::release(division, std::nullopt); });
}

void DraftEditor::useSuggestedSystem() {
    Settings settings = current().settings;
    settings.coloursAtTable = current().hasColoursAtTable();
    settings.useSystem(betterSystem().value_or(settings.system));
    if (formatOf(settings.system).hasSchedule()) {
        settings.rounds.reset();
    }
    m_workspace.run(SettingsCommands::change, settings);
}

} // namespace outflank
