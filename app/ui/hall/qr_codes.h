#pragma once

#include "app/reports/paper/qr_code.h"
#include "app/ui/printing/image_url.h"

#include <QtQml/qqmlregistration.h>

namespace outflank {

class QrCodes : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE static QUrl of(const QString& link) { return link.isEmpty() ? QUrl() : urlOf(qrCode(link, 5)); }
};

} // namespace outflank
