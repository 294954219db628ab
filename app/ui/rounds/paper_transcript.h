#pragma once

#include "app/ui/common/text_table.h"
#include "app/ui/desk/desk_model.h"
#include "app/views/sheet_reading.h"

namespace outflank {

struct SheetCell {
    QString typed;
    QString correction; ///< by the chosen game
    bool startsFilled = false;

    ROW_ROLES(typed, correction, startsFilled)
};

/// A game's paper transcript as the director types it, and the games that it may stand for.
class PaperTranscript : public outflank::DeskModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game’s record owns it")
    Q_PROPERTY(outflank::RowModel* cells READ cells CONSTANT)
    Q_PROPERTY(outflank::TextTable* candidates READ candidates CONSTANT)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    Q_PROPERTY(bool failed READ hasFailed NOTIFY changed)
    Q_PROPERTY(int chosen MEMBER m_chosen WRITE choose NOTIFY changed)

public:
    explicit PaperTranscript(Workspace& workspace);
    ~PaperTranscript() override { store(); }
    Q_DISABLE_COPY_MOVE(PaperTranscript)

    /// With what was typed for that game before.
    void show(const Game& game, Start start);
    /// Nothing unless a game is chosen.
    std::optional<Transcript> chosenGame() const;

    RowModel* cells() { return &m_cellRows; }
    TextTable* candidates() { return &m_candidateRows; }
    QString verdict() const;
    bool hasFailed() const { return !m_reading.verdict.isEmpty() && m_reading.candidates.empty(); }
    void choose(int candidate);

    Q_INVOKABLE void type(int square, const QString& text);
    /// The square to type after this one, or before it; -1 past either end.
    Q_INVOKABLE int beside(int square, int step) const;
    Q_INVOKABLE void clear();
    Q_INVOKABLE void findGames();
    /// Stores what has been typed. It says so if that fails.
    Q_INVOKABLE void store();

private:
    bool startsFilled(int square) const { return (Position(m_start).occupied() & Square{square}.bit()) != 0; }
    void showReading(SheetReading reading);
    SheetCell cellAt(int square) const;

    GameId m_game = GameId::Unassigned;
    Start m_start = Start::Standard;
    std::vector<int> m_scores;
    QStringList m_cells = QStringList(squareCount);
    bool m_isStored = true;
    bool m_isSearching = false;
    SheetReading m_reading;
    int m_chosen = -1;
    RowModel m_cellRows{[this](int square) { return cellAt(square); }};
    TextTable m_candidateRows{[this](int row) { return TextLine{{m_reading.candidates[row].text}}; }};
    QTimer m_storing;
    BackgroundJob m_job;
};

} // namespace outflank
