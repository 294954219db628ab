#pragma once

#include "app/ui/desk/desk_model.h"
#include "app/ui/standings/player_card.h"
#include "core/ranking/teams.h"

namespace outflank {

struct StandingRow : TextLine {
    PlayerKey key{};
    QString heading;
    QStringList outcomes; ///< this and the next three have an item for each round of the crosstable
    QStringList details;
    QList<int> sides;      ///< Sides
    QList<int> halfPoints; ///< -1 while undecided

    ROW_ROLES(cells, side, mutedCell, strongCell, key, heading, outcomes, details, sides, halfPoints)
};

/// The table after any round. Each row also carries its line of the crosstable.
class StandingsPage : public outflank::DeskModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(outflank::TextTable* rows READ rows CONSTANT)
    Q_PROPERTY(outflank::PlayerCard* card READ card CONSTANT)
    Q_PROPERTY(int round READ round WRITE setRound NOTIFY changed)
    Q_PROPERTY(int published READ published NOTIFY changed)
    Q_PROPERTY(QString caption READ caption NOTIFY changed)
    Q_PROPERTY(QString lotsNote READ lotsNote NOTIFY changed)
    Q_PROPERTY(QString teamRule READ teamRule NOTIFY changed)
    Q_PROPERTY(bool hasFinalRanking MEMBER m_hasFinalRanking NOTIFY changed)
    Q_PROPERTY(bool teamsLead READ doTeamsLead NOTIFY changed)
    Q_PROPERTY(bool showsMargins READ showsMargins NOTIFY changed)
    Q_PROPERTY(outflank::TextTable* teams READ teams CONSTANT)

public:
    explicit StandingsPage(Workspace& workspace);

    TextTable* rows() { return &m_rows; }
    PlayerCard* card() { return &m_card; }
    int round() const { return m_round; }
    void setRound(int round);
    int published() const { return current().publishedRounds(); }
    QString caption() const;
    QString lotsNote() const;
    /// Empty where every player counts.
    QString teamRule() const;
    TextTable* teams() { return &m_teamRows; }
    /// Teams play matches, so theirs is the table that matters.
    bool doTeamsLead() const;
    /// In the crosstable, in place of discs.
    bool showsMargins() const { return current().hasColoursAtTable(); }

    Q_INVOKABLE void setCrosstable(bool isOn);
    Q_INVOKABLE void showCard(int key);

private:
    void refresh();
    std::vector<TextColumn> teamColumns() const;
    TextLine teamRow(int row) const;
    std::vector<TextColumn> columns() const;
    StandingRow rowAt(int row) const;

    int m_round = 0;
    int m_lastPublished = 0;
    bool m_isCrosstable = false;
    bool m_hasFinalRanking = false;
    std::shared_ptr<const std::vector<Standing>> m_table = std::make_shared<std::vector<Standing>>();
    std::vector<int> m_rankOf; ///< by index among the event's players
    std::vector<TeamStanding> m_teams;
    TextTable m_rows{this, &StandingsPage::rowAt};
    TextTable m_teamRows{this, &StandingsPage::teamRow};
    PlayerCard m_card{m_workspace};
};

} // namespace outflank
