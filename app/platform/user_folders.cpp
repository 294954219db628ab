#include "app/platform/user_folders.h"

#include <QDir>
#include <QStandardPaths>

namespace outflank {
namespace {

QString inChosenHomeOr(const char* name, const QString& otherwise) {
    const QString home = qEnvironmentVariable("OUTFLANK_HOME");
    return home.isEmpty() ? otherwise : QDir::cleanPath(QDir(home).absoluteFilePath(name));
}

} // namespace

QString dataFile(const QString& name) {
    const QDir folder(inChosenHomeOr("data", QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)));
    folder.mkpath(QStringLiteral("."));
    return folder.filePath(name);
}

QString settingsFile() {
    return inChosenHomeOr("settings.ini", QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                                              "/outflank/outflank.conf");
}

QString usualEventFolder() {
    return inChosenHomeOr("Outflank", systemFolders().events);
}

QString runtimeFolder() {
    return inChosenHomeOr(".", systemFolders().runtime);
}

} // namespace outflank
