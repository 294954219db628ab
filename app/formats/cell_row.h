#pragma once

#include <QRegularExpression>
#include <QStringList>

#include <vector>

namespace outflank {

inline constexpr int mostColumns = 256;
/// Of any list of players. The federation's whole list has under 20,000.
inline constexpr int mostRows = 250'000;

struct CellRow {
    int line = 0; ///< where the row begins
    QStringList cells;
};

inline QString tidyCell(const QString& text) {
    return text.normalized(QString::NormalizationForm_C).simplified();
}

/// Text that a spreadsheet would take for a formula, a number or a date. In CSV it is written after an apostrophe,
/// which is taken off again on reading.
inline bool needsApostrophe(const QString& text) {
    static const QRegularExpression pattern(QStringLiteral("^'*+(?:[=+@＝＋＠－-]|\\d[\\d\\s.,:/%eE+-]*+$)"));
    return text.contains(pattern);
}

} // namespace outflank
