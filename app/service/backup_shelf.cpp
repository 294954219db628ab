#include "app/service/backup_shelf.h"

#include "app/service/data_folder.h"
#include "app/service/ids.h"
#include "app/service/new_file.h"
#include "app/service/storage_errors.h"
#include "app/service/text.h"
#include "db/copies.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QRegularExpression>

namespace outflank {
namespace {

constexpr qsizetype shelfTagLength = 8;

int mostKept(BackupKind kind) {
    return kind == BackupKind::Latest ? 3 : 20;
}

void findShelves(const QString& folder, int levels, std::vector<BackupShelf>& found) {
    if (const BackupShelf shelf(folder); !shelf.backups().empty()) {
        found.push_back(shelf);
    }
    const auto inner = QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks);
    for (const QFileInfo& each : levels > 0 ? inner : QFileInfoList()) {
        findShelves(each.filePath(), levels - 1, found);
    }
}

} // namespace

Expected<Backup::Contents> Backup::open() const {
    return withFile(path, [&] {
        EventStore store(imageOfFile(path.toStdString()));
        Event event = store.load().event;
        return Contents{std::move(store), std::move(event)};
    });
}

QString BackupShelf::home() {
    const QString place = dataFile(QStringLiteral("backups"));
    QDir().mkpath(place);
    return place;
}

BackupShelf BackupShelf::of(const QString& eventPath, const QString& place) {
    const QFileInfo file(eventPath);
    const QByteArray hash = QCryptographicHash::hash(file.absoluteFilePath().toUtf8(), QCryptographicHash::Sha256);
    return BackupShelf(QDir(place).filePath(fileNameFor(file.completeBaseName(), QStringLiteral("Event")) + u' ' +
                                            hash.toHex().left(shelfTagLength)));
}

std::vector<BackupShelf> BackupShelf::findIn(const QString& folder) {
    std::vector<BackupShelf> found;
    findShelves(folder, 2, found);
    std::ranges::stable_sort(found, std::greater{},
                             [](const BackupShelf& shelf) { return QFileInfo(shelf.folder()).lastModified(); });
    return found;
}

bool BackupShelf::isNeededFor(const QString& eventPath) {
    if (!QFileInfo::exists(eventPath)) {
        return true;
    }
    try {
        EventStore(eventPath.toStdString(), IfMissing::Fail, Patience::None).load();
        return false;
    } catch (const std::runtime_error& error) {
        return StorageErrors::isDamage(error);
    }
}

void BackupShelf::setAside() const {
    QDir().rename(m_folder, m_folder.chopped(shelfTagLength) +
                                QString::number(newSeed(), 16).rightJustified(shelfTagLength, u'0'));
}

void BackupShelf::handOver(const BackupShelf& successor) const {
    if (successor.m_folder != m_folder) {
        successor.setAside();
        QDir().rename(m_folder, successor.m_folder);
    }
}

QString BackupShelf::name() const {
    static const QRegularExpression tag(phrase(QStringLiteral(" [0-9a-f]{%1}$"), shelfTagLength));
    return QDir(m_folder).dirName().remove(tag);
}

std::vector<Backup> BackupShelf::backups() const {
    static const QRegularExpression pattern(R"(^([0-9]{1,9})-([a-z]+)-step([0-9]{1,15})\.)");
    std::vector<Backup> found;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({QStringLiteral("*") + Backup::suffix}, QDir::Files)) {
        const auto parts = pattern.match(file.fileName());
        if (const auto kind = fromName<BackupKind>(parts.captured(2).toStdString())) {
            found.push_back({file.filePath(), *kind, parts.captured(1).toInt(), parts.captured(3).toLongLong()});
        }
    }
    std::ranges::sort(found, std::greater{}, &Backup::number);
    return found;
}

std::optional<Backup> BackupShelf::newestSound() const {
    const std::vector<Backup> all = backups();
    const auto found = std::ranges::find_if(all, &Backup::isSound);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

Expected<void> BackupShelf::put(SQLite::Database& image, BackupKind kind) const {
    if (const QDir place = QFileInfo(m_folder).dir(); !QFileInfo::exists(m_folder) && !place.mkdir(m_folder)) {
        return refuse(phrase(place.exists() ? tr("Nothing can be written in %1: it is full or read-only.")
                                            : tr("%1 is not there. Is the stick in?"),
                             place.path()));
    }
    NewFile::tidy(m_folder);
    const std::vector<Backup> earlier = backups();
    const std::int64_t revision = withFile(m_folder, [&] { return EventStore::revisionOf(image); }).value_or(0);
    // If an older copy has taken the event's place, the one that got furthest is all that holds the rest.
    const auto furthest = std::ranges::max_element(earlier, {}, &Backup::revision);
    const QString number = toText(earlier.empty() ? 1 : earlier.front().number + 1).rightJustified(5, u'0');
    const QString path =
        QDir(m_folder).filePath(number + u'-' + toText(nameOf(kind)) + "-step" + toText(revision) + Backup::suffix);
    return NewFile::write(path, [&](const std::string& file) { copyToFile(image, file); }).map([&] {
        for (int kept = 1; const Backup& backup : earlier) {
            if (backup.kind == kind && ++kept > mostKept(kind) &&
                (&backup != &*furthest || backup.revision <= revision)) {
                QFile::remove(backup.path);
            }
        }
    });
}

} // namespace outflank
