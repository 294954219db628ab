#include "app/service/registered_players.h"

#include "app/service/countries.h"
#include "app/service/text.h"

namespace outflank {
namespace {

bool couldBeTheSame(const Person& one, const Person& other) {
    const auto agree = [](const std::string& first, const std::string& second) {
        return first.empty() || second.empty() || folded(toText(first)) == folded(toText(second));
    };
    return Countries::mayAgree(one.country, other.country) && agree(one.club, other.club) &&
           (!one.birthYear || !other.birthYear || one.birthYear == other.birthYear);
}

} // namespace

RegisteredPlayers::RegisteredPlayers(const Event& event, const EntryList& list) : m_event(event) {
    std::set<int> listedNumbers;
    for (const Entry& entry : list.entries) {
        listedNumbers.insert(entry.person.number);
    }
    for (const Player& player : event.players) {
        if (!listedNumbers.contains(player.person.number)) {
            m_byName[nameKey(toText(player.person.name))].push_back(player.key);
        }
    }
}

std::optional<PlayerKey> RegisteredPlayers::claim(const Person& person) {
    const QString name = nameKey(toText(person.name));
    if (const Player* holder = m_event.findByNumber(person.number)) {
        const bool agrees = name.isEmpty() || nameKey(toText(holder->person.name)) == name;
        return agrees ? std::optional(holder->key) : std::nullopt;
    }
    std::vector<PlayerKey>& bearers = m_byName[name];
    const auto found = std::ranges::find_if(bearers, [&](PlayerKey key) {
        const Person& known = m_event.player(key).person;
        return (person.number == 0 || known.hasProvisionalNumber()) && couldBeTheSame(known, person);
    });
    if (found == bearers.end()) {
        return std::nullopt;
    }
    const PlayerKey key = *found;
    bearers.erase(found);
    return key;
}

} // namespace outflank
