#pragma once

#include "app/text/text.h"

#include <algorithm>
#include <functional>

namespace outflank {

/// The place of the first item whose `key` is `wanted`, or -1.
template <class Key = std::identity>
int placeIn(const auto& items, const auto& wanted, Key key = {}) {
    const auto place = std::ranges::find(items, wanted, key) - items.begin();
    return place == std::ssize(items) ? -1 : static_cast<int>(place);
}

} // namespace outflank
