#pragma once

#include "app/desk/workspace.h"
#include "app/models/row_model.h"
#include "db/club_store.h"

namespace outflank {

/// What this computer keeps between events: who has played here, and in which events.
class Club : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(outflank::RowModel* roster READ roster CONSTANT)

public:
    explicit Club(Workspace& workspace);

    const ClubRecords& records() const { return m_records; }
    void edit(const std::function<void(ClubRecords&)>& change);
    /// Puts the open event, and everyone who is checked in to it, on the records.
    void remember();
    void noteMove(const QString& from, const QString& to);
    /// The open event's player who is this member, if any.
    const Player* entryOf(const Person& member) const;

    RowModel* roster() { return &m_rows; }
    /// Reads the records again, which another desk may have changed.
    Q_INVOKABLE void refresh();
    Q_INVOKABLE void setEntered(int row, bool entered);
    Q_INVOKABLE void forget(int row);

private:
    QVariantMap rowAt(int row) const;

    Workspace& m_workspace;
    ClubRecords m_records;
    RowModel m_rows;
};

} // namespace outflank
