#include "app/service/federation_name.h"

#include "app/service/text.h"

#include <QRegularExpression>

namespace outflank {

FederationName FederationName::of(const Person& person) {
    if (!person.familyName.empty() || !person.givenName.empty()) {
        return {toText(person.familyName), toText(person.givenName)};
    }
    static const QRegularExpression familyFirst(
        QStringLiteral("^(?|([^,]+),(.*)|((?:\\p{Lu}[\\p{Lu}'’-]+ )+)(.*\\p{Ll}.*))$"));
    static const QRegularExpression familyLast(
        QStringLiteral("^(?|(.*\\p{Ll}\\S*)((?: \\p{Lu}[\\p{Lu}'’-]+)+)|(.*?)((?: \\p{Ll}+)* \\S+))$"));
    const QString name = toText(person.name).simplified();
    // A director must spell it out anyway.
    if (!FederationName{QString(name).remove(u',')}.isLatin()) {
        return {name};
    }
    if (const auto match = familyFirst.match(name); match.hasMatch()) {
        return {match.captured(1).trimmed().toUpper(), match.captured(2).trimmed()};
    }
    if (const auto match = familyLast.match(name); match.hasMatch()) {
        return {match.captured(2).trimmed().toUpper(), match.captured(1)};
    }
    return {name};
}

QString FederationName::inGameBase(const Person& person) {
    constexpr qsizetype longest = 19;
    FederationName name = of(person).inAscii();
    if (!name.isLatin()) {
        return toText(person.number);
    }
    for (qsizetype index = 1; index < name.family.size(); ++index) {
        name.family[index] = name.family[index - 1].isLetter() ? name.family[index].toLower() : name.family[index];
    }
    return name.whole().left(longest).trimmed();
}

FederationName FederationName::inAscii() const {
    return {withoutAccents(family).replace(u'’', u'\''), withoutAccents(given).replace(u'’', u'\'')};
}

bool FederationName::isLatin() const {
    static const QRegularExpression allowed(QStringLiteral("^[A-Za-z0-9'. -]+$"));
    return inAscii().whole().contains(allowed);
}

} // namespace outflank
