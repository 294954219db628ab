#pragma once

#include "app/text/text.h"
#include "app/ui/clock/live_game.h"
#include "app/ui/common/sides.h"
#include "app/ui/common/view_model.h"
#include "core/game/table/seat_text.h"

namespace outflank {

/// One player's half of the clock and column of the score sheet.
class Seat : public outflank::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A table owns it")
    Q_PROPERTY(int side READ sideIndex CONSTANT)
    Q_PROPERTY(int disc READ disc NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString colourName READ colourName NOTIFY changed)
    Q_PROPERTY(bool running READ isRunning NOTIFY changed)
    Q_PROPERTY(bool flagDown READ isFlagDown NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(bool mustConfirm READ mustConfirm NOTIFY changed)
    Q_PROPERTY(bool confirmed READ hasConfirmed NOTIFY changed)
    Q_PROPERTY(QString counted READ counted NOTIFY changed)
    Q_PROPERTY(QString emptySquares READ emptySquares NOTIFY changed)
    Q_PROPERTY(QString recorded READ recorded NOTIFY changed)
    Q_PROPERTY(QString face READ face NOTIFY ticked)
    Q_PROPERTY(QString bonus READ bonus NOTIFY ticked)
    Q_PROPERTY(bool low READ isLow NOTIFY ticked)

public:
    Seat(Side side, const LiveGame& live) : m_side(side), m_live(live) {}

    int sideIndex() const { return static_cast<int>(m_side); }
    /// The side, or -1 until the colours are chosen.
    int disc() const { return game().lacksColours() ? Sides::Neither : sideIndex(); }
    QString name() const { return toText(m_live.names().players()[m_side]); }
    /// The player's name until the colours are chosen.
    QString colourName() const { return toText(m_live.names().sides()[m_side]); }
    bool isRunning() const { return words().isRunning(); }
    bool isFlagDown() const { return game().clock().isFlagDown(m_side); }
    QString status() const {
        return toText(words().status(tr("Press here, or your Shift key, to start").toStdString()));
    }

    bool mustConfirm() const { return game().awaitsConfirmation(m_side); }
    bool hasConfirmed() const { return game().hasConfirmed(m_side); }
    QString counted() const { return toText(words().counted()); }
    QString emptySquares() const { return toText(words().emptySquares()); }
    QString recorded() const { return toText(words().recorded()); }

    QString face() const { return toText(words().face()); }
    QString bonus() const { return toText(words().bonus()); }
    bool isLow() const { return words().isLow(); }

signals:
    void ticked();

private:
    const GameState& game() const { return m_live.game(); }
    SeatText words() const { return {game(), m_side}; }

    Side m_side;
    const LiveGame& m_live;
};

} // namespace outflank
