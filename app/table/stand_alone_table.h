#pragma once

#include "app/table/replay.h"
#include "app/table/table.h"

#include <QLockFile>

namespace outflank {

/// `outflank --table`: a clock with no event, and the games that were played on it.
class StandAloneTable : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The program makes it")
    Q_PROPERTY(outflank::Table* table READ table CONSTANT)
    Q_PROPERTY(outflank::RowModel* games READ games CONSTANT)
    Q_PROPERTY(outflank::Replay* replay READ replay CONSTANT)

public:
    explicit StandAloneTable(const TimeSource& time);

    Table* table() { return &m_table; }
    RowModel* games() { return &m_games; }
    Replay* replay() { return &m_replay; }

    Q_INVOKABLE void listGames();
    Q_INVOKABLE void review(int row);
    /// Puts an earlier game back on the clock, to finish it or see its score sheet.
    Q_INVOKABLE void reopen(int row);

private:
    const StoredGame* gameAt(int row) const;
    QVariantMap gameRow(int row) const;
    void beginUsualGame();
    void rememberSetup();

    Preferences m_preferences;
    std::unique_ptr<QLockFile> m_fileLock;
    std::shared_ptr<GameArchive> m_archive;
    Table m_table;
    RowModel m_games;
    Replay m_replay;
};

} // namespace outflank
