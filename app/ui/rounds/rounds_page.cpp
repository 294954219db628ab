#include "app/ui/rounds/rounds_page.h"

#include "app/host/commands/result_commands.h"
#include "app/host/commands/round_commands.h"
#include "app/people/name_search.h"
#include "app/reports/listings.h"
#include "app/text/text.h"
#include "app/text/typed.h"
#include "app/text/wording.h"
#include "app/views/division_text.h"
#include "app/views/game_text.h"
#include "core/event/player_round.h"
#include "core/formats/stage_format.h"
#include "core/spelling.h"

namespace outflank {

namespace {

QStringList restingTeams(const Division& division, const Round& round) {
    if (!division.format().isForTeams() || round.games.empty()) {
        return {};
    }
    const Teams teams(division);
    QStringList names;
    for (const Team& team : teams.all()) {
        if (std::ranges::none_of(team.squad, [&](PlayerKey key) { return round.gameOf(key) != nullptr; })) {
            names.append(toText(team.name));
        }
    }
    return names;
}

} // namespace

RoundsPage::RoundsPage(Workspace& workspace, OpenClocks& clocks) : DeskModel(workspace), m_games(workspace, clocks) {
    connect(&workspace, &Workspace::divisionSwitched, this, [this] { m_lastPaired = -1; });
    connect(&workspace, &Workspace::changed, this, &RoundsPage::refresh);
}

const Round& RoundsPage::shown() const {
    static const Round none;
    if (const auto& draft = current().draft; draft && m_round == current().nextRound()) {
        return *draft;
    }
    return m_round >= 1 && m_round <= current().publishedRounds() ? current().round(m_round) : none;
}

void RoundsPage::setRound(int round) {
    m_round = std::clamp(round, std::min(1, paired()), paired());
    refresh();
}

void RoundsPage::setFilter(const QString& filter) {
    m_filter = filter;
    m_wrongTable = filter.startsWith(m_wrongTable) ? m_wrongTable : QString();
    refresh();
}

std::optional<FoundGame> RoundsPage::gameElsewhere(bool isOnFinalsPage) const {
    const int table = tableIn(m_filter);
    if (table <= 0) {
        return isOnFinalsPage && !m_filter.isEmpty() ? findFinalsGameOf(m_workspace, m_filter) : std::nullopt;
    }
    const auto found = findGameAtTable(m_workspace, table);
    const bool isOpenInFinals =
        found && found->place.part == Part::Finals && !found->division->game(found->place).result;
    return isOnFinalsPage || shown().gameAt(table) == nullptr || (isOpenInFinals && m_round == paired()) ? found
                                                                                                         : std::nullopt;
}

QString RoundsPage::elsewhere() const {
    const auto found = gameElsewhere(false);
    if (!found) {
        return {};
    }
    return formatText(tr("That table is in %1. Enter goes there."),
                      found->division != &current() ? DivisionText::name(*found->division)
                                                    : ResultCommands::placeName(current(), found->place));
}

bool RoundsPage::goToGame(bool isOnFinalsPage) {
    const QString wanted = m_filter;
    m_keepsLookingUp = false;
    if (!m_wrongTable.isEmpty() && wanted.startsWith(m_wrongTable)) {
        return m_workspace.fail(
            formatText(tr("There is no game at table %1. Press Esc to start again."), m_wrongTable));
    }
    if (isPlainlyAScore(wanted)) {
        return m_workspace.fail(
            formatText(tr("“%1” was not recorded. Press Esc, and type the table’s number first."), wanted));
    }
    if (const auto found = gameElsewhere(isOnFinalsPage)) {
        const GameId id = found->division->game(found->place).id;
        m_workspace.select(found->division->id);
        m_round = current().publishedRounds();
        setFilter(wanted);
        found->place.part == Part::Main ? emit foundInRounds() : emit foundInFinals(static_cast<double>(id));
    } else if (!isOnFinalsPage && !wanted.isEmpty() && !m_players.empty()) {
        emit foundInRounds();
    } else if (!wanted.isEmpty()) {
        m_wrongTable = parseDigits(Typed::plain(wanted)) ? wanted : QString();
        return m_workspace.fail(formatText(tableIn(wanted) > 0
                                               ? tr("There is no game at table %1. Press Esc to start again.")
                                               : tr("“%1” does not find one player’s game. Press Esc to start again."),
                                           wanted));
    }
    return true;
}

void RoundsPage::refresh() {
    if (std::exchange(m_lastPaired, paired()) != paired()) {
        m_round = paired();
        m_filter = m_keepsLookingUp ? m_filter : QString();
    }
    const NameSearch search(m_filter);
    const int wantedTable = tableIn(m_filter);
    const auto passes = [&](PlayerKey key, int table) {
        const Player& player = current().player(key);
        return search.isEmpty() || (wantedTable > 0 ? table == wantedTable
                                                    : search.finds(m_workspace.names().searchWordsOf(player) +
                                                                   searchWords(player.person.details->reading)));
    };
    const auto history = playerRounds(current(), std::max(0, m_round - 1));
    const auto pointsOf = [&](PlayerKey key) {
        return Wording::points(current().player(key).attendance.carried.value_or(Carried{}).halfPoints +
                               halfPointsOf(history[current().indexOf(key)]));
    };
    auto headings = GameText::headings(current(), shown(), m_round);
    std::vector<GameList::Line> lines;
    m_players.clear();
    for (const Game& game : shown().games) {
        const std::size_t before = m_players.size();
        std::ranges::copy_if(std::array{game.players.black, game.players.white}, std::back_inserter(m_players),
                             [&](PlayerKey key) { return passes(key, game.table); });
        if (m_players.size() > before) {
            const bool plannedTwice = current().format().hasSchedule() && current().format().meetings() > 1;
            lines.push_back({game,
                             {pointsOf(game.players.black), pointsOf(game.players.white)},
                             !plannedTwice && isRematch(current(), history, game),
                             headings[game.table].text()});
        }
    }
    std::ranges::copy_if(shown().byes, std::back_inserter(m_players), [&](PlayerKey key) { return passes(key, 0); });
    m_workspace.names().sort(m_players);
    m_games.show(std::move(lines), isDraft());
    m_nameRows.show({{.heading = tr("Name"), .isName = true},
                     {.heading = Listings::tr("Table"), .span = 44, .figure = true, .strong = true},
                     {.heading = tr("Plays"), .span = 96, .hasDisc = true},
                     {.heading = tr("Against")},
                     {.heading = tr("Result"), .span = 140}},
                    m_players.size());
    emit changed();
}

TextLine RoundsPage::nameRow(int row) const {
    const PlayerKey key = m_players[row];
    const PlayerNames& names = m_workspace.names();
    const Game* game = shown().gameOf(key);
    if (game == nullptr) {
        return {.cells = {names.withGrade(key), {}, {}, tr("Bye"), {}}, .mutedCell = 3};
    }
    const Side side = game->sideOf(key).value_or(Side::Black);
    const QString opponent = names(game->players[opposite(side)]);
    return {{names.withGrade(key), toText(game->table), game->coloursKnown ? Wording::side(side) : QString(),
             game->manual ? formatText(tr("%1 (set by the director)"), opponent) : opponent,
             game->result ? Wording::ownResult(*game->result, side) : QString()},
            game->coloursKnown ? Sides::of(side) : Sides::Neither};
}

QString RoundsPage::progress() const {
    const std::size_t games = shown().games.size();
    return isDraft() ? QString() : formatText(tr("%1 of %2 results in"), games - shown().openTables().size(), games);
}

QString RoundsPage::sittingOut() const {
    QStringList byes;
    QStringList skipping;
    for (const Player& player : current().players) {
        if (shown().hasBye(player.key)) {
            byes.append(GameText::player(current(), player.key, m_workspace.names()));
        } else if (player.attendance.skippedRounds.contains(m_round) && shown().gameOf(player.key) == nullptr) {
            skipping.append(m_workspace.names()(player.key));
        }
    }
    QStringList parts;
    if (!byes.isEmpty() && current().format().isForTeams()) {
        parts.append(formatText(tr("Win a board with no opponent: %1"), byes.join(tr(", "))));
    } else if (!byes.isEmpty()) {
        parts.append(
            formatText(shown().manualBye ? tr("Bye, set by the director: %1") : tr("Bye: %1"), byes.join(tr(", "))));
    }
    if (const QStringList resting = restingTeams(current(), shown()); !resting.isEmpty()) {
        parts.append(formatText(tr("Teams with no match: %1"), resting.join(tr(", "))));
    }
    if (!skipping.isEmpty()) {
        parts.append(formatText(tr("Skipping: %1"), skipping.join(tr(", "))));
    }
    return parts.join(QStringLiteral("  ·  "));
}

QString RoundsPage::lateGame() const {
    const auto offer = RoundCommands::lateGameOnOffer(current());
    if (!offer) {
        return {};
    }
    const bool hasBye = current().rounds.back().hasBye(offer->second);
    return formatText(hasBye ? tr("%1 came late and %2 has the bye. They can still play round %3.")
                             : tr("%1 and %2 came late. They can still play round %3."),
                      m_workspace.names()(offer->first), m_workspace.names()(offer->second),
                      current().publishedRounds());
}

void RoundsPage::explain(double gameId) {
    if (const Game* game = m_games.find(gameId); game != nullptr || (gameId == 0 && hasBye())) {
        m_explanation.show(PairingReasons::of(current(), m_round, shown(),
                                              game != nullptr ? game->players.black : shown().byes.front()));
    }
}

void RoundsPage::takeBack() {
    m_workspace.run(RoundCommands::takeBack, round());
}

void RoundsPage::addLateGame() {
    if (const auto offer = RoundCommands::lateGameOnOffer(current())) {
        m_workspace.run(RoundCommands::addLateGame, offer->first, offer->second);
    }
}

} // namespace outflank
