#pragma once

#include "core/board/square.h"

// The rule of outflanking on two masks: the discs of the side to move, and the other side's.
namespace outflank::bitboard {

inline constexpr SquareSet innerColumns = 0x7e7e7e7e7e7e7e7e;

template <int Step>
constexpr SquareSet shifted(SquareSet set) {
    if constexpr (Step > 0) {
        return set << Step;
    } else {
        return set >> -Step;
    }
}

/// The unbroken runs of `theirs` that begin next to a square of `from`.
template <int Step>
constexpr SquareSet runsFrom(SquareSet from, SquareSet theirs) {
    // A disc on the a or h column can be outflanked only along the column; leaving it out stops runs from wrapping.
    const SquareSet flippable = Step == 8 || Step == -8 ? theirs : theirs & innerColumns;
    SquareSet run = shifted<Step>(from) & flippable;
    for (int length = 1; length < 6; ++length) {
        run |= shifted<Step>(run) & flippable;
    }
    return run;
}

template <int Step>
constexpr SquareSet flipsAlong(SquareSet placed, SquareSet own, SquareSet theirs) {
    const SquareSet run = runsFrom<Step>(placed, theirs);
    return (shifted<Step>(run) & own) != 0 ? run : 0;
}

template <int... Steps>
struct Directions {
    static constexpr SquareSet runEnds(SquareSet own, SquareSet theirs) {
        return (shifted<Steps>(runsFrom<Steps>(own, theirs)) | ...);
    }
    static constexpr SquareSet flips(SquareSet placed, SquareSet own, SquareSet theirs) {
        return (flipsAlong<Steps>(placed, own, theirs) | ...);
    }
};
using AllDirections = Directions<1, 7, 8, 9, -1, -7, -8, -9>;

constexpr SquareSet moves(SquareSet own, SquareSet theirs) {
    return AllDirections::runEnds(own, theirs) & ~(own | theirs);
}

constexpr SquareSet flips(SquareSet placed, SquareSet own, SquareSet theirs) {
    return AllDirections::flips(placed, own, theirs);
}

} // namespace outflank::bitboard
