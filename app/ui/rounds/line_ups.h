#pragma once

#include "app/ui/desk/desk_model.h"
#include "core/formats/teams/team_matches.h"

namespace outflank {

struct LineUpRow {
    PlayerKey key{};
    QString board;
    QString name;
    bool rests = false;
    bool hasLeft = false;

    ROW_ROLES(key, board, name, rests, hasLeft)
};

/// One team at a time, with its players in the order of the boards, for the next round that is published.
class LineUps : public outflank::DeskModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The rounds' page owns it")
    Q_PROPERTY(outflank::RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(bool available READ isAvailable NOTIFY changed)
    Q_PROPERTY(int round READ round NOTIFY changed)
    Q_PROPERTY(QStringList teams READ teams NOTIFY changed)
    Q_PROPERTY(int team READ team WRITE setTeam NOTIFY changed)

public:
    explicit LineUps(Workspace& workspace);

    RowModel* rows() { return &m_rows; }
    /// Teams play matches, and have a round to come.
    bool isAvailable() const { return !m_teams.empty(); }
    int round() const { return current().nextRound(); }
    QStringList teams() const { return toTexts(m_teams, &Team::name); }
    int team() const { return m_team; }
    void setTeam(int team);

    /// Both are rows.
    Q_INVOKABLE bool exchange(int one, int other);
    Q_INVOKABLE void setResting(int key, bool rests);
    Q_INVOKABLE void rename(const QString& name);

private:
    void refresh();
    LineUpRow rowAt(int row) const;
    PlayerKey playerAt(int row) const { return m_teams[m_team].squad[row]; }

    std::vector<Team> m_teams;
    int m_team = 0;
    LineUp m_lineUp;
    RowModel m_rows{this, &LineUps::rowAt};
};

} // namespace outflank
