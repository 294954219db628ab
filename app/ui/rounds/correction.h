#pragma once

#include "app/ui/desk/desk_model.h"

namespace outflank {

struct RankMove {
    QString name;
    int from = 0;
    int to = 0;

    ROW_ROLES(name, from, to)
};

/// A change to a game's score, outcome or colours, with the ranks that it would move.
class Correction : public outflank::DeskModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A list of games owns it")
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QString recorded MEMBER m_recorded NOTIFY changed)
    Q_PROPERTY(QString score MEMBER m_score WRITE setScore NOTIFY changed)
    Q_PROPERTY(bool reversed MEMBER m_reversed WRITE setReversed NOTIFY changed)
    Q_PROPERTY(bool hasColours READ hasColours NOTIFY changed)
    Q_PROPERTY(QString outcome MEMBER m_outcome NOTIFY changed)
    Q_PROPERTY(QString complaint MEMBER m_complaint NOTIFY changed)
    Q_PROPERTY(outflank::RowModel* moves READ moves CONSTANT)

public:
    explicit Correction(Workspace& workspace);

    void show(const Game& game, const QString& typed);
    void setScore(const QString& typed);
    void setReversed(bool reversed);
    /// False while the desk does not know what the table chose.
    bool hasColours() const { return m_game.coloursKnown || !m_game.hasColoursAtTable(); }
    RowModel* moves() { return &m_rows; }

    Q_INVOKABLE bool apply(const QString& reason);

private:
    Outcome correct(Division& division, const QString& reason) const;
    void refresh();
    void addMovesOfTeams(const Division& before, const Division& after);

    Game m_game;
    QString m_title;
    QString m_recorded;
    QString m_score; ///< empty to keep the result
    bool m_reversed = false;
    QString m_outcome;
    QString m_complaint;
    std::vector<RankMove> m_moves;
    RowModel m_rows{&m_moves};
};

} // namespace outflank
