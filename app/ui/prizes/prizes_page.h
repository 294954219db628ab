#pragma once

#include "app/ui/common/form_field.h"
#include "app/ui/common/text_table.h"
#include "app/ui/desk/desk_model.h"
#include "app/ui/prizes/promotion_form.h"

namespace outflank {

struct CategoryRow {
    QString name;
    QString summary;

    ROW_ROLES(name, summary)
};

/// The categories, open for editing, and the prize list that they give.
class PrizesPage : public outflank::DeskModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(outflank::TextTable* prizes READ prizes CONSTANT)
    Q_PROPERTY(outflank::RowModel* categories READ categories CONSTANT)
    Q_PROPERTY(outflank::RowModel* fields READ fields CONSTANT)
    Q_PROPERTY(outflank::PromotionForm* promotions READ promotions CONSTANT)
    Q_PROPERTY(QString caveat MEMBER m_caveat NOTIFY changed)

public:
    using DeskModel::DeskModel;

    TextTable* prizes() { return &m_prizeRows; }
    RowModel* categories() { return &m_categoryRows; }
    /// Of the category that is being edited.
    RowModel* fields() { return &m_fieldRows; }
    PromotionForm* promotions() { return &m_promotions; }

    void refresh();
    Q_INVOKABLE bool addCategory();
    Q_INVOKABLE void edit(int row);
    Q_INVOKABLE void setField(const QString& key, const QString& typed);
    Q_INVOKABLE void moveUp(int row);
    Q_INVOKABLE void remove(int row);

private:
    bool change(const std::function<Expected<void>(std::vector<Category>&)>& alter);
    CategoryRow categoryRow(int row) const;

    std::vector<Category> m_categories;
    QString m_caveat;

    TextTable m_prizeRows;
    RowModel m_categoryRows{this, &PrizesPage::categoryRow};
    int m_edited = 0;
    std::vector<FormField> m_fields;
    RowModel m_fieldRows{&m_fields};
    PromotionForm m_promotions{m_workspace};
};

} // namespace outflank
