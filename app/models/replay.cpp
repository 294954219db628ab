#include "app/models/replay.h"

#include "app/play/board_letters.h"
#include "app/play/game_words.h"
#include "app/play/ruling_text.h"
#include "app/service/text.h"
#include "app/service/wording.h"

namespace outflank {
namespace {

Position positionAfter(const Transcript& transcript, std::size_t moves) {
    return replay(transcript.start, std::span(transcript.moves).first(moves)).value_or(Position());
}

} // namespace

Replay::Replay()
    : m_moveRows({"square", "side", "loss"}, [this](int row) { return moveRow(row); }),
      m_logRows({"what", "ruling", "blackTime", "whiteTime"}, [this](int row) { return logRowAt(row); }) {
    connect(&m_analysis, &EndingAnalysis::changed, this, [this] {
        m_moveRows.refresh(m_transcript.moves.size());
        emit changed();
    });
}

void Replay::show(Transcript transcript, const std::optional<GameLog>& log) {
    m_transcript = std::move(transcript);
    m_analysis.clear();
    m_moments.clear();
    if (log) {
        readLog(*log);
    }
    m_moveRows.refresh(m_transcript.moves.size());
    m_logRows.refresh(m_moments.size());
    goTo(m_moveRows.count());
}

void Replay::analyse() {
    m_analysis.start(m_transcript);
    emit changed();
}

QString Replay::perfectPlay() const {
    // The log may lead through moves that were taken back.
    const bool isOnTheLine = formatMoves(m_transcript.moves).starts_with(formatMoves(m_shown.moves));
    return isOnTheLine ? m_analysis.verdict(step()) : QString();
}

void Replay::readLog(const GameLog& log) {
    const RulingText words(GameWords::sides());
    Game game(log.setup);
    // A flag is no event of the log: it falls between two.
    const auto noteFlag = [&](Millis until) {
        const Phase before = game.phase();
        game.advanceTo(until);
        if (game.phase() != before) {
            m_moments.push_back({phrase(tr("%1’s flag falls"), Wording::side(game.turn())), true, game});
        }
    };
    for (const LogEvent& event : log.events) {
        noteFlag(event.at);
        if (game.apply(event)) {
            m_moments.push_back({toText(words.logLine(event)), !isRoutine(event.action), game});
        }
    }
    noteFlag(log.until);
}

QVariantMap Replay::moveRow(int row) const {
    return {{"square", toText(m_transcript.moves[row].name())},
            {"side", static_cast<int>(positionAfter(m_transcript, row).toMove())},
            {"loss", m_analysis.lossAt(row + 1)}};
}

QVariantMap Replay::logRowAt(int row) const {
    const auto& [text, isRuling, game] = m_moments[row];
    return {{"what", text},
            {"ruling", isRuling},
            {"blackTime", toText(clockFace(game.clock().remaining(Side::Black)))},
            {"whiteTime", toText(clockFace(game.clock().remaining(Side::White)))}};
}

QString Replay::squares() const {
    return toText(squareLetters(positionAfter(m_shown, m_shown.moves.size())));
}

int Replay::lastMove() const {
    return lastSquare(m_shown.moves);
}

QString Replay::caption() const {
    const Position position = positionAfter(m_shown, m_shown.moves.size());
    return phrase(tr("Move %1 · %2 · %3"), step(), Wording::discs(position.count()),
                  position.isOver() ? tr("game over") : phrase(tr("%1 to move"), Wording::side(position.toMove())));
}

void Replay::goTo(int step) {
    m_shown = m_transcript;
    m_shown.moves.resize(std::clamp(step, 0, m_moveRows.count()));
    m_logRow = -1;
    emit changed();
}

void Replay::goToLogRow(int row) {
    if (m_logRows.has(row)) {
        m_shown = m_moments[row].game.transcript();
        m_logRow = row;
        emit changed();
    }
}

} // namespace outflank
