#pragma once

#include "app/ui/common/text_table.h"
#include "app/ui/review/game_analysis.h"
#include "core/game/referee/game.h"

namespace outflank {

struct MoveRow {
    QString square;
    Sides::Value side = Sides::Neither;
    QString loss;

    ROW_ROLES(square, side, loss)
};

/// A game to step through: its transcript move by move, and its clock's log event by event. Other moves can
/// be tried from any position; that variation is kept apart and changes neither.
class Replay : public outflank::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page owns it")
    Q_PROPERTY(outflank::RowModel* moves READ moves CONSTANT)
    Q_PROPERTY(outflank::TextTable* log READ log CONSTANT)
    Q_PROPERTY(outflank::GameAnalysis* analysis READ analysis CONSTANT)
    Q_PROPERTY(QString squares READ squares NOTIFY changed)
    Q_PROPERTY(int lastMove READ lastMove NOTIFY changed)
    Q_PROPERTY(int step READ step NOTIFY changed)
    Q_PROPERTY(int logRow READ logRow NOTIFY changed)
    Q_PROPERTY(QString variation READ variation NOTIFY changed)
    Q_PROPERTY(QString caption READ caption NOTIFY changed)
    Q_PROPERTY(QString stableSquares READ stableSquares NOTIFY changed)
    Q_PROPERTY(QString stableCount READ stableCount NOTIFY changed)

public:
    Replay();

    /// The transcript must be legal. It opens at its last move.
    void show(Transcript transcript, const std::optional<GameLog>& log);
    /// Only for a game that cannot go on. Without a `review` it makes one.
    void analyse(std::shared_ptr<const Review> review = {}) { m_analysis.start(m_transcript, std::move(review)); }
    const Transcript& transcript() const { return m_transcript; }
    /// The moves that lead to the position on show, with those of a variation.
    Transcript shown() const;

    RowModel* moves() { return &m_moveRows; }
    TextTable* log() { return &m_logRows; }
    QString squares() const;
    int lastMove() const;
    /// The game's move that is on show, or from which the variation starts.
    int step() const { return static_cast<int>(m_shown.moves.size()); }
    int logRow() const { return m_logRow; }
    /// In words; empty while the game itself is on show.
    QString variation() const;
    QString caption() const;
    /// As squares(), but only the discs that can no longer be flipped.
    QString stableSquares() const;
    QString stableCount() const;
    GameAnalysis* analysis() { return &m_analysis; }

    Q_INVOKABLE void goTo(int step);
    Q_INVOKABLE void goToLogRow(int row);
    Q_INVOKABLE void stepBack();
    Q_INVOKABLE void stepForward();
    /// The game's own next move steps forward, and any other legal move begins or extends a variation.
    Q_INVOKABLE void tryMove(int square);
    Q_INVOKABLE void leaveVariation();

private:
    struct Moment {
        TextLine row;
        Transcript transcript;
    };

    bool isOnTheLine() const;
    Position position() const;
    Position stablePart() const;
    void readLog(const GameLog& log);
    void listLog();
    MoveRow moveRow(int row) const;

    Transcript m_transcript;
    Transcript m_shown;
    Moves m_variation; ///< played after m_shown
    std::vector<Moment> m_moments;
    int m_logRow = -1;
    RowModel m_moveRows{this, &Replay::moveRow};
    TextTable m_logRows{[this](int row) { return m_moments[row].row; }};
    GameAnalysis m_analysis;
};

} // namespace outflank
