#pragma once

#include "app/ui/common/text_table.h"
#include "app/ui/desk/desk_model.h"
#include "app/ui/rounds/draft_editor.h"
#include "app/ui/rounds/game_search.h"
#include "app/ui/rounds/line_ups.h"
#include "app/ui/rounds/pairing_explanation.h"

namespace outflank {

/// One round at a time: its tables, its list by name, and why it is paired as it is.
class RoundsPage : public outflank::DeskModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(outflank::GameList* games READ games CONSTANT)
    Q_PROPERTY(outflank::DraftEditor* editor READ editor CONSTANT)
    Q_PROPERTY(outflank::TextTable* byName READ byName CONSTANT)
    Q_PROPERTY(outflank::LineUps* lineUps READ lineUps CONSTANT)
    Q_PROPERTY(outflank::PairingExplanation* explanation READ explanation CONSTANT)
    Q_PROPERTY(bool keepsLookingUp MEMBER m_keepsLookingUp NOTIFY changed)
    Q_PROPERTY(int round READ round WRITE setRound NOTIFY changed)
    Q_PROPERTY(int paired READ paired NOTIFY changed)
    Q_PROPERTY(bool draft READ isDraft NOTIFY changed)
    Q_PROPERTY(bool hasBye READ hasBye NOTIFY changed)
    Q_PROPERTY(QString elsewhere READ elsewhere NOTIFY changed)
    Q_PROPERTY(QString filter MEMBER m_filter WRITE setFilter NOTIFY changed)
    Q_PROPERTY(QString progress READ progress NOTIFY changed)
    Q_PROPERTY(QString sittingOut READ sittingOut NOTIFY changed)
    Q_PROPERTY(QString lateGame READ lateGame NOTIFY changed)

public:
    RoundsPage(Workspace& workspace, OpenClocks& clocks);

    GameList* games() { return &m_games; }
    DraftEditor* editor() { return &m_editor; }
    TextTable* byName() { return &m_nameRows; }
    LineUps* lineUps() { return &m_lineUps; }
    int round() const { return m_round; }
    void setRound(int round);
    /// How many rounds there are to show, a draft included.
    int paired() const { return current().publishedRounds() + (current().draft ? 1 : 0); }
    bool isDraft() const { return m_round > current().publishedRounds(); }
    bool hasBye() const { return !shown().byes.empty(); }
    void setFilter(const QString& filter);
    /// Says so if the table that is looked for is another division's, or is in the finals.
    QString elsewhere() const;
    /// Shows the game that is looked for, and emits where it is. With none it says why, and returns false.
    Q_INVOKABLE bool goToGame(bool isOnFinalsPage);
    QString progress() const;
    QString sittingOut() const;
    /// The game that a latecomer could still get, in words; empty if none.
    QString lateGame() const;

    PairingExplanation* explanation() { return &m_explanation; }
    /// With 0, the bye.
    Q_INVOKABLE void explain(double gameId);
    Q_INVOKABLE void takeBack();
    Q_INVOKABLE void addLateGame();

signals:
    void foundInRounds();
    void foundInFinals(double gameId);

private:
    const Round& shown() const;
    void refresh();
    /// Nothing where the round on show answers the search.
    std::optional<FoundGame> gameElsewhere(bool isOnFinalsPage) const;
    TextLine nameRow(int row) const;

    GameList m_games;
    DraftEditor m_editor{m_workspace, m_games};
    LineUps m_lineUps{m_workspace};
    PairingExplanation m_explanation;
    bool m_keepsLookingUp = false; ///< the search field is to have the keys after a change of division
    int m_round = 0;
    int m_lastPaired = 0;
    QString m_filter;
    QString m_wrongTable; ///< what is typed after it is a score, and must not make it another table's number
    std::vector<PlayerKey> m_players; ///< those of the round who pass the filter
    TextTable m_nameRows{this, &RoundsPage::nameRow};
};

} // namespace outflank
