#pragma once

#include <QString>

// Where a user's things are kept. If OUTFLANK_HOME names a folder, all are in that one, and no other is touched.
namespace outflank {

/// A file in the program's own data folder.
QString dataFile(const QString& name);
/// In QSettings' INI format.
QString settingsFile();
/// For new events, until the director chooses another.
QString usualEventFolder();
/// For files that are to be gone after a restart.
QString runtimeFolder();

/// The system's own places for the last two.
struct SystemFolders {
    QString events;
    QString runtime;
};
SystemFolders systemFolders();

} // namespace outflank
