#pragma once

#include "app/service/expected.h"

#include <QCoreApplication>
#include <QStringList>

namespace outflank {

/// What a file that is not Unicode is taken to be.
enum class LegacyEncoding : std::uint8_t { Latin, Detect };

/// A file's text, with every kind of line end turned into "\n".
class TextFile {
    Q_DECLARE_TR_FUNCTIONS(TextFile)

public:
    static Expected<TextFile> read(const QString& path, LegacyEncoding legacy = LegacyEncoding::Latin);
    TextFile(QString name, QString text);

    const QString& name() const { return m_name; }
    const QString& text() const { return m_text; }
    QStringList lines() const { return m_text.split(u'\n'); }

    /// A message with the file's name and a line, counted from 1.
    QString at(qsizetype line, const QString& message) const;
    QString about(const QString& message) const;

private:
    QString m_name;
    QString m_text;
};

} // namespace outflank
