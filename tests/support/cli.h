#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace outflank::testing {

struct CliRun {
    int exitCode = -1;
    QString output;
    QString errors;

    QJsonObject json() const { return QJsonDocument::fromJson(output.toUtf8()).object(); }
};

/// Runs the real outflank-cli.
inline CliRun cli(const QStringList& arguments) {
    QProcess process;
    process.start(CLI_PROGRAM, arguments);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()), QString::fromUtf8(process.readAllStandardError())};
}

} // namespace outflank::testing
