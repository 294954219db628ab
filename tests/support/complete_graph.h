#pragma once

#include <cstdint>
#include <functional>

namespace outflank::testing {

/// What the cheapest perfect matching costs, by LEMON on every edge. `cost` gets the lower node first.
std::int64_t leastCostOnCompleteGraph(int nodes, const std::function<std::int64_t(int, int)>& cost);

} // namespace outflank::testing
