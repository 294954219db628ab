#include "core/event/category.h"

#include "core/plain_text.h"

#include <algorithm>

namespace outflank {
namespace {

bool hasTag(std::string_view tags, std::string_view wanted) {
    while (!tags.empty()) {
        const std::size_t comma = std::min(tags.find(','), tags.size());
        if (withoutCaseOrSpaces(tags.substr(0, comma)) == withoutCaseOrSpaces(wanted)) {
            return true;
        }
        tags.remove_prefix(std::min(comma + 1, tags.size()));
    }
    return false;
}

} // namespace

bool Category::includes(const Person& person, int year) const {
    if (minAge || maxAge) {
        const int age = year - person.birthYear.value_or(0);
        if (!person.birthYear || year == 0 || age < minAge.value_or(age) || age > maxAge.value_or(age)) {
            return false;
        }
    }
    if ((minRating && person.rating < minRating) || (maxRating && person.rating > maxRating)) {
        return false;
    }
    return (gender.empty() || gender == person.gender) && (tag.empty() || hasTag(person.tags, tag));
}

} // namespace outflank
