#pragma once

#include "app/ui/clock/live_game.h"
#include "app/ui/common/sides.h"
#include "app/ui/common/view_model.h"

namespace outflank {

/// The form of RulingEntries, and what they propose.
class Ruling : public outflank::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A table owns it")
    Q_PROPERTY(int kind MEMBER m_kind NOTIFY edited)
    Q_PROPERTY(int side MEMBER m_side NOTIFY edited)
    Q_PROPERTY(bool adds MEMBER m_adds NOTIFY edited)
    Q_PROPERTY(QString time MEMBER m_time NOTIFY edited)
    Q_PROPERTY(int foul MEMBER m_foul NOTIFY edited)
    Q_PROPERTY(int sanction MEMBER m_sanction NOTIFY edited)
    Q_PROPERTY(int winner MEMBER m_winner NOTIFY edited)
    Q_PROPERTY(QString black MEMBER m_black NOTIFY edited)
    Q_PROPERTY(QString white MEMBER m_white NOTIFY edited)
    Q_PROPERTY(QString reason MEMBER m_reason NOTIFY edited)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString warning READ warning NOTIFY changed)
    Q_PROPERTY(bool possible READ isPossible NOTIFY changed)
    Q_PROPERTY(QStringList foulNames READ foulNames NOTIFY retranslated)

public:
    /// RulingKind and Sanction, for QML.
    enum Kind : quint8 { Adjust, Undo, Foul, NoShow, Score, Restart, Count, Resign, Claim };
    Q_ENUM(Kind)
    enum Penalty : quint8 { Warning, TimeOff, Loss };
    Q_ENUM(Penalty)

    Ruling(LiveGame& live, bool isInEvent);

    /// What will be recorded and why, or what stands in the way.
    QString text() const;
    QString warning() const { return toText(m_live.proposal().warning); }
    bool isPossible() const { return m_live.proposal().event.has_value(); }
    static QStringList foulNames() { return toTexts(RulingText::foulNames()); }

    /// With nothing else chosen or typed.
    Q_INVOKABLE void begin(int kind, int side = Sides::Black);
    Q_INVOKABLE bool confirm();

signals:
    void edited();

private:
    void propose();

    LiveGame& m_live;
    bool m_isInEvent;
    int m_kind = Adjust;
    int m_side = Sides::Black;
    bool m_adds = true;
    QString m_time;
    int m_foul = 0;
    int m_sanction = Warning;
    int m_winner = 0; ///< Black, White, a draw, neither
    QString m_black;
    QString m_white;
    QString m_reason;
};

} // namespace outflank
