#pragma once

#include "core/event/player.h"

#include <QString>

namespace outflank {

/// A name as the federation lists it.
struct FederationName {
    QString family;
    QString given;

    /// The person's own two parts. Without them the shown name is parted at a comma, after the words in capitals, or
    /// else before its last word, which is taken for the family name.
    static FederationName of(const Person& person);
    /// What WTHOR's 19 Latin letters can hold of it; the number where there is no Latin spelling.
    static QString inGameBase(const Person& person);

    QString whole() const { return QString(family + u' ' + given).simplified(); }
    /// Without accents.
    FederationName inAscii() const;
    /// Whether PAPP can read it once the accents are gone.
    bool isLatin() const;
};

} // namespace outflank
