#include "app/service/text.h"

#include <QHash>

#include <algorithm>

namespace outflank {

QString folded(const QString& text) {
    // Letters that Unicode does not take apart into a base and an accent.
    static const QHash<QChar, QString> plainSpelling{{u'ø', "o"},  {u'ł', "l"},  {u'đ', "d"},
                                                     {u'ß', "ss"}, {u'æ', "ae"}, {u'œ', "oe"},
                                                     {u'þ', "th"}, {u'ð', "d"},  {u'ı', "i"}};
    QString plain;
    for (const QChar letter : text.normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        if (letter == u',' || letter == u'-' || letter == u'.') {
            plain += u' ';
        } else if (const auto spelling = plainSpelling.find(letter); spelling != plainSpelling.end()) {
            plain += *spelling;
        } else if (letter < u'\u0300' || letter > u'\u036f') {
            plain += letter;
        }
    }
    return plain.simplified();
}

QString nameKey(const QString& name) {
    QStringList words = folded(name).split(u' ');
    words.sort();
    return words.join(u' ');
}

bool matchesAll(const QString& foldedText, const QStringList& foldedWords) {
    return std::ranges::all_of(foldedWords, [&](const QString& word) { return foldedText.contains(word); });
}

} // namespace outflank
