#include "tests/support/complete_graph.h"

#include <lemon/full_graph.h>
#include <lemon/matching.h>

namespace outflank::testing {

std::int64_t leastCostOnCompleteGraph(int nodes, const std::function<std::int64_t(int, int)>& cost) {
    using Graph = lemon::FullGraph;
    using Weights = Graph::EdgeMap<std::int64_t>;

    const Graph graph(nodes);
    Weights weights(graph);
    for (int high = 1; high < nodes; ++high) {
        for (int low = 0; low < high; ++low) {
            weights[graph.edge(graph(low), graph(high))] = -cost(low, high);
        }
    }
    lemon::MaxWeightedPerfectMatching<Graph, Weights> matching(graph, weights);
    matching.run();
    return -matching.matchingWeight();
}

} // namespace outflank::testing
