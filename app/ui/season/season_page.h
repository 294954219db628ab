#pragma once

#include "app/ui/common/text_table.h"
#include "app/ui/season/club.h"
#include "app/views/season.h"

#include <QUrl>

namespace outflank {

struct SeasonEventRow {
    QString path;
    QString name;
    QString detail;
    bool counted = false;
    bool readable = false;

    ROW_ROLES(path, name, detail, counted, readable)
};

/// The season's table over the chosen events, and one player's record over all of the club's.
class SeasonPage : public outflank::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(outflank::RowModel* events READ events CONSTANT)
    Q_PROPERTY(outflank::TextTable* table READ table CONSTANT)
    Q_PROPERTY(outflank::TextTable* history READ history CONSTANT)
    Q_PROPERTY(outflank::TextTable* opponents READ opponents CONSTANT)
    Q_PROPERTY(QString player MEMBER m_player NOTIFY changed)
    Q_PROPERTY(QString filter READ filter WRITE setFilter NOTIFY changed)

public:
    explicit SeasonPage(Club& club);

    RowModel* events() { return &m_eventRows; }
    TextTable* table() { return &m_tableRows; }
    TextTable* history() { return &m_historyRows; }
    TextTable* opponents() { return &m_opponentRows; }
    QString filter() const { return m_filter; }
    void setFilter(const QString& filter);

    /// Reads the events' files again.
    Q_INVOKABLE void refresh();
    /// Returns why not, or nothing.
    Q_INVOKABLE QString addEvent(const QUrl& file);
    Q_INVOKABLE void setCounted(int row, bool counted);
    Q_INVOKABLE void forgetEvent(int row);
    Q_INVOKABLE void showPlayer(int row);

private:
    /// Over the events that are ticked, as they were last read.
    void addUp();
    void listPlayers();

    Club& m_club;
    std::vector<Division> m_divisions;
    std::vector<std::string> m_paths; ///< of each one's file
    std::map<QString, Career> m_season;
    std::map<QString, Career> m_allTime;
    QString m_filter;
    QString m_player;
    std::vector<SeasonEventRow> m_events;
    QStringList m_listed; ///< the identity of each row of the table
    RowModel m_eventRows{&m_events};
    TextTable m_tableRows;
    TextTable m_historyRows;
    TextTable m_opponentRows;
};

} // namespace outflank
