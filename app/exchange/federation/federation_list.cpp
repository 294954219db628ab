#include "app/exchange/federation/federation_list.h"

#include "app/exchange/file_limits.h"

#include <QRegularExpression>

namespace outflank {
namespace {

const QRegularExpression& countryLine() {
    static const QRegularExpression pattern(
        QStringLiteral("(?im)^[ \\t]*(?:pays|country)[ \\t]*=[ \\t]*\"?([^\\s\";]*)"));
    return pattern;
}

void setNamesFrom(Person& person, const QString& text) {
    static const QRegularExpression parted(QStringLiteral("^([^,(]*)(?:,(.*)|\\((.*)\\)\\s*)$"));
    static const QRegularExpression capitalsFirst(QStringLiteral("^((?:[^\\p{Ll}\\s]++\\s++)++)(.*\\p{Ll}.*)$"));
    auto match = parted.match(text);
    if (!match.hasMatch()) {
        match = capitalsFirst.match(text);
    }
    FederationList::setNames(person, match.hasMatch() ? match.captured(1) : text,
                             match.captured(2) + match.captured(3));
}

} // namespace

bool FederationList::recognises(const TextFile& file) {
    return file.text().contains(countryLine());
}

Expected<EntryList> FederationList::read(const QString& path) {
    return FileLimits::read(path, FileLimits::federationList).and_then(parse);
}

Expected<EntryList> FederationList::parse(const TextFile& file) {
    static const QRegularExpression playerLine(
        QStringLiteral("^(\\d{1,9})\\s+([^%{]*)(?:\\{([^}]*)\\}\\s*)?(?:%_?\\s*<(-?\\d{1,4})>)?"));
    constexpr qsizetype longestLine = 400;
    constexpr qsizetype mostLines = 250'000;
    if (const auto sound = file.checkSize(longestLine, mostLines); !sound) {
        return refuse(sound.error());
    }
    EntryList list{file.name()};
    QString currentCountry;
    for (int number = 0; const QStringView raw : file.lines()) {
        ++number;
        const QString line = raw.toString().simplified();
        if (const auto player = playerLine.match(line); player.hasMatch() && player.captured(1).toInt() > 0) {
            Person person{.number = player.captured(1).toInt(),
                          .country = country(player.hasCaptured(3) ? player.captured(3) : currentCountry)};
            setNamesFrom(person, player.captured(2));
            if (player.hasCaptured(4)) {
                person.rating = player.captured(4).toInt();
            }
            list.entries.push_back({std::move(person), number});
        } else if (const auto opened = countryLine().match(line); opened.hasMatch()) {
            currentCountry = opened.captured(1);
        } else if (!line.isEmpty() && !line.startsWith(u'%') && !line.startsWith(u'#')) {
            list.warnings.append(file.at(number, tr("Left out, as it is not a number followed by a name.")));
        }
    }
    if (list.warnings.size() > std::ssize(list.entries)) {
        return refuse(file.about(tr("This is not the federation’s list, whose lines read “280016 FAMILY, Given”.")));
    }
    return list;
}

void FederationList::setNames(Person& person, const QString& family, const QString& given) {
    person.familyName = family.simplified().toStdString();
    person.givenName = given.simplified().toStdString();
    person.name = QString(family + u' ' + given).simplified().toStdString();
}

std::string FederationList::country(const QString& text) {
    const QString plain = text.normalized(QString::NormalizationForm_KC).remove(u'?').remove(u'.').simplified();
    return (plain.size() <= 3 ? plain.toUpper() : plain).toStdString();
}

} // namespace outflank
