#pragma once

#include "app/ui/common/lists.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace outflank {

/// What a screen shows and can do.
class ViewModel : public QObject {
    Q_OBJECT
    QML_ANONYMOUS

public:
    using QObject::QObject;

signals:
    void changed();
    /// The notice of texts that change only with the language.
    void retranslated();
    /// For the sheet or the window that follows it.
    void showAsked();
    void closeAsked();
};

} // namespace outflank
