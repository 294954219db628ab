#pragma once

#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

#include "app/text/system_text.h"

namespace outflank {

class Paths : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE static QString shown(const QString& path) { return shownPath(path); }
    Q_INVOKABLE static QString of(const QUrl& file) { return shownPath(file.toLocalFile()); }
};

} // namespace outflank
