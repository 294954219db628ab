#pragma once

#include "app/ui/common/qml_ids.h"
#include "app/ui/desk/desk_model.h"
#include "app/ui/rounds/game_list.h"
#include "core/formats/stage_format.h"

namespace outflank {

/// The director's hand in a draft. Players go by their keys.
class DraftEditor : public outflank::DeskModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The rounds' page owns it")
    Q_PROPERTY(QStringList players READ players NOTIFY changed)
    Q_PROPERTY(QList<int> keys READ keys NOTIFY changed)
    Q_PROPERTY(bool swapsPlayers READ swapsPlayers NOTIFY changed)
    Q_PROPERTY(bool takesGames READ takesGames NOTIFY changed)
    Q_PROPERTY(QString cost READ cost NOTIFY changed)
    Q_PROPERTY(QString advice READ advice NOTIFY changed)
    Q_PROPERTY(bool suggestsSystem READ suggestsSystem NOTIFY changed)

public:
    DraftEditor(Workspace& workspace, const GameList& games);

    QStringList players() const;
    /// Of each of `players`.
    QList<int> keys() const { return idsOf(m_players); }
    /// False where a schedule has fixed who meets.
    bool swapsPlayers() const;
    /// Two players can be made to meet, as against only swapping places.
    bool takesGames() const { return current().format().takesGamesByHand(); }
    /// What the changes so far cost; empty if there are none.
    QString cost() const;
    /// Before round 1: a better system for the field, or a warning that the rounds force rematches.
    QString advice() const;
    bool suggestsSystem() const { return betterSystem().has_value(); }

    Q_INVOKABLE void swapPlayers(int one, int other);
    Q_INVOKABLE void makePlay(int one, int other);
    Q_INVOKABLE void giveBye(int player);
    Q_INVOKABLE void swapColours(double gameId);
    Q_INVOKABLE void toggleFixed(double gameId);
    Q_INVOKABLE void dropChanges();
    Q_INVOKABLE void useSuggestedSystem();

private:
    std::optional<System> betterSystem() const;

    const GameList& m_games;
    std::vector<PlayerKey> m_players;
};

} // namespace outflank
