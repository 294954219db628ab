#pragma once

#include "core/random.h"

#include <QMap>
#include <QMutex>
#include <QString>

#include <sqlite3.h>

#include <chrono>
#include <functional>
#include <optional>

namespace outflank::testing {

/// SQLite's default VFS for as long as it lives. It passes everything on to the real files, and in one folder can
/// fail, dawdle, or tell what a power cut would leave. Connections that it has opened must close before it does.
class FaultyDisk {
public:
    enum class Step : std::uint8_t { Read, Write, Truncate, Sync, Delete };
    /// SQLITE_OK lets the step happen.
    using Rule = std::function<int(Step)>;

    /// Whatever the folder holds now counts as synced.
    explicit FaultyDisk(const QString& folder);
    ~FaultyDisk();
    Q_DISABLE_COPY_MOVE(FaultyDisk)

    void setRule(Rule rule);
    void fillUp();
    void pull();
    void slowDown(std::chrono::milliseconds eachSync);
    void mend() { setRule({}); }

    /// Writes into `target` what has been synced, and each other change with a chance of `percent` in 100.
    void cutPower(const QString& target, Random& random, int percent) const;

private:
    struct Handle;
    using Contents = std::optional<QByteArray>;
    using Change = std::function<void(Contents&)>;
    struct File {
        Contents synced;
        std::vector<Change> pending;
    };

    static int open(sqlite3_vfs* vfs, const char* path, sqlite3_file* file, int flags, int* outFlags);
    static int remove(sqlite3_vfs* vfs, const char* path, int syncsFolder);
    static sqlite3_io_methods faultyMethods(const sqlite3_io_methods& real);
    int ask(Step step) const;
    void note(const QString& path, Change change);
    void settle(const QString& path);

    QString m_folder;
    sqlite3_vfs* m_real;
    sqlite3_vfs m_vfs;
    mutable QRecursiveMutex m_lock;
    Rule m_rule;
    QMap<QString, File> m_files;
};

} // namespace outflank::testing
