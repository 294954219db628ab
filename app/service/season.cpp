#include "app/service/season.h"

#include "app/service/player_names.h"
#include "app/service/text.h"
#include "core/finals/finals.h"
#include "core/standings/standings.h"

namespace outflank {
namespace {

bool hasFederationNumber(const Person& person) {
    return person.number > 0 && !person.hasProvisionalNumber();
}

using NumbersByName = std::map<QString, std::set<QString>>;

std::map<PlayerKey, QString> identitiesIn(const Event& event, const NumbersByName& numbered) {
    std::map<PlayerKey, QString> identities;
    std::set<QString> taken;
    for (const Player& player : event.players) {
        if (hasFederationNumber(player.person)) {
            taken.insert(identities[player.key] = identityOf(player.person));
        }
    }
    for (const Player& player : event.players) {
        if (hasFederationNumber(player.person)) {
            continue;
        }
        const auto namesakes = numbered.find(nameKey(toText(player.person.name)));
        QString identity = namesakes != numbered.end() && namesakes->second.size() == 1 ? *namesakes->second.begin()
                                                                                        : identityOf(player.person);
        // Two entries of one event are never one person.
        while (!taken.insert(identity).second) {
            identity += u'+';
        }
        identities[player.key] = identity;
    }
    return identities;
}

void addGames(const std::vector<Round>& rounds, std::map<PlayerKey, QString>& identities,
              std::map<QString, Career>& careers) {
    for (const Round& round : rounds) {
        for (const Pairing& game : round.games) {
            if (!game.result || game.wasNoShow()) {
                continue;
            }
            for (const Side side : bothSides) {
                auto& record =
                    careers[identities[game.players[side]]].headToHead[identities[game.players[opposite(side)]]];
                ++*std::array{&record.losses, &record.draws, &record.wins}[game.result->halfPoints(side)];
            }
        }
    }
}

} // namespace

QString identityOf(const Person& person) {
    if (hasFederationNumber(person)) {
        return toText(person.number);
    }
    return phrase(QStringLiteral("%1|%2|%3"), nameKey(toText(person.name)), folded(toText(person.club)),
                  person.birthYear.value_or(0));
}

std::map<QString, Career> careersIn(const std::vector<Event>& events, const std::vector<bool>& counted) {
    NumbersByName numbered;
    for (const Event& event : events) {
        for (const Player& player : event.players) {
            if (hasFederationNumber(player.person)) {
                numbered[nameKey(toText(player.person.name))].insert(identityOf(player.person));
            }
        }
    }
    std::map<QString, Career> careers;
    for (std::size_t index = 0; const Event& event : events) {
        if (!counted[index++]) {
            continue;
        }
        auto identities = identitiesIn(event, numbered);
        const PlayerNames names(event);
        const std::vector<Standing> table = standings(event);
        const std::vector<PlayerKey> ranking = finalsOf(event).ranking;
        for (int rank = 0; const PlayerKey key : ranking) {
            const auto standing = std::ranges::find(table, key, &Standing::player);
            const Standing figures = standing == table.end() ? Standing{} : *standing;
            Career& career = careers[identities[key]];
            career.name = names(key);
            career.halfPoints += figures.halfPoints;
            career.discs += figures.discs;
            career.appearances.push_back({toText(event.settings.name), toText(event.settings.date), ++rank,
                                          static_cast<int>(ranking.size()), figures.halfPoints});
        }
        addGames(event.rounds, identities, careers);
        addGames(event.finals, identities, careers);
    }
    return careers;
}

} // namespace outflank
