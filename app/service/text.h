#pragma once

#include "core/names.h"

#include <QString>
#include <QStringList>

#include <concepts>
#include <string_view>

namespace outflank {

inline QString toText(const QString& text) {
    return text;
}
inline QString toText(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}
inline QString toText(const char* utf8) {
    return QString::fromUtf8(utf8);
}
QString toText(std::integral auto number) {
    return QString::number(number);
}

inline QString toText(std::optional<int> number) {
    return number ? QString::number(*number) : QString();
}

/// Fills %1, %2 and so on in one pass, so that a "%2" inside someone's name stays text.
QString phrase(const QString& pattern, const auto&... values) {
    return pattern.arg(toText(values)...);
}

template <class Enum>
QStringList namesOf() {
    QStringList names;
    for (const std::string_view name : enumNames(Enum{})) {
        names.append(toText(name));
    }
    return names;
}

/// What `word` calls each value of an enum, in order.
template <class Enum>
QStringList wordsFor(QString (*word)(Enum)) {
    QStringList words;
    for (std::size_t value = 0; value < enumNames(Enum{}).size(); ++value) {
        words.append(word(static_cast<Enum>(value)));
    }
    return words;
}

/// Latin letters as their nearest in ASCII; other scripts stay as they are.
QString withoutAccents(const QString& text);
/// For searching and comparing names: lower case, no accents, Hangul as its letters, words parted by one space.
QString folded(const QString& text);
/// The same for any order of a name's words.
QString nameKey(const QString& name);
/// A name that any file system takes, a stick's included.
QString fileNameFor(QString title, const QString& otherwise);
/// Every word of a folded query occurs somewhere in the folded text.
bool matchesAll(const QString& foldedText, const QStringList& foldedWords);

} // namespace outflank
