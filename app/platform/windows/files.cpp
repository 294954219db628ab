#include "app/platform/files.h"
#include "app/platform/user_folders.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

#include <io.h>
#include <windows.h>

namespace outflank {

void syncFolder(const QString& folder) {
    const HANDLE handle = CreateFileW(qUtf16Printable(QDir::toNativeSeparators(folder)), GENERIC_WRITE,
                                      FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                                      FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle != INVALID_HANDLE_VALUE) {
        FlushFileBuffers(handle);
        CloseHandle(handle);
    }
}

bool syncFile(int handle) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives the handle as a number
    return FlushFileBuffers(reinterpret_cast<HANDLE>(_get_osfhandle(handle))) != 0;
}

bool retryWhileHeld(const std::function<bool()>& rename) {
    for (const QDeadlineTimer patience(std::chrono::seconds(2)); !rename(); QThread::msleep(50)) {
        if (patience.hasExpired()) {
            return false;
        }
    }
    return true;
}

// On a folder the read-only mark means only that it has an icon of its own, as Documents and Desktop have.
bool isFolderWritable(const QString& folder) {
    return QFileInfo(folder).isDir();
}

QString uniquePathOf(const QString& path) {
    return QFileInfo(path).canonicalFilePath().toCaseFolded();
}

// Events are not in Documents, where OneDrive would copy an event in mid-commit and might put an older one back.
SystemFolders systemFolders() {
    return {.events = QDir::home().filePath(QStringLiteral("Outflank")), .runtime = QDir::tempPath()};
}

} // namespace outflank
