#include "app/ui/common/replay.h"

#include "app/text/text.h"
#include "app/text/wording.h"
#include "app/views/review_text.h"
#include "core/analysis/engine/stable_discs.h"
#include "core/game/table/board_letters.h"
#include "core/game/table/game_words.h"
#include "core/game/table/ruling_text.h"

namespace outflank {
namespace {

Position positionAfter(const Transcript& transcript, std::size_t moves) {
    return replay(transcript.start, std::span(transcript.moves).first(moves)).value_or(Position());
}

} // namespace

Replay::Replay() {
    connect(&m_analysis, &GameAnalysis::movesChanged, this, [this] { m_moveRows.refresh(m_transcript.moves.size()); });
    // Its headings follow the language.
    connect(this, &Replay::changed, this, &Replay::listLog);
    connect(this, &Replay::changed, &m_analysis,
            [this] { m_analysis.look(position(), isOnTheLine() ? std::optional(step()) : std::nullopt); });
}

void Replay::show(Transcript transcript, const std::optional<GameLog>& log) {
    m_transcript = std::move(transcript);
    m_analysis.clear();
    m_moments.clear();
    if (log) {
        readLog(*log);
    }
    m_moveRows.refresh(m_transcript.moves.size());
    listLog();
    goTo(m_moveRows.count());
}

Transcript Replay::shown() const {
    Transcript line = m_shown;
    line.moves.insert(line.moves.end(), m_variation.begin(), m_variation.end());
    return line;
}

/// The log too may lead off it, through moves that were taken back.
bool Replay::isOnTheLine() const {
    return m_variation.empty() && m_transcript.goesOnFrom(m_shown);
}

Position Replay::position() const {
    const Transcript line = shown();
    return positionAfter(line, line.moves.size());
}

Position Replay::stablePart() const {
    const Position now = position();
    const SquareSet black = now.discs(Side::Black);
    const SquareSet white = now.discs(Side::White);
    return now.isOver() ? now
                        : Position({engine::stableDiscs(black, white), engine::stableDiscs(white, black)}, Side::Black);
}

QString Replay::stableSquares() const {
    return toText(discLetters(stablePart()));
}

QString Replay::stableCount() const {
    const auto [black, white] = stablePart().count();
    return formatText(tr("Stable discs: Black %1, White %2"), black, white);
}

QString Replay::variation() const {
    const QStringList names = toTexts(m_variation, &Square::name);
    return names.isEmpty() ? QString()
                           : formatText(tr("Variation from move %1: %2. This is not the game that was played."),
                                        step() + 1, names.join(u' '));
}

void Replay::readLog(const GameLog& log) {
    const RulingText words(GameWords::sides());
    GameState game(log.setup, log.edition);
    const auto face = [&](Side side) { return toText(clockFace(game.clock().remaining(side))); };
    const auto note = [&](const QString& what, bool isRuling) {
        m_moments.push_back({{.cells = {what, face(Side::Black), face(Side::White)}, .strongCell = isRuling ? 0 : -1},
                             game.transcript()});
    };
    // A flag is no event of the log: it falls between two.
    const auto noteFlag = [&](Millis until) {
        const Phase before = game.phase();
        game.advanceTo(until);
        if (game.phase() != before) {
            note(formatText(tr("%1’s flag falls"), Wording::side(game.turn())), true);
        }
    };
    for (const LogEvent& event : log.events) {
        noteFlag(event.at);
        if (game.apply(event)) {
            note(toText(words.logLine(event)), !isRoutine(event.action));
        }
    }
    noteFlag(log.until);
}

void Replay::listLog() {
    m_logRows.show({{.heading = tr("On the clock"), .wraps = true},
                    {.heading = Wording::side(Side::Black), .span = 48, .figure = true},
                    {.heading = Wording::side(Side::White), .span = 48, .figure = true}},
                   m_moments.size());
}

MoveRow Replay::moveRow(int row) const {
    return {.square = toText(m_transcript.moves[row].name()),
            .side = Sides::of(positionAfter(m_transcript, row).toMove()),
            .loss = row < std::ssize(m_analysis.moves()) ? ReviewText::loss(m_analysis.moves()[row]) : QString()};
}

QString Replay::squares() const {
    return toText(squareLetters(position()));
}

int Replay::lastMove() const {
    return lastSquare(shown().moves);
}

QString Replay::caption() const {
    const Position now = position();
    return formatText(tr("Move %1 · %2 · %3"), shown().moves.size(), Wording::discs(now.count()),
                      now.isOver() ? tr("game over") : formatText(tr("%1 to move"), Wording::side(now.toMove())));
}

void Replay::goTo(int step) {
    m_shown = m_transcript;
    m_shown.moves.resize(std::clamp(step, 0, m_moveRows.count()));
    m_variation.clear();
    m_logRow = -1;
    emit changed();
}

void Replay::goToLogRow(int row) {
    if (m_logRows.has(row)) {
        m_shown = m_moments[row].transcript;
        m_variation.clear();
        m_logRow = row;
        emit changed();
    }
}

void Replay::stepBack() {
    if (m_variation.empty()) {
        goTo(step() - 1);
        return;
    }
    m_variation.pop_back();
    emit changed();
}

void Replay::stepForward() {
    if (m_variation.empty()) {
        goTo(step() + 1);
    }
}

void Replay::tryMove(int square) {
    const Square move{std::clamp(square, 0, squareCount - 1)};
    if (isOnTheLine() && step() < m_moveRows.count() && m_transcript.moves[step()] == move) {
        stepForward();
    } else if (position().isLegal(move)) {
        m_variation.push_back(move);
        emit changed();
    }
}

void Replay::leaveVariation() {
    m_variation.clear();
    emit changed();
}

} // namespace outflank
