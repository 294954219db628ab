#include "core/game/board/position.h"

#include "core/game/board/bitboard.h"

#include <bit>
#include <cassert>

namespace outflank {
namespace {

constexpr SquareSet d4e5 = 0x0000001008000000;
constexpr SquareSet d5e4 = 0x0000000810000000;
constexpr SquareSet centre = d4e5 | d5e4;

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
    return isFillingCentre() ? centre & ~occupied() : bitboard::moves(m_discs[m_toMove], m_discs[opposite(m_toMove)]);
}

Position Position::afterMove(Square square) const {
    assert(isLegal(square));
    Position next = *this;
    if (!next.playIfItFlips(square)) {
        next.m_discs[m_toMove] |= square.bit();
        next.m_toMove = opposite(m_toMove);
    }
    return next;
}

bool Position::playIfItFlips(Square square) {
    const Side other = opposite(m_toMove);
    const SquareSet flipped = bitboard::flips(square.bit(), m_discs[m_toMove], m_discs[other]);
    if (flipped == 0 || (occupied() & square.bit()) != 0 || isFillingCentre()) {
        return false;
    }
    m_discs[m_toMove] |= flipped | square.bit();
    m_discs[other] &= ~flipped;
    m_toMove = other;
    return true;
}

Position Position::afterPass() const {
    return {m_discs, opposite(m_toMove)};
}

std::vector<Square> squaresOf(SquareSet set) {
    std::vector<Square> squares;
    for (; set != 0; set &= set - 1) {
        squares.push_back({std::countr_zero(set)});
    }
    return squares;
}

} // namespace outflank
