#include "app/ui/finals/finals_page.h"

#include "app/host/commands/finals_commands.h"
#include "app/host/commands/group_commands.h"
#include "app/host/commands/result_commands.h"
#include "app/text/text.h"
#include "app/text/wording.h"
#include "app/ui/common/qml_ids.h"
#include "app/ui/common/sides.h"
#include "app/views/prize_list.h"
#include "app/views/standing_text.h"

namespace outflank {

FinalsPage::FinalsPage(Workspace& workspace, OpenClocks& clocks) : DeskModel(workspace), m_clocks(clocks) {
    connect(&workspace, &Workspace::divisionSwitched, this, [this] { m_finals = {}; });
    connect(&workspace, &Workspace::changed, this, &FinalsPage::followEvent);
}

const Match* FinalsPage::firstPending() const {
    const auto found = std::ranges::find_if(m_finals.matches, &Match::isBeingPlayed);
    return found == m_finals.matches.end() ? nullptr : &*found;
}

void FinalsPage::followEvent() {
    const bool wasDecided = selected() != nullptr && selected()->winningSide;
    const bool wasShown = selected() != nullptr;
    const auto choosers = wasShown && m_higherSeedTookDraw ? std::optional(selected()->sides) : std::nullopt;
    m_finals = isMainStageOver(current()) ? m_workspace.views().finals() : Finals{};
    m_byLot = m_finals.placedByLot(m_finals.ranking);
    m_rankingRows.show({{.heading = tr("Rank"), .span = 36, .figure = true, .strong = true},
                        {.heading = tr("Name"), .isName = true},
                        {.heading = ResultCommands::tr("Finals"), .faint = true}},
                       m_finals.ranking.size());
    m_playersOut = static_cast<int>(GroupCommands::playersWhoAreOut(m_workspace.event(), current()).size());
    // The selection moves on when its match is decided, but stays on one that the director went back to.
    const Match* match = selected();
    if (wasShown && match != nullptr && match->hasBothPlayers() && (wasDecided || !match->winningSide)) {
        // News from another match must not turn the lower seed's choice of colour into the higher seed's.
        show(m_selected, match->next && choosers == match->sides);
    } else {
        showMatch(std::nullopt);
    }
}

void FinalsPage::showMatch(const std::optional<MatchGame>& game) {
    if (const Match* next = game ? m_finals.find(game->key) : firstPending()) {
        show(next->key);
    } else {
        show(m_finals.find({}) != nullptr || m_finals.matches.empty() ? MatchKey{} : m_finals.matches.back().key);
    }
}

void FinalsPage::show(MatchKey key, bool higherSeedTookDraw) {
    const Division& division = current();
    m_selected = key;
    m_higherSeedTookDraw = higherSeedTookDraw;
    m_layout = BracketLayout(division, m_finals, BracketLayout::sectionOf(m_finals, key), m_workspace.names());
    std::vector<GameList::Line> lines;
    for (const Round& round : division.finals) {
        for (const Game& game : round.games) {
            if (!game.match || game.match->key == key) {
                lines.push_back({game});
            }
        }
    }
    m_games.show(std::move(lines), false);
    m_cardRows.refresh(m_layout.cards.size());
    emit changed();
}

TextLine FinalsPage::rankingRow(int row) const {
    const PlayerKey key = m_finals.ranking[row];
    return {{StandingText::rank(row + 1, m_byLot.contains(key)), m_workspace.names().withGrade(key),
             BracketLayout::reached(m_finals, key)}};
}

QString FinalsPage::rankingNote() const {
    const QStringList caveats = m_finals.ranking.empty() ? QStringList() : PrizeList::caveats(m_workspace.views());
    return joinedTexts(caveats + QStringList{StandingText::lotsNote(!m_byLot.empty())});
}

FinalsPage::State FinalsPage::state() const {
    if (current().hasImportedFinals()) {
        return Imported;
    }
    if (!current().settings.finals.hasAny()) {
        return NoFinals;
    }
    return m_finals.ranking.empty() ? Waiting : Drawn;
}

QStringList FinalsPage::brackets() const {
    return toTexts(BracketLayout::drawn(m_finals),
                   [this](BracketSection each) { return BracketLayout::name(m_finals, each); });
}

int FinalsPage::bracket() const {
    const std::vector<BracketSection> drawn = BracketLayout::drawn(m_finals);
    return static_cast<int>(std::ranges::find(drawn, BracketLayout::sectionOf(m_finals, m_selected)) - drawn.begin());
}

void FinalsPage::setBracket(int index) {
    const BracketSection wanted = BracketLayout::drawn(m_finals).at(index);
    MatchKey key;
    for (const Match& match : m_finals.matches) {
        if (BracketLayout::sectionOf(m_finals, match.key) == wanted) {
            key = match.key;
            if (!match.winningSide) {
                break;
            }
        }
    }
    show(key);
}

QString FinalsPage::pending() const {
    const Match* match = firstPending();
    if (match == nullptr) {
        return {};
    }
    return match->next ? formatText(hasColoursAtTable() ? tr("%1 waits for a table") : tr("%1 waits for a choice"),
                                    Wording::matchGame({match->key, match->next->number}))
                       : formatText(tr("%1 has no result"),
                                    Wording::matchGame({match->key, static_cast<int>(match->games.size())}));
}

QString FinalsPage::titles() const {
    QStringList parts;
    const Match* final = m_finals.find({});
    if (final != nullptr && final->winner().isKnown()) {
        parts.append(formatText(tr("Champion: %1"), m_workspace.names()(final->winner().player)));
    } else if (m_finals.isByImportedFinals) {
        parts.append(formatText(tr("Champion: %1"), m_workspace.names()(m_finals.ranking.front())));
    }
    for (const auto& [order, pattern] :
         {std::pair{&m_finals.women, tr("Women: %1")}, {&m_finals.youth, tr("Youth: %1")}}) {
        if (!order->empty()) {
            parts.append(formatText(pattern, m_workspace.names()(order->front())));
        }
    }
    return parts.join(QStringLiteral("  ·  "));
}

QString FinalsPage::matchTitle() const {
    const Match* match = selected();
    if (match == nullptr) {
        return {};
    }
    const Game sample{.match = MatchGame{match->key}};
    const QString format =
        formatText(tr("%1, %2"), Wording::matchLength(match->length), current().rulesOf(sample).time.text());
    const QString state = Wording::matchState(*match, m_workspace.names()(match->winner().player));
    return formatText(tr("%1: %2"), Wording::match(match->key), state.isEmpty() ? format : state);
}

QString FinalsPage::question() const {
    const Match* match = selected();
    if (match != nullptr && match->next && hasColoursAtTable()) {
        return tr("The players will choose the colours at the table.");
    }
    if (match != nullptr && m_higherSeedTookDraw) {
        return formatText(tr("%1 wins a draw, so %2 picks the colour."), m_workspace.names()(match->sides[0].player),
                          m_workspace.names()(match->sides[1].player));
    }
    return match != nullptr ? FinalsCommands::question(*match, m_workspace.names()) : QString();
}

bool FinalsPage::offersDraw() const {
    return selected() != nullptr && selected()->isOneGame() && !m_higherSeedTookDraw;
}

bool FinalsPage::seatsAtTables() const {
    return hasColoursAtTable() || std::ranges::any_of(current().finals, [](const Round& round) {
               return std::ranges::any_of(round.games, &Game::hasColoursAtTable);
           });
}

int FinalsPage::waitingMatches() const {
    return static_cast<int>(
        std::ranges::count_if(m_finals.matches, [](const Match& match) { return match.next.has_value(); }));
}

qreal FinalsPage::selectedLevel() const {
    const auto card = std::ranges::find(m_layout.cards, m_selected, &BracketLayout::Card::key);
    return card == m_layout.cards.end() ? 0 : card->level;
}

void FinalsPage::seatWaitingMatches() {
    m_workspace.run(FinalsCommands::seatWaitingMatches);
}

void FinalsPage::showGame(double gameId) {
    for (const Game* game : current().gamesWith({gameIdOf(gameId)})) {
        showMatch(game->match);
    }
}

void FinalsPage::addSwissForTheRest() {
    m_workspace.run([id = current().id](Event& event) { return GroupCommands::addSwissForTheRest(event, id); });
}

void FinalsPage::select(int card) {
    if (m_cardRows.has(card)) {
        show(m_layout.cards[card].key);
    }
}

void FinalsPage::chooseDraw() {
    m_higherSeedTookDraw = true;
    emit changed();
}

void FinalsPage::chooseColour(int side) {
    const Match* match = selected();
    const auto next = match != nullptr ? match->next : std::nullopt;
    if (!next) {
        return;
    }

    const PlayerKey chooser = m_higherSeedTookDraw ? match->opponentOf(next->player) : next->player;
    const PlayerKey other = match->opponentOf(chooser);
    const MatchKey key = match->key;
    m_workspace.run(FinalsCommands::setUpGame, key, side == Sides::Black ? chooser : other,
                    match->isOneGame() ? std::optional(other) : std::nullopt);
}

void FinalsPage::takeBackGame() {
    const Match* match = selected();
    if (match == nullptr || match->games.empty()) {
        return;
    }
    // An unplayed return game has no choice of its own, and goes with the one before.
    const auto games = current().gamesWith(match->games);
    const GameId latest = (games.size() % 2 == 0 && !games.back()->result ? games[games.size() - 2] : games.back())->id;
    m_workspace.run(FinalsCommands::takeBack, latest);
}

void FinalsPage::takeBackAll() {
    m_workspace.run(FinalsCommands::takeBack, std::nullopt);
}

} // namespace outflank
