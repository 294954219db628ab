#pragma once

#include "app/ui/common/text_table.h"
#include "app/ui/desk/desk_model.h"

namespace outflank {

/// Every change to the event, newest first.
class JournalPage : public outflank::DeskModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(outflank::TextTable* rows READ rows CONSTANT)

public:
    using DeskModel::DeskModel;

    TextTable* rows() { return &m_rows; }
    void refresh();

private:
    TextLine rowAt(int row) const;

    std::vector<JournalEntry> m_entries;
    TextTable m_rows{this, &JournalPage::rowAt};
};

} // namespace outflank
