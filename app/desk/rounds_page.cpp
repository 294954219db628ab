#include "app/desk/rounds_page.h"

#include "app/service/result_commands.h"
#include "app/service/round_commands.h"
#include "app/service/text.h"
#include "app/service/wording.h"
#include "core/referee/transcript_check.h"

namespace outflank {
namespace {

/// What a row says beside its score.
struct Note {
    QString text;
    bool needsDirector = false;
    bool offersClockResult = false;
};

std::optional<Note> clockNote(const Pairing& pairing, const OpenClocks& clocks) {
    const auto stored = clocks.logOf(pairing.id);
    if (!stored || *stored == nullptr) {
        return stored ? std::nullopt : std::optional(Note{stored.error(), true});
    }
    const Game game = fold((*stored)->log).game;
    const auto& result = game.result();
    if (result && !(pairing.result && result->scoresLike(*pairing.result))) {
        return Note{phrase(game.isConfirmed() ? RoundsPage::tr("The clock has %1")
                                              : RoundsPage::tr("Unconfirmed on the clock: %1"),
                           Wording::score(*result)),
                    true, true};
    }
    if (result || pairing.result || game.phase() == Phase::Ready) {
        return std::nullopt;
    }
    const bool running = game.phase() == Phase::Running && clocks.isOpen(pairing.id);
    return Note{running ? RoundsPage::tr("Clock running") : RoundsPage::tr("Clock paused")};
}

Note noteOn(const Pairing& pairing, const OpenClocks& clocks) {
    if (const auto note = clockNote(pairing, clocks)) {
        return *note;
    }
    if (compare(pairing.transcript, pairing.result) == Agreement::Disagrees) {
        return {RoundsPage::tr("The transcript gives another score"), true};
    }
    return {pairing.result ? Wording::remark(*pairing.result) : QString()};
}

} // namespace

RoundsPage::RoundsPage(Workspace& workspace, OpenClocks& clocks)
    : m_workspace(workspace),
      m_clocks(clocks),
      m_record(workspace, clocks),
      m_tableRows({"gameId", "table", "black", "white", "blackPoints", "whitePoints", "score", "winner", "rematch",
                   "note", "needsDirector", "offersClockResult", "hasMoves"},
                  [this](int row) { return tableRow(row); }),
      m_nameRows({"name", "table", "side", "opponent", "score"}, [this](int row) { return nameRow(row); }) {
    connect(&workspace, &Workspace::switched, this, [this] { m_lastPaired = -1; });
    connect(&workspace, &Workspace::changed, this, &RoundsPage::refresh);
    connect(&clocks, &OpenClocks::changed, this, [this] { m_tableRows.refresh(m_games.size()); }, Qt::QueuedConnection);
}

const Round& RoundsPage::shown() const {
    static const Round none;
    if (const auto& draft = current().draft; draft && m_round == current().nextRound()) {
        return *draft;
    }
    return m_round >= 1 && m_round <= current().publishedRounds() ? current().round(m_round) : none;
}

const Pairing* RoundsPage::gameAt(int row) const {
    return m_tableRows.has(row) ? &shown().games[m_games[row]] : nullptr;
}

void RoundsPage::setRound(int round) {
    m_round = std::clamp(round, std::min(1, paired()), paired());
    refresh();
}

void RoundsPage::setFilter(const QString& filter) {
    m_filter = filter;
    refresh();
}

void RoundsPage::refresh() {
    if (std::exchange(m_lastPaired, paired()) != paired()) {
        m_round = paired();
        m_filter.clear();
    }
    const QStringList words = folded(m_filter).split(u' ', Qt::SkipEmptyParts);
    const int wantedTable = m_filter.toInt();
    const auto passes = [&](PlayerKey key, int table) {
        return words.isEmpty() ||
               (wantedTable > 0 ? table == wantedTable : matchesAll(folded(m_workspace.names()(key)), words));
    };
    m_games.clear();
    m_players.clear();
    for (std::size_t index = 0; index < shown().games.size(); ++index) {
        const Pairing& game = shown().games[index];
        const std::size_t before = m_players.size();
        std::ranges::copy_if(std::array{game.players.black, game.players.white}, std::back_inserter(m_players),
                             [&](PlayerKey key) { return passes(key, game.table); });
        if (m_players.size() > before) {
            m_games.push_back(index);
        }
    }
    std::ranges::copy_if(shown().byes, std::back_inserter(m_players), [&](PlayerKey key) { return passes(key, 0); });
    m_workspace.names().sort(m_players);
    m_history = playerRounds(current(), std::max(0, m_round - 1));
    m_tableRows.refresh(m_games.size());
    m_nameRows.refresh(m_players.size());
    emit changed();
}

QVariantMap RoundsPage::tableRow(int row) const {
    const Pairing& game = *gameAt(row);
    const auto names = m_workspace.names()(game);
    const auto pointsBefore = [&](Side side) {
        return Wording::points(halfPointsOf(m_history[current().indexOf(game.players[side])]));
    };
    const auto winner = game.result ? game.result->winningSide() : std::nullopt;
    const Note note = noteOn(game, m_clocks);
    return {{"gameId", QString::number(static_cast<qint64>(game.id))},
            {"table", game.table},
            {"black", names.black},
            {"white", names.white},
            {"blackPoints", pointsBefore(Side::Black)},
            {"whitePoints", pointsBefore(Side::White)},
            {"score", game.result ? Wording::score(*game.result) : QString()},
            {"winner", winner ? static_cast<int>(*winner) : -1},
            {"rematch", isRematch(current(), m_history, game)},
            {"note", game.coloursKnown || !note.text.isEmpty() ? note.text : tr("Colours unknown")},
            {"needsDirector", note.needsDirector},
            {"offersClockResult", note.offersClockResult},
            {"hasMoves", !game.transcript.moves.empty()}};
}

QVariantMap RoundsPage::nameRow(int row) const {
    const PlayerKey key = m_players[row];
    const PlayerNames& names = m_workspace.names();
    const Pairing* game = shown().gameOf(key);
    if (game == nullptr) {
        return {{"name", names(key)}, {"table", 0}, {"side", -1}, {"opponent", tr("Bye")}, {"score", ""}};
    }
    const Side side = game->sideOf(key).value_or(Side::Black);
    return {{"name", names(key)},
            {"table", game->table},
            {"side", game->coloursKnown ? static_cast<int>(side) : -1},
            {"opponent", names(game->players[opposite(side)])},
            {"score", game->result ? Wording::ownResult(*game->result, side) : QString()}};
}

QString RoundsPage::progress() const {
    const std::size_t games = shown().games.size();
    return isDraft() ? QString() : phrase(tr("%1 of %2 results in"), games - shown().openTables().size(), games);
}

QString RoundsPage::sittingOut() const {
    QStringList byes;
    QStringList skipping;
    for (const Player& player : current().players) {
        if (shown().hasBye(player.key)) {
            byes.append(m_workspace.names()(player.key));
        } else if (player.attendance.skippedRounds.contains(m_round) && shown().gameOf(player.key) == nullptr) {
            skipping.append(m_workspace.names()(player.key));
        }
    }
    QStringList parts;
    if (!byes.isEmpty()) {
        parts.append(phrase(tr("Bye: %1"), byes.join(tr(", "))));
    }
    if (!skipping.isEmpty()) {
        parts.append(phrase(tr("Skipping: %1"), skipping.join(tr(", "))));
    }
    return parts.join(QStringLiteral("  ·  "));
}

QString RoundsPage::lateGame() const {
    const auto offer = RoundCommands::lateGameOnOffer(current());
    if (!offer) {
        return {};
    }
    const bool hasBye = current().rounds.back().hasBye(offer->second);
    return phrase(hasBye ? tr("%1 came late and %2 has the bye. They can still play round %3.")
                         : tr("%1 and %2 came late. They can still play round %3."),
                  m_workspace.names()(offer->first), m_workspace.names()(offer->second), current().publishedRounds());
}

QString RoundsPage::preview(int row, const QString& typed) const {
    const Pairing* game = gameAt(row);
    const auto result = ResultCommands::readScore(current(), typed);
    if (game == nullptr || !result) {
        return {};
    }
    const QString outcome = Wording::outcome(*result, m_workspace.names()(*game));
    const QString remark = Wording::remark(*result);
    return remark.isEmpty() ? outcome : phrase(tr("%1 (%2)"), outcome, remark);
}

QString RoundsPage::enter(int row, const QString& typed) {
    const Pairing* game = gameAt(row);
    if (game == nullptr) {
        return typed;
    }
    const auto result = ResultCommands::readScore(current(), typed);
    if (result) {
        const QString reason = game->result ? tr("Corrected at the desk") : QString();
        return m_workspace.run(ResultCommands::record, GameId{game->id}, *result, reason) ? QString() : typed;
    }
    const QString why = Wording::scoreError(result.error(), typed);
    const auto& offer = result.error().offer;
    m_workspace.fail(offer ? phrase(tr("%1 Press Enter to record that."), why) : why);
    return offer ? Wording::score(*offer) : typed;
}

void RoundsPage::clear(int row) {
    if (const Pairing* game = gameAt(row); game != nullptr && game->result) {
        m_workspace.run(ResultCommands::record, GameId{game->id}, std::nullopt, tr("Cleared at the desk"));
    }
}

int RoundsPage::openRowFrom(int row) const {
    const int count = m_tableRows.count();
    for (int step = 0; step < count; ++step) {
        if (const int candidate = (std::max(row, 0) + step) % count; !gameAt(candidate)->result) {
            return candidate;
        }
    }
    return -1;
}

void RoundsPage::openClock(int row) {
    if (const Pairing* game = gameAt(row)) {
        m_clocks.open(game->id);
    }
}

void RoundsPage::acceptClock(int row) {
    if (const Pairing* game = gameAt(row)) {
        m_clocks.acceptResult(game->id);
    }
}

void RoundsPage::showRecord(int row) {
    if (const Pairing* game = gameAt(row)) {
        m_record.show(*game);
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
