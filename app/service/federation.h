#pragma once

#include "app/service/expected.h"
#include "core/event/event.h"

#include <QCoreApplication>
#include <QHash>

namespace outflank {

/// The federation's list, for looking people up. It is empty until the director loads one.
class Federation {
    Q_DECLARE_TR_FUNCTIONS(Federation)
public:
    Federation() = default;
    explicit Federation(std::vector<Person> members);

    const std::vector<Person>& members() const { return m_members; }
    const Person* find(int number) const;
    /// Those with the person's name, in any order of its words. Those of other countries only if there is nobody else.
    std::vector<const Person*> namesakesOf(const Person& person) const;
    /// False where both names are in Latin letters and share no word.
    static bool mayBe(const Person& member, const Person& person);
    /// The person, with the member's number and spelling, and the member's country and rating where it has none.
    static Person completed(Person person, const Person& member);

    /// The person under a typed number: completed if it is theirs on the list, and marked as new if it is not listed.
    Expected<Person> numbered(Person person, int number) const;

    /// The next number after those of the country's players that is neither listed nor in `taken`.
    std::optional<int> freeNumber(const std::string& country, const std::set<int>& taken) const;

private:
    std::vector<Person> m_members;
    QHash<int, std::size_t> m_byNumber;
    mutable QMultiHash<QString, std::size_t> m_byName; ///< filled when first needed, as it slows the start
};

} // namespace outflank
