#include "app/service/rating_commands.h"

#include "app/service/player_commands.h"
#include "app/service/settings_commands.h"
#include "app/service/text.h"

namespace outflank {

Outcome RatingCommands::setDetails(Event& event, const std::vector<std::pair<PlayerKey, Person>>& people) {
    QStringList before;
    QStringList after;
    Change last;
    for (const auto& [key, wanted] : people) {
        const Player* player = event.findPlayer(key);
        Person person = player != nullptr ? player->person : Person{};
        if (event.settings.locked && event.settings.teams == TeamBasis::Country && person.country != wanted.country) {
            return refuse(tr("The teams go by country. Reopen the event to change one."));
        }
        std::tie(person.number, person.familyName, person.givenName, person.country, person.isNew) =
            std::tie(wanted.number, wanted.familyName, wanted.givenName, wanted.country, wanted.isNew);
        const Outcome edited = PlayerCommands::edit(event, key, person);
        if (!edited) {
            return edited;
        }
        last = *edited;
        before.append(last.oldValue);
        after.append(last.newValue);
    }
    return Change{.command = "edit-player",
                  .summary = people.size() == 1 ? last.summary
                                                : phrase(tr("Changed the details of %1 players"), people.size()),
                  .oldValue = before.join(tr("; ")),
                  .newValue = after.join(tr("; ")),
                  .leavesResults = true};
}

Outcome RatingCommands::setHeader(Event& event, const QString& country, const QString& sender) {
    Settings settings = event.settings;
    settings.country = country.simplified().toStdString();
    settings.sender = sender.simplified().toStdString();
    return SettingsCommands::change(event, settings).map([](Change change) {
        change.leavesResults = true;
        return change;
    });
}

} // namespace outflank
