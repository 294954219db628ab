#pragma once

#include "app/desk/game_record.h"
#include "core/event/player_round.h"

namespace outflank {

/// One round at a time: its tables, its list by name, and the entry of results. `row` is a row of `tables`.
class RoundsPage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(outflank::RowModel* tables READ tables CONSTANT)
    Q_PROPERTY(outflank::RowModel* byName READ byName CONSTANT)
    Q_PROPERTY(outflank::GameRecord* record READ record CONSTANT)
    Q_PROPERTY(int round READ round WRITE setRound NOTIFY changed)
    Q_PROPERTY(int paired READ paired NOTIFY changed)
    Q_PROPERTY(bool draft READ isDraft NOTIFY changed)
    Q_PROPERTY(QString filter READ filter WRITE setFilter NOTIFY changed)
    Q_PROPERTY(QString progress READ progress NOTIFY changed)
    Q_PROPERTY(QString sittingOut READ sittingOut NOTIFY changed)
    Q_PROPERTY(QString lateGame READ lateGame NOTIFY changed)

public:
    RoundsPage(Workspace& workspace, OpenClocks& clocks);

    RowModel* tables() { return &m_tableRows; }
    RowModel* byName() { return &m_nameRows; }
    GameRecord* record() { return &m_record; }
    int round() const { return m_round; }
    void setRound(int round);
    /// How many rounds there are to show, a draft included.
    int paired() const { return current().publishedRounds() + (current().draft ? 1 : 0); }
    bool isDraft() const { return m_round > current().publishedRounds(); }
    QString filter() const { return m_filter; }
    void setFilter(const QString& filter);
    QString progress() const;
    QString sittingOut() const;
    /// The game that a latecomer could still get, in words; empty if none.
    QString lateGame() const;

    /// What Enter would record; empty while the text is no score.
    Q_INVOKABLE QString preview(int row, const QString& typed) const;
    /// Records a typed score. Returns the text that the field should go on holding: nothing after success, the
    /// official score after a board count with empty squares, else what was typed.
    Q_INVOKABLE QString enter(int row, const QString& typed);
    Q_INVOKABLE void clear(int row);
    /// The first row from `row` on, going round, that has no result; -1 if none.
    Q_INVOKABLE int openRowFrom(int row) const;

    Q_INVOKABLE void openClock(int row);
    Q_INVOKABLE void acceptClock(int row);
    Q_INVOKABLE void showRecord(int row);
    Q_INVOKABLE void takeBack();
    Q_INVOKABLE void addLateGame();

signals:
    void changed();

private:
    const Event& current() const { return m_workspace.current(); }
    const Round& shown() const;
    const Pairing* gameAt(int row) const;
    void refresh();
    QVariantMap tableRow(int row) const;
    QVariantMap nameRow(int row) const;

    Workspace& m_workspace;
    OpenClocks& m_clocks;
    GameRecord m_record;
    int m_round = 0;
    int m_lastPaired = 0;
    QString m_filter;
    std::vector<std::size_t> m_games; ///< those of the round that pass the filter
    std::vector<PlayerKey> m_players;
    std::vector<std::vector<PlayerRound>> m_history; ///< the rounds before
    RowModel m_tableRows;
    RowModel m_nameRows;
};

} // namespace outflank
