#pragma once

#include "app/ui/common/text_table.h"
#include "app/ui/desk/desk_model.h"
#include "app/ui/finals/match_card.h"
#include "app/ui/rounds/game_list.h"

namespace outflank {

/// One bracket at a time, one of its matches with its games, and the final ranking.
class FinalsPage : public outflank::DeskModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(outflank::RowModel* cards READ cards CONSTANT)
    Q_PROPERTY(outflank::GameList* games READ games CONSTANT)
    Q_PROPERTY(outflank::TextTable* ranking READ ranking CONSTANT)
    Q_PROPERTY(QString rankingNote READ rankingNote NOTIFY changed)
    Q_PROPERTY(State state READ state NOTIFY changed)
    Q_PROPERTY(QStringList brackets READ brackets NOTIFY changed)
    Q_PROPERTY(int bracket READ bracket WRITE setBracket NOTIFY changed)
    Q_PROPERTY(int columns READ columns NOTIFY changed)
    Q_PROPERTY(int tallestColumn READ tallestColumn NOTIFY changed)
    Q_PROPERTY(bool begun READ hasBegun NOTIFY changed)
    Q_PROPERTY(QString titles READ titles NOTIFY changed)
    Q_PROPERTY(QString matchTitle READ matchTitle NOTIFY changed)
    Q_PROPERTY(QString question READ question NOTIFY changed)
    Q_PROPERTY(bool offersDraw READ offersDraw NOTIFY changed)
    Q_PROPERTY(bool coloursAtTable READ hasColoursAtTable NOTIFY changed)
    Q_PROPERTY(bool seatsAtTables READ seatsAtTables NOTIFY changed)
    Q_PROPERTY(int waitingMatches READ waitingMatches NOTIFY changed)
    Q_PROPERTY(int playersOut MEMBER m_playersOut NOTIFY changed)
    Q_PROPERTY(qreal selectedLevel READ selectedLevel NOTIFY changed)

public:
    enum State : quint8 { NoFinals, Waiting, Imported, Drawn };
    Q_ENUM(State)

    FinalsPage(Workspace& workspace, OpenClocks& clocks);

    const Finals& finals() const { return m_finals; }
    /// What the first undecided match waits for; empty if none does.
    QString pending() const;
    /// With no `game`, the first match that waits for something.
    void showMatch(const std::optional<MatchGame>& game);

    RowModel* cards() { return &m_cardRows; }
    GameList* games() { return &m_games; }
    TextTable* ranking() { return &m_rankingRows; }
    QString rankingNote() const;
    State state() const;
    QStringList brackets() const;
    int bracket() const;
    void setBracket(int index);
    int columns() const { return m_layout.columns; }
    int tallestColumn() const { return m_layout.tallestColumn; }
    bool hasBegun() const { return !current().finals.empty(); }
    /// Who has won what.
    QString titles() const;
    QString matchTitle() const;
    QString question() const;
    bool offersDraw() const;
    bool hasColoursAtTable() const { return current().hasColoursAtTable(); }
    /// The division, or these finals so far, leave the colours to the tables.
    bool seatsAtTables() const;
    /// Those whose next game is still to be set up.
    int waitingMatches() const;
    /// Of the selected card.
    qreal selectedLevel() const;

    Q_INVOKABLE void select(int card);
    /// The answers to the question.
    Q_INVOKABLE void chooseColour(int side);
    Q_INVOKABLE void chooseDraw();
    Q_INVOKABLE void seatWaitingMatches();
    Q_INVOKABLE void showGame(double gameId);
    Q_INVOKABLE void addSwissForTheRest();
    Q_INVOKABLE void takeBackGame();
    Q_INVOKABLE void takeBackAll();

private:
    const Match* selected() const { return m_finals.find(m_selected); }
    const Match* firstPending() const;
    void followEvent();
    void show(MatchKey key, bool higherSeedTookDraw = false);
    MatchCard cardAt(int row) const {
        return MatchCard::of(m_layout.cards[row], m_layout.cards[row].key == m_selected);
    }
    TextLine rankingRow(int row) const;

    OpenClocks& m_clocks;
    Finals m_finals;
    std::set<PlayerKey> m_byLot; ///< in the ranking
    MatchKey m_selected;
    int m_playersOut = 0;              ///< of the groups, while no Swiss has been made for them
    bool m_higherSeedTookDraw = false; ///< and the other is now asked for the colour
    BracketLayout m_layout;
    RowModel m_cardRows{this, &FinalsPage::cardAt};
    GameList m_games{m_workspace, m_clocks};
    TextTable m_rankingRows{this, &FinalsPage::rankingRow};
};

} // namespace outflank
