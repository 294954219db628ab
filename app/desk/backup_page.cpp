#include "app/desk/backup_page.h"

#include "app/service/text.h"

#include <QDateTime>
#include <QLocale>

namespace outflank {
namespace {

constexpr auto secondFolderSetting = "desk/second-folder";

QString momentOf(const QString& path) {
    return QLocale().toString(QFileInfo(path).lastModified(), BackupPage::tr("d MMM yyyy, HH:mm"));
}

QString progressOf(const Event& event) {
    if (event.rounds.empty() && event.finals.empty()) {
        return phrase(BackupPage::tr("Before round 1. Players: %1"), event.players.size());
    }
    std::vector<Pairing> games = event.finals.empty() ? event.rounds.back().games : std::vector<Pairing>();
    for (const Round& round : event.finals) {
        games.insert(games.end(), round.games.begin(), round.games.end());
    }
    const auto results = std::ranges::count_if(games, [](const Pairing& game) { return game.result.has_value(); });
    const QString stage =
        event.finals.empty() ? phrase(BackupPage::tr("Round %1"), event.publishedRounds()) : BackupPage::tr("Finals");
    return phrase(BackupPage::tr("%1. Results: %2 of %3"), stage, results, games.size());
}

} // namespace

BackupPage::BackupPage(Workspace& workspace, Preferences& preferences)
    : m_workspace(workspace),
      m_preferences(preferences),
      m_rows({"when", "kind", "progress", "lastStep", "sound"}, [this](int row) { return rowAt(row); }) {
    connect(&workspace, &Workspace::switched, this, [this] {
        if (m_workspace.isOpen()) {
            connect(&m_workspace.session().file().backups(), &Backups::failureChanged, this,
                    &BackupPage::statusChanged);
        }
        followEvent();
    });
}

void BackupPage::followEvent() {
    if (m_workspace.isOpen() && !m_workspace.isReadOnly()) {
        Backups& backups = m_workspace.session().file().backups();
        backups.follow(secondFolder());
        backups.keepLatest();
    }
    emit statusChanged();
}

QString BackupPage::secondFolder() const {
    return m_preferences.value(secondFolderSetting).toString();
}

void BackupPage::useSecondFolder(const QUrl& folder) {
    // Its name is the same in every language, and its absence shows that a stick is out.
    const QString place = QDir(folder.toLocalFile()).filePath(QStringLiteral("Outflank backups"));
    const bool isUsable = QDir().mkpath(place) && QFileInfo(place).isWritable();
    m_notice = isUsable ? QString()
                        : phrase(tr("Nothing can be written in %1: it is full or read-only."), folder.toLocalFile());
    if (isUsable) {
        m_preferences.setValue(secondFolderSetting, place);
        followEvent();
    }
    emit listChanged();
}

void BackupPage::dropSecondFolder() {
    m_preferences.setValue(secondFolderSetting, QString());
    followEvent();
}

QString BackupPage::failure() const {
    return m_workspace.isOpen() ? m_workspace.session().file().backups().failure() : QString();
}

QStringList BackupPage::eventNames() const {
    QStringList names;
    const QString home = BackupShelf::home();
    for (const BackupShelf& shelf : m_shelves) {
        const QString place = shelf.folder().startsWith(home) ? tr("this computer") : QFileInfo(shelf.folder()).path();
        names.append(QStringList{shelf.name(), momentOf(shelf.folder()), place}.join(QStringLiteral("  ·  ")));
    }
    return names;
}

std::vector<BackupShelf> BackupPage::knownShelves() const {
    std::vector<BackupShelf> shelves = BackupShelf::findIn(BackupShelf::home());
    if (!secondFolder().isEmpty()) {
        std::ranges::move(BackupShelf::findIn(secondFolder()), std::back_inserter(shelves));
    }
    return shelves;
}

void BackupPage::show() {
    list(knownShelves(), m_workspace.isOpen() ? BackupShelf::of(m_workspace.path()).folder() : QString(), {});
    emit shown();
}

void BackupPage::lookIn(const QUrl& folder) {
    if (auto found = BackupShelf::findIn(folder.toLocalFile()); !found.empty()) {
        list(std::move(found), {}, {});
    } else {
        complain(phrase(tr("There is no backup in %1."), folder.toLocalFile()));
    }
}

void BackupPage::complain(const QString& why) {
    m_notice = why;
    emit listChanged();
}

bool BackupPage::offerFor(const QString& eventPath, const QString& why) {
    if (!BackupShelf::isNeededFor(eventPath)) {
        return false;
    }
    std::vector shelves{BackupShelf::of(eventPath)};
    if (!secondFolder().isEmpty()) {
        shelves.push_back(BackupShelf::of(eventPath, secondFolder()));
    }
    const auto found =
        std::ranges::find_if(shelves, [](const BackupShelf& each) { return each.newestSound().has_value(); });
    if (found == shelves.end()) {
        return false;
    }
    list(knownShelves(), found->folder(),
         phrase(tr("%1 It is left as it is. Its newest sound backup is marked below."), why));
    emit shown();
    return true;
}

void BackupPage::list(std::vector<BackupShelf> shelves, const QString& preferredFolder, const QString& notice) {
    m_shelves = std::move(shelves);
    m_notice = notice;
    emit shelvesChanged();
    const auto preferred = std::ranges::find(m_shelves, preferredFolder, &BackupShelf::folder);
    chooseShelf(preferred == m_shelves.end() ? 0 : static_cast<int>(preferred - m_shelves.begin()));
}

void BackupPage::chooseShelf(int shelf) {
    m_shelf = shelf >= 0 && shelf < std::ssize(m_shelves) ? shelf : -1;
    m_backups = m_shelf < 0 ? std::vector<Backup>() : m_shelves[m_shelf].backups();
    const auto sound = std::ranges::find_if(m_backups, &Backup::isSound);
    m_newestSound = sound == m_backups.end() ? -1 : static_cast<int>(sound - m_backups.begin());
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
        chooseShelf(m_shelf);
    }
}

QVariantMap BackupPage::rowAt(int row) const {
    const Backup& backup = m_backups[row];
    const std::array kinds{tr("Recent"), tr("Start of a round"), tr("Before a correction or removal")};
    auto held = backup.open();
    const std::vector<JournalEntry> journal = held ? held->store.journal() : std::vector<JournalEntry>();
    return {{"when", momentOf(backup.path)},
            {"kind", kinds[static_cast<std::size_t>(backup.kind)]},
            {"progress", held ? progressOf(held->event) : tr("Cannot be used")},
            {"lastStep", held ? toText(journal.empty() ? std::string() : journal.back().summary) : held.error()},
            {"sound", held.has_value()}};
}

} // namespace outflank
