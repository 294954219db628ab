#include "app/views/player_names.h"

#include "app/people/name_search.h"
#include "app/people/namesakes.h"
#include "app/text/grade_text.h"
#include "app/text/text.h"
#include "core/spelling.h"

namespace outflank {

PlayerNames::PlayerNames(const Division& division) {
    std::vector<const Person*> people;
    std::ranges::transform(division.players, std::back_inserter(people),
                           [](const Player& each) { return &each.person; });
    const std::vector<Namesakes::Name> names = Namesakes::namesFor(people);
    for (std::size_t index = 0; const auto& [shown, withYear] : names) {
        const auto& [key, person, attendance] = division.players[index++];
        m_names[key] = shown;
        if (person.grade) {
            m_grades[key] = *person.grade;
        }
        if (withYear != shown) {
            m_withYears[key] = withYear;
        }
    }
}

PerSide<QString> PlayerNames::of(const Division& division, const Game& game) {
    const std::array keys{Namesakes::keyOf(division.player(game.players.black).person),
                          Namesakes::keyOf(division.player(game.players.white).person)};
    Division alike;
    std::ranges::copy_if(division.players, std::back_inserter(alike.players), [&](const Player& each) {
        return std::ranges::count(keys, Namesakes::keyOf(each.person)) > 0;
    });
    return PlayerNames(alike)(game);
}

QString PlayerNames::withGrade(PlayerKey key) const {
    const auto found = m_grades.find(key);
    return found == m_grades.end() ? (*this)(key) : (*this)(key) + u' ' + GradeText::of(found->second);
}

QString PlayerNames::withYearOfBirth(PlayerKey key) const {
    const auto found = m_withYears.find(key);
    return found == m_withYears.end() ? (*this)(key) : found->second;
}

QString PlayerNames::operator()(PlayerKey key) const {
    const auto found = m_names.find(key);
    return found == m_names.end() ? QString() : found->second;
}

PerSide<QString> PlayerNames::operator()(const Game& game) const {
    return {(*this)(game.players.black), (*this)(game.players.white)};
}

QStringList PlayerNames::operator()(const std::vector<PlayerKey>& keys) const {
    return toTexts(keys, [this](PlayerKey key) { return (*this)(key); });
}

const std::string& PlayerNames::searchWordsOf(const Player& player) const {
    std::string& words = m_searchWords[player.key];
    if (words.empty()) {
        const std::string shown = (*this)(player.key).toStdString();
        words = NameSearch::wordsOf(player.person) + (shown == player.person.name ? "" : searchWords(shown));
    }
    return words;
}

QString PlayerNames::details(const Person& person) {
    return joinedTexts({toText(person.country), toText(person.club), toText(person.town),
                        person.birthYear ? formatText(tr("born %1"), *person.birthYear) : QString(),
                        person.hasFederationNumber() ? toText(person.number) : QString(),
                        person.rating ? formatText(tr("rated %1"), *person.rating) : QString()});
}

const AlphabeticalOrder::Key& PlayerNames::sortKeyOf(PlayerKey key) const {
    if (m_sortKeys.empty()) {
        const AlphabeticalOrder order;
        for (const auto& [each, name] : m_names) {
            m_sortKeys.emplace(each, order.keyOf(name));
        }
    }
    return m_sortKeys.at(key);
}

void PlayerNames::sort(std::vector<PlayerKey>& keys) const {
    std::vector<std::pair<const AlphabeticalOrder::Key*, PlayerKey>> sorted;
    std::ranges::transform(keys, std::back_inserter(sorted),
                           [this](PlayerKey key) { return std::pair(&sortKeyOf(key), key); });
    std::ranges::stable_sort(sorted, [](const auto& one, const auto& other) { return *one.first < *other.first; });
    std::ranges::transform(sorted, keys.begin(), [](const auto& each) { return each.second; });
}

std::vector<PlayerKey> PlayerNames::inOrder() const {
    std::vector<PlayerKey> keys;
    std::ranges::transform(m_names, std::back_inserter(keys), [](const auto& each) { return each.first; });
    sort(keys);
    return keys;
}

} // namespace outflank
