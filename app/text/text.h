#pragma once

#include "core/names.h"

#include <QString>
#include <QStringList>

#include <concepts>
#include <functional>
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
QString formatText(const QString& pattern, const auto&... values) {
    return pattern.arg(toText(values)...);
}

/// toText() of each item, or of what `part` gives for it.
template <class Part = std::identity>
QStringList toTexts(const auto& items, Part part = {}) {
    QStringList texts;
    for (const auto& item : items) {
        texts.append(toText(std::invoke(part, item)));
    }
    return texts;
}

/// Leaves out those that are empty.
inline QString joinedTexts(QStringList texts, const QString& gap = QStringLiteral(" · ")) {
    texts.removeAll(QString());
    return texts.join(gap);
}

template <class Enum>
QStringList namesOf() {
    return toTexts(enumNames(Enum{}));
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

/// asciiSpelling(), foldedSpelling() and the first of nameKeys() of core/spelling.h, for Qt's strings.
QString withoutAccents(const QString& text);
QString folded(const QString& text);
QString nameKey(const QString& name);

/// One in which \w, \d and \b know every script.
QRegularExpression unicodePattern(const QString& pattern);

/// A name that any file system takes, a stick's included.
QString fileNameFor(QString title, const QString& otherwise);

} // namespace outflank
