#pragma once

#include "core/analysis/engine/patterns.h"

#include <memory>
#include <stop_token>

namespace outflank {
namespace engine {
struct Team;
class Searcher;
enum class Care : std::uint8_t;
} // namespace engine

/// WTHOR's theoretical scores begin here, and so does the exact part of a review. It takes about a second.
inline constexpr int solvedEmpties = 24;

/// A position's worth under best play.
struct Evaluation {
    double margin = 0; ///< in discs, for the side to move, with the empty squares given to the winner
    bool isExact = false;
    std::optional<Square> move; ///< one that gives it; none if the side to move has none

    bool operator==(const Evaluation&) const = default;
};

/// The exact solver and the evaluator's search. A position's centre must be filled. A search that is stopped gives
/// nothing.
class Engine {
public:
    struct Options {
        int threads = 1;
        bool isPortable = false; ///< even on a processor with AVX2
        int tableBits = 20;      ///< 64 MB
    };

    /// A position to estimate by the best of some of its moves.
    struct Question {
        Position position;
        SquareSet leftOut = 0; ///< not all of them
    };

    Engine(engine::Weights weights, Options options);
    ~Engine();

    /// Every core, and a table that suits a search from that many empty squares.
    static Options optionsFor(int empties = solvedEmpties);

    /// It saves time to name a move whose margin is `known`. That move is the answer unless another is better.
    std::optional<Evaluation> solve(const Position& position, const std::stop_token& stop = {},
                                    std::optional<engine::Found> known = {});
    /// Looks `depth` moves ahead. The answers depend on nothing else, however many threads share the questions.
    std::optional<std::vector<Evaluation>> estimate(std::span<const Question> questions, int depth,
                                                    const std::stop_token& stop = {});

    bool usesAvx2() const { return m_usesAvx2; }
    std::uint64_t nodesSearched() const;

private:
    engine::Found closeIn(engine::Node node, engine::Found least, int guess, engine::Care care);

    std::unique_ptr<engine::Team> m_team;
    std::vector<std::unique_ptr<engine::Searcher>> m_searchers;
    bool m_usesAvx2 = false;
};

} // namespace outflank
