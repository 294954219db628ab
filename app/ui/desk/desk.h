#pragma once

#include "app/exchange/file_reader.h"
#include "app/ui/backups/backup_page.h"
#include "app/ui/desk/event_files.h"
#include "app/ui/divisions/division_list.h"
#include "app/ui/exports/export_page.h"
#include "app/ui/finals/finals_page.h"
#include "app/ui/hall/hall_page.h"
#include "app/ui/journal/journal_page.h"
#include "app/ui/players/players_page.h"
#include "app/ui/printing/print_page.h"
#include "app/ui/prizes/prizes_page.h"
#include "app/ui/publishing/publish_page.h"
#include "app/ui/review/review_page.h"
#include "app/ui/rounds/rounds_page.h"
#include "app/ui/season/season_page.h"
#include "app/ui/settings/settings_page.h"
#include "app/ui/standings/standings_page.h"

#include <QTemporaryDir>

namespace outflank {

/// The director's window: which event is open, what the next step is, and the pages.
class Desk : public outflank::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The program makes it")
    Q_PROPERTY(outflank::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(outflank::Workspace* workspace READ workspace CONSTANT)
    Q_PROPERTY(outflank::EventFiles* files READ files CONSTANT)
    Q_PROPERTY(outflank::BackupPage* backups READ backups CONSTANT)
    Q_PROPERTY(outflank::OpenClocks* clocks READ clocks CONSTANT)
    Q_PROPERTY(outflank::DivisionList* divisions READ divisions CONSTANT)
    Q_PROPERTY(outflank::PlayersPage* players READ players CONSTANT)
    Q_PROPERTY(outflank::RoundsPage* rounds READ rounds CONSTANT)
    Q_PROPERTY(outflank::StandingsPage* standings READ standings CONSTANT)
    Q_PROPERTY(outflank::SettingsPage* settings READ settings CONSTANT)
    Q_PROPERTY(outflank::FinalsPage* finals READ finals CONSTANT)
    Q_PROPERTY(outflank::HallPage* hall READ hall CONSTANT)
    Q_PROPERTY(outflank::PrizesPage* prizes READ prizes CONSTANT)
    Q_PROPERTY(outflank::JournalPage* journal READ journal CONSTANT)
    Q_PROPERTY(outflank::Club* club READ club CONSTANT)
    Q_PROPERTY(outflank::SeasonPage* season READ season CONSTANT)
    Q_PROPERTY(outflank::ExportPage* exports READ exports CONSTANT)
    Q_PROPERTY(outflank::PrintPage* printing READ printing CONSTANT)
    Q_PROPERTY(outflank::PublishPage* publishing READ publishing CONSTANT)
    Q_PROPERTY(outflank::ReviewPage* review READ review CONSTANT)
    Q_PROPERTY(QStringList templateNames READ templateNames NOTIFY retranslated)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(bool locked READ isLocked NOTIFY changed)
    Q_PROPERTY(Page page MEMBER m_page NOTIFY pageChanged)
    Q_PROPERTY(QString subtitle READ subtitle NOTIFY changed)
    Q_PROPERTY(QString nextStep READ nextStep NOTIFY changed)
    Q_PROPERTY(QString obstacle READ obstacle NOTIFY changed)
    Q_PROPERTY(bool canSimulate READ canSimulate NOTIFY changed)

public:
    enum Page : quint8 { Players, Rounds, Standings, Finals, InTheHall, Prizes, Journal, EventSettings, GameReview };
    Q_ENUM(Page)

    explicit Desk(const TimeSource& time);

    Preferences* preferences() { return &m_preferences; }
    Workspace* workspace() { return &m_workspace; }
    EventFiles* files() { return &m_files; }
    BackupPage* backups() { return &m_backups; }
    OpenClocks* clocks() { return &m_clocks; }
    DivisionList* divisions() { return &m_divisions; }
    PlayersPage* players() { return &m_players; }
    RoundsPage* rounds() { return &m_rounds; }
    StandingsPage* standings() { return &m_standings; }
    SettingsPage* settings() { return &m_settings; }

    FinalsPage* finals() { return &m_finals; }
    HallPage* hall() { return &m_hall; }
    PrizesPage* prizes() { return &m_prizes; }
    JournalPage* journal() { return &m_journal; }
    Club* club() { return &m_club; }
    SeasonPage* season() { return &m_season; }
    ExportPage* exports() { return &m_exports; }
    PrintPage* printing() { return &m_printing; }
    PublishPage* publishing() { return &m_publishing; }
    ReviewPage* review() { return &m_review; }

    static QStringList templateNames();
    QString name() const;
    bool isLocked() const { return m_workspace.current().settings.locked; }
    QString subtitle() const;
    /// The primary button's text; empty while there is an obstacle.
    QString nextStep() const;
    QString obstacle() const;
    bool canSimulate() const;

    Q_INVOKABLE void createEvent(const QString& name, int kind);
    Q_INVOKABLE void openPractice();
    /// Any file that Outflank reads. A rating file or a PAPP workfile becomes a new event; players and games go into
    /// the open one.
    Q_INVOKABLE void openPath(const QString& path);
    Q_INVOKABLE void openUrl(const QUrl& file) { openPath(file.toLocalFile()); }
    Q_INVOKABLE void takeDrop(const QList<QUrl>& files, const QString& text);
    /// Offers what the page on show holds.
    Q_INVOKABLE void print();
    Q_INVOKABLE void closeEvent();
    /// Moves the open event to a new file in the folder. Clocks, the hall and undo go on.
    Q_INVOKABLE void carryOnIn(const QUrl& folder);
    Q_INVOKABLE void takeNextStep();
    Q_INVOKABLE void simulate();
    Q_INVOKABLE bool reopen(const QString& reason);
    /// Writes it beside the events, and says where.
    Q_INVOKABLE void saveReport();

signals:
    void pageChanged();

private:
    bool adopt(Expected<std::unique_ptr<Host>> host, bool remember = true);
    void openEvent(const QString& path);
    void restore(const QString& backupPath);
    void showLatestRound();
    void showUsualPage();
    void followDivision();
    void importEvent(const ImportedEvent& imported);
    void previewList(const InputFile& file);
    void attachGames(const GameCollection& games);
    /// For the pages that follow the event only while on show, so that entering results never pays for them.
    void refreshPage();
    void showPage(Page page);
    void finish();

    Preferences m_preferences;
    std::optional<QTemporaryDir> m_practiceFolder;
    Workspace m_workspace;
    EventFiles m_files{m_preferences};
    BackupPage m_backups{m_workspace, m_preferences};
    Club m_club{m_workspace};
    OpenClocks m_clocks;
    DivisionList m_divisions{m_workspace};
    PlayersPage m_players{m_workspace, m_club};
    RoundsPage m_rounds{m_workspace, m_clocks};
    StandingsPage m_standings{m_workspace};
    FinalsPage m_finals{m_workspace, m_clocks};
    PrizesPage m_prizes{m_workspace};
    JournalPage m_journal{m_workspace};
    SettingsPage m_settings{m_workspace};
    SeasonPage m_season{m_club};
    ExportPage m_exports{m_workspace, m_preferences, m_files, m_players.search()->federation(), m_club};
    PrintPage m_printing{m_workspace, m_preferences, m_files};
    HallPage m_hall;
    PublishPage m_publishing{m_workspace, m_preferences, m_files, m_hall};
    ReviewPage m_review{m_workspace, m_clocks, m_preferences, *m_hall.projector()};
    Page m_page = Players;
};

} // namespace outflank
