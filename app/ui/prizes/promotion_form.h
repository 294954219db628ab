#pragma once

#include "app/ui/common/text_table.h"
#include "app/ui/desk/desk_model.h"
#include "core/ranking/promotions.h"

namespace outflank {

struct PromotionRuleRow {
    bool byWins = false;
    QString count;
    QString grade;

    ROW_ROLES(byWins, count, grade)
};

/// The promotions that the division on show states, open for editing, and who has earned them.
class PromotionForm : public outflank::DeskModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The prizes' page owns it")
    Q_PROPERTY(outflank::RowModel* rules READ rules CONSTANT)
    Q_PROPERTY(outflank::TextTable* earned READ earned CONSTANT)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(bool japaneseLimits READ hasJapaneseLimits WRITE setJapaneseLimits NOTIFY changed)
    Q_PROPERTY(QString ceiling READ ceiling WRITE setCeiling NOTIFY changed)

public:
    explicit PromotionForm(Workspace& workspace);

    void refresh();
    RowModel* rules() { return &m_ruleRows; }
    TextTable* earned() { return &m_earnedRows; }
    QString summary() const;
    bool hasJapaneseLimits() const { return m_rules.hasJapaneseLimits; }
    void setJapaneseLimits(bool on);
    QString ceiling() const;
    void setCeiling(const QString& typed);

    Q_INVOKABLE bool add(bool isByWins);
    /// `key` as in GradeCommands::setField().
    Q_INVOKABLE void setField(int row, const QString& key, const QString& typed);
    Q_INVOKABLE void remove(int row);

private:
    bool store(const EntryRules& rules);

    EntryRules m_rules;
    RowModel m_ruleRows;
    TextTable m_earnedRows;
};

} // namespace outflank
