#pragma once

#include "app/exchange/input_file.h"

#include <QStringList>

namespace outflank {

/// A file's text, with every kind of line end turned into "\n".
class TextFile {
    Q_DECLARE_TR_FUNCTIONS(TextFile)

public:
    /// Unicode, or else Latin-1, as the files of Othello programs are. FileLimits::decode() checks the size first.
    static Expected<TextFile> decode(const InputFile& file);
    /// In one of encodings().
    static Expected<TextFile> decodeAs(const InputFile& file, const QString& encoding);

    static QStringList encodings();
    /// Unicode, or the code page of Excel and Notepad that uchardet names. Else the refusal ends in unclearEncoding().
    static Expected<QString> detectEncoding(const InputFile& file);
    static QString unclearEncoding();

    TextFile(QString name, QString text);

    const QString& name() const { return m_name; }
    const QString& text() const { return m_text; }
    /// One at a time, so that a large file is not held twice.
    auto lines() const { return QStringView(m_text).tokenize(u'\n'); }
    /// Refuses far longer or far more lines than a format has, which would cost time and memory out of all proportion.
    /// Blank lines count.
    Expected<void> checkSize(qsizetype longestLine, qsizetype mostLines) const;

    /// A message with the file's name and a line, counted from 1.
    QString at(qsizetype line, const QString& message) const;
    QString about(const QString& message) const;

private:
    QString m_name;
    QString m_text;
};

} // namespace outflank
