#include "app/host/commands/rating_commands.h"

#include "app/host/commands/player_commands.h"

namespace outflank {

namespace {

/// The name, and what the rating file has of `person` that `other` lacks.
QString ratingDetailsOnlyIn(const Person& person, const Person& other) {
    const auto detailsOf = [](const Person& each) {
        return QStringList{toText(each.number), toText(each.familyName + ' ' + each.givenName).trimmed(),
                           toText(each.country), each.isNew ? PlayerCommands::tr("new to the federation") : QString()};
    };
    QStringList details = detailsOf(person);
    details.removeIf(
        [others = detailsOf(other)](const QString& each) { return each.isEmpty() || others.contains(each); });
    return (QStringList{toText(person.name)} + details).join(RatingCommands::tr(", "));
}

} // namespace

Outcome RatingCommands::setDetails(Division& division, const std::vector<std::pair<PlayerKey, Person>>& people) {
    QStringList before;
    QStringList after;
    Change last;
    for (const auto& [key, wanted] : people) {
        const Player* player = division.findPlayer(key);
        const Person former = player != nullptr ? player->person : Person{};
        Person person = former;
        if (division.settings.locked && division.settings.teams == TeamBasis::Country &&
            person.country != wanted.country) {
            return refuse(refused::countryOfLockedTeam);
        }
        std::tie(person.number, person.familyName, person.givenName, person.country, person.isNew) =
            std::tie(wanted.number, wanted.familyName, wanted.givenName, wanted.country, wanted.isNew);
        const Outcome edited = PlayerCommands::edit(division, key, person);
        if (!edited) {
            return edited;
        }
        last = *edited;
        before.append(ratingDetailsOnlyIn(former, division.player(key).person));
        after.append(ratingDetailsOnlyIn(division.player(key).person, former));
    }
    return Change{.command = "edit-player",
                  .summary = people.size() == 1 ? last.summary
                                                : formatText(tr("Changed the details of %1 players"), people.size()),
                  .oldValue = before.join(tr("; ")),
                  .newValue = after.join(tr("; ")),
                  .allowedWhenLocked = true};
}

} // namespace outflank
