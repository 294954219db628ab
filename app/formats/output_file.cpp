#include "app/formats/output_file.h"

#include "app/formats/input_file.h"
#include "app/service/text.h"

#include <QSaveFile>

namespace outflank {
namespace {

/// Returns the copy's name.
Expected<QString> keepEarlier(const QDir& folder, const QString& name) {
    QString copy = name + ".old";
    for (int number = 2; folder.exists(copy); ++number) {
        copy = phrase(QStringLiteral("%1.old%2"), name, number);
    }
    if (QFile earlier(folder.filePath(name)); !earlier.copy(folder.filePath(copy))) {
        return refuse(
            phrase(OutputFile::tr("Cannot keep a copy of %1: %2."), earlier.fileName(), earlier.errorString()));
    }
    return copy;
}

} // namespace

Expected<void> OutputFile::write(const QString& path, const QByteArray& bytes) {
    if (InputFile::isDatabaseAt(path)) {
        return refuse(phrase(tr("%1 is an event or another database, and is never overwritten."), path));
    }
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        return refuse(phrase(tr("%1 is not a file."), path));
    }
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        return refuse(phrase(tr("Cannot write %1: %2."), path, file.errorString()));
    }
    return {};
}

Expected<void> OutputFile::keepCopy(const QString& source, const QString& target) {
    QFile from(source);
    QSaveFile to(target);
    if (!from.open(QIODevice::ReadOnly) || !to.open(QIODevice::WriteOnly) || to.write(from.readAll()) < 0 ||
        !to.commit()) {
        return refuse(
            phrase(tr("Cannot keep a copy of %1: %2."), source, from.isOpen() ? to.errorString() : from.errorString()));
    }
    return {};
}

Expected<QStringList> OutputFile::save(const Output& output, const QString& path) {
    if (output.folder.empty()) {
        return write(path, output.bytes).map([&] { return output.notes; });
    }
    if (!QDir().mkpath(path)) {
        return refuse(phrase(tr("Cannot create the folder %1."), path));
    }
    const QDir folder(path);
    QStringList notes = output.notes;
    for (const QString& name : output.mayMislead) {
        if (folder.exists(name)) {
            notes.append(phrase(tr("%1 was there already and is left as it is. Check that it fits this event."), name));
        }
    }
    for (const auto& [name, bytes] : output.folder) {
        if (folder.exists(name) && InputFile::firstBytesOf(folder.filePath(name), bytes.size() + 1) != bytes) {
            const auto copy = keepEarlier(folder, name);
            if (!copy) {
                return refuse(copy.error());
            }
            notes.append(phrase(tr("The earlier %1 is kept as %2."), name, *copy));
        }
    }
    for (const auto& [name, bytes] : output.folder) {
        if (const auto written = write(folder.filePath(name), bytes); !written) {
            return refuse(written.error());
        }
    }
    return notes;
}

} // namespace outflank
