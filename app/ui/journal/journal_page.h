#pragma once

#include "app/ui/desk/desk_model.h"

namespace outflank {

struct JournalRow {
    QString when;
    QString who;
    QString what;
    QString before;
    QString after;
    QString why;

    ROW_ROLES(when, who, what, before, after, why)
};

/// Every change to the event, newest first.
class JournalPage : public outflank::DeskModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(outflank::RowModel* rows READ rows CONSTANT)

public:
    using DeskModel::DeskModel;

    RowModel* rows() { return &m_rows; }
    void refresh();

private:
    JournalRow rowAt(int row) const;

    std::vector<JournalEntry> m_entries;
    RowModel m_rows{this, &JournalPage::rowAt};
};

} // namespace outflank
