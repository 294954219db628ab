#include "app/service/text.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace outflank {

namespace {

/// Each letter apart from its accents, which are dropped.
QString takenApart(const QString& text) {
    // Letters that Unicode does not take apart into a base and an accent.
    static const QHash<QChar, QString> plainSpelling{{u'ø', "o"},  {u'ł', "l"},  {u'đ', "d"},
                                                     {u'ß', "ss"}, {u'æ', "ae"}, {u'œ', "oe"},
                                                     {u'þ', "th"}, {u'ð', "d"},  {u'ı', "i"}};
    QString plain;
    for (const QChar letter : text.normalized(QString::NormalizationForm_KD)) {
        if (const auto spelling = plainSpelling.find(letter.toLower()); spelling != plainSpelling.end()) {
            plain += letter.isUpper() ? spelling->toUpper() : *spelling;
        } else if (letter < u'\u0300' || letter > u'\u036f') {
            plain += letter;
        }
    }
    return plain;
}

} // namespace

QString withoutAccents(const QString& text) {
    return takenApart(text).normalized(QString::NormalizationForm_C);
}

QString folded(const QString& text) {
    return takenApart(text).toCaseFolded().replace(u',', u' ').replace(u'-', u' ').replace(u'.', u' ').simplified();
}

QString nameKey(const QString& name) {
    QStringList words = folded(name).split(u' ');
    words.sort();
    return words.join(u' ');
}

QString fileNameFor(QString title, const QString& otherwise) {
    static const QRegularExpression forbidden(QStringLiteral("[\\x00-\\x1f/\\\\:*?\"<>|]|^\\.+"));
    const QString name = title.replace(forbidden, QStringLiteral(" ")).left(60).simplified();
    return name.isEmpty() ? otherwise : name;
}

bool matchesAll(const QString& foldedText, const QStringList& foldedWords) {
    return std::ranges::all_of(foldedWords, [&](const QString& word) { return foldedText.contains(word); });
}

} // namespace outflank
