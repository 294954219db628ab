#pragma once

#include "core/event/event.h"

#include <QDate>
#include <QRegularExpression>
#include <QStringList>

namespace outflank {

struct ImportedEvent {
    Event event;
    QStringList warnings;
};

/// The first day/month/year in `text` as ISO 8601, or nothing.
inline std::string firstDateIn(const QString& text) {
    static const QRegularExpression date(QStringLiteral("(\\d{1,2})/(\\d{1,2})/(\\d{4})"));
    const auto match = date.match(text);
    return QDate(match.captured(3).toInt(), match.captured(2).toInt(), match.captured(1).toInt())
        .toString(Qt::ISODate)
        .toStdString();
}

} // namespace outflank
