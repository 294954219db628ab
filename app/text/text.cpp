#include "app/text/text.h"

#include "core/spelling.h"

#include <QRegularExpression>

namespace outflank {

QString withoutAccents(const QString& text) {
    return toText(asciiSpelling(text.toStdString()));
}

QString folded(const QString& text) {
    return toText(foldedSpelling(text.toStdString()));
}

QString nameKey(const QString& name) {
    return toText(nameKeys(name.toStdString()).front());
}

QRegularExpression unicodePattern(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption);
}

QString fileNameFor(QString title, const QString& otherwise) {
    static const QRegularExpression forbidden(QStringLiteral("[\\x00-\\x1f/\\\\:*?\"<>|]|^\\.+"));
    const QString name = title.replace(forbidden, QStringLiteral(" ")).left(60).simplified();
    // On Windows these are devices, whatever follows a dot. A file may be taken there.
    static const QRegularExpression device(QStringLiteral("(?i)^(CON|PRN|AUX|NUL|COM\\d|LPT\\d) *(\\.|$)"));
    if (name.contains(device)) {
        return u'_' + name;
    }
    return name.isEmpty() ? otherwise : name;
}

} // namespace outflank
