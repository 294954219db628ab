#include "core/board/position.h"

#include <bit>
#include <cassert>

namespace outflank {
namespace {

constexpr SquareSet d4e5 = 0x0000001008000000;
constexpr SquareSet d5e4 = 0x0000000810000000;
constexpr SquareSet centre = d4e5 | d5e4;
constexpr SquareSet innerColumns = 0x7e7e7e7e7e7e7e7e;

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

} // namespace

Position::Position(Start start) {
    if (start == Start::Standard) {
        m_discs = {d5e4, d4e5};
    } else if (start == Start::Swapped) {
        m_discs = {d4e5, d5e4};
    }
}

PerSide<int> Position::count() const {
    return {std::popcount(m_discs.black), std::popcount(m_discs.white)};
}

bool Position::isFillingCentre() const {
    return (occupied() & centre) != centre;
}

SquareSet Position::legalMoves() const {
    const SquareSet targets =
        isFillingCentre() ? centre : AllDirections::runEnds(m_discs[m_toMove], m_discs[opposite(m_toMove)]);
    return targets & ~occupied();
}

Position Position::afterMove(Square square) const {
    assert(isLegal(square));
    const Side other = opposite(m_toMove);
    const SquareSet flipped = AllDirections::flips(square.bit(), m_discs[m_toMove], m_discs[other]);
    Position next = afterPass();
    next.m_discs[m_toMove] |= flipped | square.bit();
    next.m_discs[other] &= ~flipped;
    return next;
}

Position Position::afterPass() const {
    Position next = *this;
    next.m_toMove = opposite(m_toMove);
    return next;
}

std::vector<Square> squaresOf(SquareSet set) {
    std::vector<Square> squares;
    for (; set != 0; set &= set - 1) {
        squares.push_back({std::countr_zero(set)});
    }
    return squares;
}

} // namespace outflank
