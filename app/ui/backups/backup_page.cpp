#include "app/ui/backups/backup_page.h"

#include "app/text/system_text.h"
#include "app/text/text.h"
#include "app/views/division_text.h"

#include <QDateTime>
#include <QLocale>

namespace outflank {
namespace {

QString momentOf(const QString& path) {
    return QLocale().toString(QFileInfo(path).lastModified(), BackupPage::tr("d MMM yyyy, HH:mm"));
}

QString progressOf(const Division& division) {
    if (division.rounds.empty() && division.finals.empty()) {
        return formatText(BackupPage::tr("Before round 1. Players: %1"), division.players.size());
    }
    std::vector<Game> games = division.finals.empty() ? division.rounds.back().games : std::vector<Game>();
    for (const Round& round : division.finals) {
        games.insert(games.end(), round.games.begin(), round.games.end());
    }
    const auto results = std::ranges::count_if(games, [](const Game& game) { return game.result.has_value(); });
    const QString stage = division.finals.empty() ? formatText(BackupPage::tr("Round %1"), division.publishedRounds())
                                                  : BackupPage::tr("Finals");
    return formatText(BackupPage::tr("%1. Results: %2 of %3"), stage, results, games.size());
}

QString progressOf(const Event& event) {
    return joinedTexts(
        toTexts(event.divisions, [](const Division& each) { return DivisionText::about(each, progressOf(each)); }));
}

} // namespace

BackupPage::BackupPage(Workspace& workspace, Preferences& preferences)
    : DeskModel(workspace), m_preferences(preferences) {
    connect(&workspace, &Workspace::switched, this, [this] {
        if (m_workspace.isOpen()) {
            connect(&m_workspace.host().file().backups(), &Backups::failureChanged, this, &BackupPage::statusChanged);
        }
        followEvent();
        emit closeAsked();
    });
}

void BackupPage::followEvent() {
    if (m_workspace.isOpen() && !m_workspace.isReadOnly()) {
        Backups& backups = m_workspace.host().file().backups();
        backups.follow(secondFolder());
        backups.keepLatest();
    }
    emit statusChanged();
}

QString BackupPage::secondFolder() const {
    return m_preferences.value(Backups::secondPlaceSetting).toString();
}

void BackupPage::useSecondFolder(const QUrl& folder) {
    // Its name is the same in every language, and its absence shows that a stick is out.
    const QString place = QDir(folder.toLocalFile()).filePath(QStringLiteral("Outflank backups"));
    const bool isUsable = QDir().mkpath(place) && QFileInfo(place).isWritable();
    m_notice = isUsable ? QString()
                        : formatText(tr("Nothing can be written in %1: it is full or read-only."),
                                     shownPath(folder.toLocalFile()));
    if (isUsable) {
        m_preferences.setValue(Backups::secondPlaceSetting, place);
        followEvent();
    }
    emit listChanged();
}

void BackupPage::dropSecondFolder() {
    m_preferences.setValue(Backups::secondPlaceSetting, QString());
    followEvent();
}

QString BackupPage::failure() const {
    return m_workspace.isOpen() ? m_workspace.host().file().backups().failure() : QString();
}

QStringList BackupPage::eventNames() const {
    QStringList names;
    const QString home = BackupFolder::home();
    for (const BackupFolder& backupFolder : m_folders) {
        const QString place = backupFolder.folder().startsWith(home)
                                  ? tr("this computer")
                                  : shownPath(QFileInfo(backupFolder.folder()).path());
        names.append(
            QStringList{backupFolder.name(), momentOf(backupFolder.folder()), place}.join(QStringLiteral("  ·  ")));
    }
    return names;
}

std::vector<BackupFolder> BackupPage::knownFolders() const {
    std::vector<BackupFolder> folders = BackupFolder::findIn(BackupFolder::home());
    if (!secondFolder().isEmpty()) {
        std::ranges::move(BackupFolder::findIn(secondFolder()), std::back_inserter(folders));
    }
    return folders;
}

void BackupPage::show() {
    list(knownFolders(), m_workspace.isOpen() ? BackupFolder::of(m_workspace.path()).folder() : QString(), {});
    emit showAsked();
}

void BackupPage::lookIn(const QUrl& folder) {
    if (auto found = BackupFolder::findIn(folder.toLocalFile()); !found.empty()) {
        list(std::move(found), {}, {});
    } else {
        complain(formatText(tr("There is no backup in %1."), shownPath(folder.toLocalFile())));
    }
}

void BackupPage::complain(const QString& why) {
    m_notice = why;
    emit listChanged();
}

bool BackupPage::offerFor(const QString& eventPath, const QString& why) {
    if (!BackupFolder::isNeededFor(eventPath)) {
        return false;
    }
    std::vector folders{BackupFolder::ofDamaged(eventPath)};
    if (!secondFolder().isEmpty()) {
        folders.push_back(BackupFolder::ofDamaged(eventPath, secondFolder()));
    }
    const auto found =
        std::ranges::find_if(folders, [](const BackupFolder& each) { return each.newestSound().has_value(); });
    if (found == folders.end()) {
        return false;
    }
    list(knownFolders(), found->folder(),
         formatText(tr("%1 It is left as it is. Its newest sound backup is marked below."), why));
    emit showAsked();
    return true;
}

void BackupPage::list(std::vector<BackupFolder> folders, const QString& preferredFolder, const QString& notice) {
    m_folders = std::move(folders);
    m_notice = notice;
    emit foldersChanged();
    chooseFolder(std::max(0, placeIn(m_folders, preferredFolder, &BackupFolder::folder)));
}

void BackupPage::chooseFolder(int backupFolder) {
    m_chosenFolder = backupFolder >= 0 && backupFolder < std::ssize(m_folders) ? backupFolder : -1;
    m_backups = m_chosenFolder < 0 ? std::vector<Backup>() : m_folders[m_chosenFolder].backups();
    m_newestSound = placeIn(m_backups, true, &Backup::isSound);
    m_rows.refresh(m_backups.size());
    emit listChanged();
}

void BackupPage::restore(int row) {
    if (!m_rows.has(row)) {
        return;
    }
    if (QFileInfo::exists(m_backups[row].path)) {
        emit restoreAsked(m_backups[row].path);
    } else {
        m_notice = tr("That backup has given way to a newer one. Choose again.");
        chooseFolder(m_chosenFolder);
    }
}

BackupRow BackupPage::rowAt(int row) const {
    const Backup& backup = m_backups[row];
    const std::array kinds{tr("Recent"), tr("Start of a round"), tr("Before a correction or removal")};
    auto held = backup.open();
    const std::vector<JournalEntry> journal = held ? held->store.journal() : std::vector<JournalEntry>();
    return {.when = momentOf(backup.path),
            .kind = kinds[static_cast<std::size_t>(backup.kind)],
            .progress = held ? progressOf(held->event) : tr("Cannot be used"),
            .lastStep = held ? toText(journal.empty() ? std::string() : journal.back().summary) : held.error(),
            .sound = held.has_value()};
}

} // namespace outflank
