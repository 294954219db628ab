#include "app/desk/event_files.h"

#include "app/service/text.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>

#include <QStandardPaths>

namespace outflank {
namespace {

constexpr qsizetype mostRecent = 8;

QVariantMap recentRow(const QString& path) {
    const QFileInfo file(path);
    return {{"name", file.completeBaseName()},
            {"path", path},
            {"when", QLocale().toString(file.lastModified().date(), u"d MMM yyyy")}};
}

} // namespace

EventFiles::EventFiles(Preferences& preferences)
    : m_preferences(preferences),
      m_rows({"name", "path", "when"}, [this](int row) { return recentRow(m_recent[row]); }) {
    refresh();
}

QString EventFiles::folder() const {
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return m_preferences.value("desk/folder", documents.filePath(QStringLiteral("Outflank"))).toString();
}

QUrl EventFiles::folderUrl() const {
    return QUrl::fromLocalFile(QFileInfo::exists(folder()) ? folder() : QDir::homePath());
}

void EventFiles::setFolderUrl(const QUrl& url) {
    m_preferences.setValue("desk/folder", url.toLocalFile());
    emit changed();
}

Expected<std::unique_ptr<EventSession>> EventFiles::create(const Event& event) const {
    const QDir target(folder());
    target.mkpath(QStringLiteral("."));
    const QString base = fileNameFor(toText(event.settings.name), tr("Event"));
    QString name = base + ".outflank";
    for (int copy = 2; target.exists(name); ++copy) {
        name = phrase(QStringLiteral("%1 (%2).outflank"), base, copy);
    }
    return EventSession::create(target.filePath(name), event);
}

void EventFiles::remember(const QString& path) {
    QStringList paths = m_preferences.value("desk/recent").toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    m_preferences.setValue("desk/recent", paths.mid(0, mostRecent));
    refresh();
}

void EventFiles::refresh() {
    // An event on a stick is remembered while the stick is out, but not offered.
    m_recent = m_preferences.value("desk/recent").toStringList();
    m_recent.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    m_rows.refresh(m_recent.size());
    emit changed();
}

} // namespace outflank
