#include "app/service/storage_errors.h"

#include "app/service/text.h"
#include "db/store_error.h"

#include <SQLiteCpp/Exception.h>
#include <sqlite3.h>

namespace outflank {

bool StorageErrors::isDamage(const std::exception& error) {
    if (const auto* unusable = dynamic_cast<const StoreError*>(&error)) {
        return unusable->kind() == StoreError::Kind::Damaged || unusable->kind() == StoreError::Kind::Foreign;
    }
    const auto* failure = dynamic_cast<const SQLite::Exception*>(&error);
    return failure != nullptr &&
           (failure->getErrorCode() == SQLITE_CORRUPT || failure->getErrorCode() == SQLITE_NOTADB);
}

QString StorageErrors::describe(const std::exception& error, const QString& path) {
    const QString detail = QString::fromUtf8(error.what());
    const auto* unusable = dynamic_cast<const StoreError*>(&error);
    const auto* failure = dynamic_cast<const SQLite::Exception*>(&error);
    int code = failure != nullptr ? failure->getErrorCode() : SQLITE_ERROR;
    if (unusable != nullptr) {
        if (unusable->kind() == StoreError::Kind::NewerVersion) {
            return phrase(
                tr("%1 was saved by a newer version of Outflank (file format %2). Open it with that version."), path,
                detail);
        }
        if (unusable->kind() == StoreError::Kind::Contested) {
            return phrase(tr("Another window is running the same game in %1."), path);
        }
        code = unusable->kind() == StoreError::Kind::Foreign ? SQLITE_NOTADB : SQLITE_CORRUPT;
    }
    switch (code) {
    case SQLITE_NOTADB:
        return phrase(tr("%1 is not an Outflank event."), path);
    case SQLITE_CORRUPT:
        return phrase(tr("%1 is damaged (%2)."), path, detail);
    case SQLITE_FULL:
        return phrase(tr("The disk that holds %1 is full."), path);
    case SQLITE_READONLY:
        return phrase(tr("%1 is read-only, or was moved while it was open."), path);
    case SQLITE_BUSY:
        return phrase(tr("Another program is holding %1."), path);
    case SQLITE_IOERR:
        return phrase(tr("The disk that holds %1 has failed, is full or was pulled."), path);
    default:
        return phrase(tr("Cannot use %1: %2."), path, detail);
    }
}

} // namespace outflank
