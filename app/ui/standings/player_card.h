#pragma once

#include "app/ui/common/text_table.h"
#include "app/ui/desk/desk_model.h"
#include "core/ranking/standings.h"

namespace outflank {

/// One player's rounds, each with what it adds to the quotient if the division ranks by that.
class PlayerCard : public outflank::DeskModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The standings' page owns it")
    Q_PROPERTY(outflank::TextTable* rounds READ rounds CONSTANT)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QString tieBreak READ tieBreak NOTIFY changed)
    Q_PROPERTY(QString figure READ figure NOTIFY changed)
    Q_PROPERTY(QString method READ method NOTIFY changed)

public:
    using DeskModel::DeskModel;

    void show(Standing standing);
    PlayerKey player() const { return m_standing.player; }

    TextTable* rounds() { return &m_rows; }
    QString name() const { return m_workspace.names()(m_standing.player); }
    QString summary() const;
    QString tieBreak() const;
    QString figure() const;
    QString method() const;

private:
    TieBreak shownTieBreak() const;
    TextLine rowAt(int row) const;

    Standing m_standing;
    TextTable m_rows{this, &PlayerCard::rowAt};
};

} // namespace outflank
