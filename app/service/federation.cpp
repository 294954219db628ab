#include "app/service/federation.h"

#include "app/service/countries.h"
#include "app/service/federation_name.h"
#include "app/service/text.h"

#include <map>

namespace outflank {

Federation::Federation(std::vector<Person> members) : m_members(std::move(members)) {
    for (std::size_t index = 0; index < m_members.size(); ++index) {
        m_byNumber.insert(m_members[index].number, index);
    }
}

const Person* Federation::find(int number) const {
    const auto found = m_byNumber.find(number);
    return found == m_byNumber.end() ? nullptr : &m_members[*found];
}

std::vector<const Person*> Federation::namesakesOf(const Person& person) const {
    if (m_byName.isEmpty()) {
        for (std::size_t index = 0; index < m_members.size(); ++index) {
            m_byName.insert(nameKey(toText(m_members[index].name)), index);
        }
    }
    std::set<std::size_t> indexes;
    for (const QString& name : {toText(person.name), FederationName::of(person).whole()}) {
        const QList<std::size_t> bearers = m_byName.values(nameKey(name));
        indexes.insert(bearers.begin(), bearers.end());
    }
    std::vector<const Person*> compatriots;
    std::vector<const Person*> others;
    for (const std::size_t index : indexes) {
        const Person& member = m_members[index];
        (Countries::mayAgree(person.country, member.country) ? compatriots : others).push_back(&member);
    }
    return compatriots.empty() ? others : compatriots;
}

bool Federation::mayBe(const Person& member, const Person& person) {
    const FederationName name = FederationName::of(person);
    const QStringList listed = folded(toText(member.name)).split(u' ');
    return !name.isLatin() || !FederationName::of(member).isLatin() ||
           std::ranges::any_of(folded(name.whole()).split(u' '),
                               [&](const QString& word) { return listed.contains(word); });
}

Person Federation::completed(Person person, const Person& member) {
    person.number = member.number;
    person.familyName = member.familyName;
    person.givenName = member.givenName;
    person.isNew = false;
    person.name = person.name.empty() ? member.name : person.name;
    person.country =
        Countries::codeOf(person.country).empty() && !member.country.empty() ? member.country : person.country;
    person.rating = person.rating ? person.rating : member.rating;
    return person;
}

Expected<Person> Federation::numbered(Person person, int number) const {
    const Person* member = find(number);
    if (member == nullptr) {
        const bool isReal = number > 0 && number < firstProvisionalNumber;
        person.isNew = isReal && (person.isNew || person.hasProvisionalNumber() || !m_members.empty());
        person.number = number;
        return person;
    }
    if (!mayBe(*member, person)) {
        return refuse(phrase(tr("The federation lists number %1 as %2."), number, member->name));
    }
    return completed(person, *member);
}

std::optional<int> Federation::freeNumber(const std::string& country, const std::set<int>& taken) const {
    // Each country numbers its players within a block of its own; a few have moved in from other blocks.
    constexpr int blockSize = 10'000;
    const std::string code = Countries::standard(country);
    std::map<int, std::set<int>> blocks;
    for (const Person& member : m_members) {
        if (member.country == code && !code.empty()) {
            blocks[member.number / blockSize].insert(member.number);
        }
    }
    const auto own = std::ranges::max_element(blocks, {}, [](const auto& block) { return block.second.size(); });
    if (own == blocks.end()) {
        return std::nullopt;
    }
    int number = *own->second.rbegin();
    while (find(number) != nullptr || taken.contains(number)) {
        ++number;
    }
    return number < firstProvisionalNumber ? std::optional(number) : std::nullopt;
}

} // namespace outflank
