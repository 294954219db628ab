#include "app/views/rating_checks.h"

#include "app/people/countries.h"
#include "app/people/federation_name.h"
#include "app/text/text.h"
#include "app/views/player_names.h"
#include "core/formats/knockout/finals.h"

namespace outflank {

QStringList RatingChecks::faultsOf(const Person& person) {
    QStringList faults;
    if (person.hasProvisionalNumber()) {
        faults.append(tr("provisional number"));
    }
    if (!FederationName::of(person).isLatin()) {
        faults.append(tr("no Latin spelling"));
    }
    if (Countries::codeOf(person.country).empty() && (person.isNew || person.hasProvisionalNumber())) {
        faults.append(person.country.empty() ? tr("no country") : tr("no ISO country code"));
    }
    return faults;
}

QStringList RatingChecks::ofPlayers(const Division& division) {
    const PlayerNames names(division);
    QStringList sentences;
    for (const PlayerKey key : division.everPaired()) {
        const Person& person = division.player(key).person;
        const FederationName name = FederationName::of(person);
        if (const QStringList faults = faultsOf(person); !faults.isEmpty()) {
            sentences.append(formatText(tr("The federation would reject %1 (number %2): %3."), names(key),
                                        person.number, faults.join(tr(", "))));
        }
        if (name.isGuess) {
            sentences.append(formatText(tr("%1 is written with the family name “%2”."), names(key), name.family));
        }
    }
    return sentences;
}

QStringList RatingChecks::ofEvent(const Division& division) {
    QStringList sentences;
    if (division.settings.practice) {
        sentences.append(tr("This is a practice event. Do not send it to the federation."));
    }
    if (!division.settings.locked && !division.hasImportedFinals() && !finalsOf(division).isDecided) {
        sentences.append(tr("The event is not over. Only the games that have a result are written."));
    }
    std::set<int> numbers;
    for (const Player& player : division.players) {
        if (player.person.hasFederationNumber() && !player.person.isNew) {
            numbers.insert(player.person.number);
        }
    }
    if (numbers.size() > 3 && std::cmp_equal(*numbers.rbegin() - *numbers.begin() + 1, numbers.size()) &&
        *numbers.begin() % 100 == 1 && *numbers.begin() > 1) {
        sentences.append(
            formatText(tr("The numbers run from %1 to %2. Check that they are the federation’s, and not the "
                          "entry list’s own."),
                       *numbers.begin(), *numbers.rbegin()));
    }
    const Settings& settings = division.settings;
    const QString missing =
        joinedTexts({settings.date.empty() ? tr("date") : "", settings.country.empty() ? tr("country") : "",
                     settings.sender.empty() ? tr("sender") : ""},
                    tr(", "));
    if (!missing.isEmpty()) {
        sentences.append(formatText(tr("Not given, and written as “??”: %1."), missing));
    }
    return sentences;
}

} // namespace outflank
