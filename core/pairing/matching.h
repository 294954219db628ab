#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace outflank {

/// The perfect matching of least total cost on an even number of nodes: for each node, its mate.
/// `cost` is asked once for each two nodes, the lower first.
std::vector<int> cheapestPerfectMatching(int nodes, const std::function<std::int64_t(int, int)>& cost);

} // namespace outflank
