#include "app/ui/rounds/game_list.h"

#include "app/exchange/games/kept_openings.h"
#include "app/host/commands/result_commands.h"
#include "app/host/inbox.h"
#include "app/host/result_text.h"
#include "app/text/text.h"
#include "app/text/wording.h"
#include "app/ui/common/qml_ids.h"
#include "app/ui/rounds/typed_score.h"
#include "app/views/game_text.h"
#include "core/game/referee/transcript_check.h"

namespace outflank {
namespace {

/// What a row says beside its score.
struct Note {
    QString text;
    bool needsDirector = false;
    bool offersClockResult = false;
    bool offerIsFromPerson = false;
};

QString toldBriefly(const Game& pairing, const GameResult& result) {
    return pairing.hasColoursAtTable() ? GameText::score(pairing, result) : Wording::result(result);
}

std::optional<Note> clockNote(const Game& pairing, const OpenClocks& clocks) {
    const auto stored = clocks.logOf(pairing.id);
    if (!stored || *stored == nullptr) {
        return stored ? std::nullopt : std::optional(Note{stored.error(), true});
    }
    const GameState game = fold((*stored)->log).game;
    const auto result = resultFor(pairing, game);
    if (result && !(pairing.result && result->scoresLike(*pairing.result))) {
        if (pairing.result && pairing.source == ResultSource::Director) {
            return Note{formatText(GameList::tr("Overrules the clock’s %1"), GameText::score(pairing, result)), false,
                        false};
        }
        return Note{formatText(game.isConfirmed() ? GameList::tr("The clock has %1")
                                                  : GameList::tr("Unconfirmed on the clock: %1"),
                               toldBriefly(pairing, *result)),
                    true, true};
    }
    if (result || pairing.result || game.phase() == Phase::Ready) {
        return std::nullopt;
    }
    const bool running = game.phase() == Phase::Running && (clocks.isOpen(pairing.id) || !(*stored)->device.empty());
    return Note{running ? GameList::tr("Clock running") : GameList::tr("Clock paused")};
}

Note noteOn(const Game& pairing, const Event& event, const OpenClocks& clocks, const PlayerNames& names) {
    const QString own = pairing.result ? GameText::remark(pairing, *pairing.result, names) : QString();
    QStringList claimed;
    for (const Claim* claim : event.claimsOn(pairing.id)) {
        if (claim->isOpen()) {
            // After a player's name, a mark for the first-named one would read as their own win.
            const GameResult result = claim->resultFor(pairing);
            claimed.append(Inbox::offer(*claim, claim->isFromClock() ? toldBriefly(pairing, result)
                                                                     : ResultText(pairing, *claim).brief(result)));
        }
    }
    if (!claimed.isEmpty()) {
        return {(own.isEmpty() ? claimed : QStringList{own} + claimed).join(" · "), true, true,
                !event.claimOn(pairing.id)->isFromClock()};
    }
    if (const auto note = clockNote(pairing, clocks)) {
        const Claim* claim = event.clocksClaimOn(pairing.id);
        if (claim != nullptr && claim->isTurnedDown && note->offersClockResult) {
            return {formatText(GameList::tr("Turned down · %1"), note->text), false, !pairing.result};
        }
        return *note;
    }
    if (compare(pairing.transcript, pairing.result) == Agreement::Disagrees) {
        return {GameList::tr("The transcript gives another score"), true};
    }
    return {own};
}

} // namespace

GameList::GameList(Workspace& workspace, OpenClocks& clocks) : DeskModel(workspace), m_clocks(clocks) {
    connect(&clocks, &OpenClocks::changed, this, [this] { m_rows.refresh(m_lines.size()); });
}

void GameList::show(std::vector<Line> lines, bool isDraft) {
    m_lines = std::move(lines);
    m_isDraft = isDraft;
    m_rows.refresh(m_lines.size());
    emit changed();
}

const Game* GameList::find(double gameId) const {
    const auto found = std::ranges::find(m_lines, gameIdOf(gameId), [](const Line& line) { return line.game.id; });
    return found == m_lines.end() ? nullptr : &found->game;
}

bool GameList::hasColoursAtTable() const {
    return m_lines.empty()
               ? current().hasColoursAtTable()
               : std::ranges::any_of(m_lines, [](const Line& line) { return line.game.hasColoursAtTable(); });
}

int GameList::headings() const {
    int count = 0;
    for (QString above; const Line& line : m_lines) {
        count += std::exchange(above, line.heading) != line.heading ? 1 : 0;
    }
    return count;
}

GameRow GameList::rowAt(int row) const {
    const auto& [game, points, rematch, heading] = m_lines[row];
    const PlayerNames& names = m_workspace.names();
    const auto [first, second] = GameText::sides(game);
    const auto colourOf = [isKnown = game.coloursKnown](Side side) {
        return isKnown ? Sides::of(side) : Sides::Neither;
    };
    const auto winner = game.result ? game.result->winningSide() : std::nullopt;
    const Note note = noteOn(game, m_workspace.event(), m_clocks, names);
    QStringList marks{game.match && !game.result ? formatText(tr("At table %1"), game.table) : QString(),
                      rematch ? tr("Rematch") : QString(), game.manual ? tr("Set by the director") : QString(),
                      game.drawWinner && !game.result
                          ? formatText(tr("%1 wins a draw"), game.hasColoursAtTable()
                                                                 ? names(game.players[*game.drawWinner])
                                                                 : Wording::side(*game.drawWinner))
                          : QString()};
    if (!game.result && !m_isDraft) {
        marks.insert(0, toText(formatMoves(KeptOpenings::movesOf(current(), game))));
    }
    return {.gameId = game.id,
            .table = points.black.isEmpty() ? row + 1 : game.table,
            .heading = row > 0 && m_lines[row - 1].heading == heading ? QString() : heading,
            .names = {GameText::player(current(), game.players[first], names),
                      GameText::player(current(), game.players[second], names)},
            .points = {points[first], points[second]},
            .colours = {colourOf(first), colourOf(second)},
            .atTable = game.hasColoursAtTable(),
            .score = GameText::score(game),
            .winner = winner ? placeIn(GameText::sides(game), *winner) : -1,
            .marks = joinedTexts(marks),
            .manual = game.manual,
            .note = game.coloursKnown || game.hasColoursAtTable() || !note.text.isEmpty() ? note.text
                                                                                          : tr("Colours unknown"),
            .needsDirector = note.needsDirector || rematch,
            .offersClockResult = note.offersClockResult,
            .offerIsFromPerson = note.offerIsFromPerson,
            .hasMoves = !game.transcript.moves.empty()};
}

bool GameList::isSettled(double gameId) const {
    const Division& division = current();
    const Game* game = find(gameId);
    const auto place = game != nullptr ? division.findGame(game->id) : std::nullopt;
    return place && place->part == Part::Main &&
           (place->round < division.publishedRounds() || !division.finals.empty());
}

QString GameList::preview(double gameId, const QString& typed) const {
    const Game* game = find(gameId);
    if (game == nullptr) {
        return {};
    }
    const auto result = TypedScore::read(current(), *game, typed, m_workspace.names()).result;
    return result ? GameText::outcome(*game, *result, m_workspace.names()) : QString();
}

QString GameList::enter(double gameId, const QString& typed) {
    const Game* game = find(gameId);
    if (game == nullptr) {
        return typed;
    }
    const auto [result, complaint, offer] = TypedScore::read(current(), *game, typed, m_workspace.names());
    if (result) {
        const QString reason = game->result ? tr("Corrected at the desk") : QString();
        return m_workspace.run(ResultCommands::record, GameId{game->id}, *result, reason) ? QString() : typed;
    }
    m_workspace.fail(offer.isEmpty() ? complaint : formatText(tr("%1 Press Enter to record that."), complaint));
    return offer.isEmpty() ? typed : offer;
}

void GameList::clear(double gameId) {
    if (isSettled(gameId)) {
        m_workspace.fail(tr("Later games rest on this result. To change it, type the new score."));
    } else if (const Game* game = find(gameId); game != nullptr && game->result) {
        m_workspace.run(ResultCommands::record, GameId{game->id}, std::nullopt, tr("Cleared at the desk"));
    }
}

int GameList::openRowFrom(int row) const {
    const int count = m_rows.count();
    for (int step = 0; step < count; ++step) {
        if (const int candidate = (std::max(row, 0) + step) % count; !m_lines[candidate].game.result) {
            return candidate;
        }
    }
    return -1;
}

void GameList::openClock(double gameId) {
    if (const Game* game = find(gameId)) {
        m_clocks.open(game->id);
    }
}

void GameList::acceptClock(double gameId) {
    if (const Game* game = find(gameId)) {
        m_clocks.acceptResult(game->id);
    }
}

void GameList::showRecord(double gameId) {
    if (const Game* game = find(gameId)) {
        m_record.show(*game);
    }
}

void GameList::upholdDesk(double gameId) {
    if (const Game* game = find(gameId)) {
        m_workspace.run(Inbox::overrule, GameId{game->id});
    }
}

void GameList::showCorrection(double gameId, const QString& typed) {
    if (const Game* game = find(gameId)) {
        m_correction.show(*game, typed);
    }
}

} // namespace outflank
