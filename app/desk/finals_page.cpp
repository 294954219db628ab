#include "app/desk/finals_page.h"

#include "app/service/finals_commands.h"
#include "app/service/text.h"
#include "app/service/wording.h"

namespace outflank {
namespace {

/// Third place is drawn below the final.
MatchKind columnOf(MatchKind kind) {
    return kind == MatchKind::ThirdPlace ? MatchKind::Final : kind;
}

std::vector<MatchKind> columnsOf(const std::vector<Match>& matches) {
    std::set<MatchKind> kinds;
    for (const Match& match : matches) {
        kinds.insert(columnOf(match.key.kind));
    }
    return {kinds.begin(), kinds.end()};
}

std::ptrdiff_t countOf(MatchKind kind, const std::vector<Match>& matches) {
    return std::ranges::count(matches, kind, [](const Match& match) { return match.key.kind; });
}

/// From 0 at the top of the bracket to 1 at its foot.
double heightOf(MatchKey key, const std::vector<Match>& matches) {
    if (columnOf(key.kind) == MatchKind::Final && countOf(MatchKind::ThirdPlace, matches) > 0) {
        return key.kind == MatchKind::Final ? 0.4 : 0.84;
    }
    const auto before = std::ranges::count_if(
        matches, [&](const Match& each) { return each.key.kind == key.kind && each.key.slot < key.slot; });
    return (static_cast<double>(before) + 0.5) / static_cast<double>(countOf(key.kind, matches));
}

} // namespace

FinalsPage::FinalsPage(Workspace& workspace, OpenClocks& clocks)
    : m_workspace(workspace),
      m_cardRows({"title", "column", "level", "nextLevel", "sides", "selected", "waiting"},
                 [this](int row) { return cardOf(m_shown[row]); }),
      m_games(workspace, clocks),
      m_rankingRows({"rank", "name", "reached"}, [this](int row) { return rankingRow(row); }) {
    connect(&workspace, &Workspace::switched, this, [this] { m_finals = {}; });
    connect(&workspace, &Workspace::changed, this, &FinalsPage::followEvent);
}

const Match* FinalsPage::firstPending() const {
    const auto found = std::ranges::find_if(
        m_finals.matches, [](const Match& match) { return match.hasBothPlayers() && !match.winningSide; });
    return found == m_finals.matches.end() ? nullptr : &*found;
}

void FinalsPage::followEvent() {
    const bool wasDecided = selected() != nullptr && selected()->winningSide;
    const bool wasShown = selected() != nullptr;
    m_finals = isMainStageOver(m_workspace.current()) ? finalsOf(m_workspace.current()) : Finals{};
    m_rankingRows.refresh(m_finals.ranking.size());
    // The selection moves on when its match is decided, but stays on one that the director went back to.
    const Match* match = selected();
    if (wasShown && match != nullptr && match->hasBothPlayers() && (wasDecided || !match->winningSide)) {
        show(m_selected);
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

void FinalsPage::show(MatchKey key) {
    const Event& event = m_workspace.current();
    m_selected = key;
    m_higherSeedTookDraw = false;
    m_shown.clear();
    std::ranges::copy_if(m_finals.matches, std::back_inserter(m_shown),
                         [&](const Match& match) { return match.key.bracket == key.bracket; });
    m_columns = std::max(1, static_cast<int>(columnsOf(m_shown).size()));
    m_tallestColumn = static_cast<int>(
        std::max({std::ptrdiff_t{3}, countOf(MatchKind::PlayOff, m_shown), countOf(MatchKind::QuarterFinal, m_shown)}));
    std::vector<GameList::Line> lines;
    for (const Round& round : event.finals) {
        for (const Pairing& game : round.games) {
            if (!game.match || game.match->key == key) {
                lines.push_back({game});
            }
        }
    }
    m_games.show(std::move(lines), false);
    m_cardRows.refresh(m_shown.size());
    emit changed();
}

QVariantMap FinalsPage::cardOf(const Match& match) const {
    const std::vector<const Pairing*> games = m_workspace.current().gamesWith(match.games);
    QVariantList sides;
    for (std::size_t index = 0; index < match.sides.size(); ++index) {
        const Entrant& entrant = match.sides[index];
        QStringList discs;
        for (const Pairing* game : games) {
            if (const auto side = game->sideOf(entrant.player); side && game->result) {
                const bool absent = game->wasNoShow() && game->result->winningSide() != side;
                // Figure spaces keep the two players' games in line.
                discs.append(
                    (absent ? tr("f", "forfeit, in the bracket") : toText(game->result->discs.value_or(Discs{})[*side]))
                        .rightJustified(2, u'\u2007'));
            }
        }
        const QString unknown = entrant.state == Entrant::State::Nobody ? tr("Nobody") : tr("To be decided");
        sides.append(QVariantMap{{"name", entrant.isKnown() ? m_workspace.names()(entrant.player) : unknown},
                                 {"seed", entrant.isKnown() ? toText(entrant.seed) : QString()},
                                 {"discs", discs.join(QStringLiteral("  "))},
                                 {"won", entrant.isKnown() && match.winner() == entrant}});
    }
    const MatchKey key = match.key;
    const bool feeds = key.kind == MatchKind::QuarterFinal || key.kind == MatchKind::SemiFinal;
    const MatchKey next{key.bracket, key.kind == MatchKind::SemiFinal ? MatchKind::Final : MatchKind::SemiFinal,
                        (key.slot + 1) / 2};
    const std::vector<MatchKind> columns = columnsOf(m_shown);
    return {{"title", Wording::match({Bracket::Open, key.kind, key.slot})},
            {"column", static_cast<int>(std::ranges::find(columns, columnOf(key.kind)) - columns.begin())},
            {"level", heightOf(key, m_shown)},
            {"nextLevel", feeds ? heightOf(next, m_shown) : -1.0},
            {"sides", sides},
            {"selected", key == m_selected},
            {"waiting", match.hasBothPlayers() && !match.winningSide}};
}

QVariantMap FinalsPage::rankingRow(int row) const {
    const PlayerKey key = m_finals.ranking[row];
    QString reached;
    for (const Match& match : m_finals.matches) {
        if (match.key.bracket == Bracket::Open && match.hasBothPlayers() &&
            (match.sides[0].player == key || match.sides[1].player == key)) {
            const QString pattern = match.winner().player == key ? tr("%1: won") : tr("%1: lost");
            reached = phrase(match.winningSide ? pattern : tr("%1: in play"), Wording::match(match.key));
        }
    }
    return {{"rank", row + 1}, {"name", m_workspace.names()(key)}, {"reached", reached}};
}

FinalsPage::State FinalsPage::state() const {
    if (m_workspace.current().hasImportedFinals()) {
        return Imported;
    }
    if (!m_workspace.current().settings.finals.hasAny()) {
        return NoFinals;
    }
    return m_finals.ranking.empty() ? Waiting : Drawn;
}

std::vector<Bracket> FinalsPage::drawnBrackets() const {
    std::set<Bracket> drawn;
    for (const Match& match : m_finals.matches) {
        drawn.insert(match.key.bracket);
    }
    return {drawn.begin(), drawn.end()};
}

QStringList FinalsPage::brackets() const {
    const std::array names{tr("Main bracket"), tr("Women"), tr("Youth")};
    QStringList drawn;
    for (const Bracket each : drawnBrackets()) {
        drawn.append(names[static_cast<std::size_t>(each)]);
    }
    return drawn;
}

int FinalsPage::bracket() const {
    const std::vector<Bracket> drawn = drawnBrackets();
    return static_cast<int>(std::ranges::find(drawn, m_selected.bracket) - drawn.begin());
}

void FinalsPage::setBracket(int index) {
    const Bracket wanted = drawnBrackets().at(index);
    const auto open = std::ranges::find_if(
        m_finals.matches, [&](const Match& match) { return match.key.bracket == wanted && !match.winningSide; });
    show(open == m_finals.matches.end() ? MatchKey{wanted} : open->key);
}

QString FinalsPage::pending() const {
    const Match* match = firstPending();
    if (match == nullptr) {
        return {};
    }
    return match->next ? phrase(tr("%1 waits for a choice"), Wording::matchGame({match->key, match->next->number}))
                       : phrase(tr("%1 has no result"),
                                Wording::matchGame({match->key, static_cast<int>(match->games.size())}));
}

QString FinalsPage::titles() const {
    QStringList parts;
    const Match* final = m_finals.find({});
    if (final != nullptr && final->winner().isKnown()) {
        parts.append(phrase(tr("Champion: %1"), m_workspace.names()(final->winner().player)));
    }
    for (const auto& [order, pattern] :
         {std::pair{&m_finals.women, tr("Women: %1")}, {&m_finals.youth, tr("Youth: %1")}}) {
        if (!order->empty()) {
            parts.append(phrase(pattern, m_workspace.names()(order->front())));
        }
    }
    return parts.join(QStringLiteral("  ·  "));
}

QString FinalsPage::matchTitle() const {
    const Match* match = selected();
    if (match == nullptr) {
        return {};
    }
    const Pairing sample{.match = MatchGame{match->key}};
    const QString format = phrase(match->bestOfThree ? tr("best of three, %1") : tr("one game, %1"),
                                  m_workspace.current().rulesOf(sample).time.text());
    const QString state = Wording::matchState(*match, m_workspace.names()(match->winner().player));
    return phrase(tr("%1: %2"), Wording::match(match->key), state.isEmpty() ? format : state);
}

QString FinalsPage::question() const {
    const Match* match = selected();
    if (match != nullptr && m_higherSeedTookDraw) {
        return phrase(tr("%1 wins a draw, so %2 picks the colour."), m_workspace.names()(match->sides[0].player),
                      m_workspace.names()(match->sides[1].player));
    }
    return match != nullptr ? FinalsCommands::question(*match, m_workspace.names()) : QString();
}

bool FinalsPage::offersDraw() const {
    return selected() != nullptr && !selected()->bestOfThree && !m_higherSeedTookDraw;
}

void FinalsPage::select(int card) {
    if (m_cardRows.has(card)) {
        show(m_shown[card].key);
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
    m_workspace.run(FinalsCommands::setUpGame, key, side == 0 ? chooser : other,
                    match->bestOfThree ? std::nullopt : std::optional(other));
}

void FinalsPage::takeBackGame() {
    const Match* match = selected();
    if (match == nullptr || match->games.empty()) {
        return;
    }
    // An unplayed second game has no choice of its own, and goes with the first.
    const auto games = m_workspace.current().gamesWith(match->games);
    const GameId latest = (games.size() == 2 && !games.back()->result ? games.front() : games.back())->id;
    m_workspace.run(FinalsCommands::takeBack, latest);
}

void FinalsPage::takeBackAll() {
    m_workspace.run(FinalsCommands::takeBack, std::nullopt);
}

} // namespace outflank
