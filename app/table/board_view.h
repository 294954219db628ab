#pragma once

#include "core/board/transcript.h"

#include <QString>

namespace outflank {

/// A position as Board.qml takes it: a letter a square from a1, "b" and "w" for discs, "+" for a legal move, else ".".
inline QString squareLetters(const Position& position) {
    QString letters(squareCount, u'.');
    for (const auto& [squares, letter] : {std::pair{position.discs(Side::Black), u'b'},
                                          {position.discs(Side::White), u'w'},
                                          {position.afterForcedPass().legalMoves(), u'+'}}) {
        for (const Square square : squaresOf(squares)) {
            letters[square.index] = letter;
        }
    }
    return letters;
}

/// -1 before the first move.
inline int lastSquare(std::span<const Square> moves) {
    return moves.empty() ? -1 : moves.back().index;
}

} // namespace outflank
