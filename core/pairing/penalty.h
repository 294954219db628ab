#pragma once

#include "core/pairing/history.h"

namespace outflank {

/// The defaults are PAPP's.
struct PenaltyWeights {
    std::array<int, 6> colourImbalance{0, 20, 105, 225, 530, 1075};
    int sameColourAgain = 15;
    std::array<int, 25> scoreGap{0,      20000,   40588,   62785,   87119,   114041,  143998, 177453, 214908,
                                 256910, 304062,  357037,  416582,  483534,  558828,  643514, 738767, 845906,
                                 966413, 1101949, 1254381, 1425805, 1618578, 1835345, 2079081};
    int sameFloatAgain = 25;
    int floatReversalCredit = 10;
    int rematchSameColours = 10'000'000;
    int rematchReversed = 5'000'000;
    int firstRematchReversed = 5'000'000;
    int secondBye = 10'000'000;
    int sameCountry = 2;
};

PenaltyWeights weightsFor(System system);

struct PenaltyTerms {
    std::int64_t colour = 0;
    std::int64_t scoreGap = 0;
    std::int64_t floatHistory = 0;
    std::int64_t elitism = 0;
    std::int64_t repeat = 0; ///< a rematch or a second bye
    std::int64_t country = 0;

    std::int64_t total() const { return colour + scoreGap + floatHistory + elitism + repeat + country; }
};

/// What each possible game of one round costs.
class Penalties {
public:
    Penalties(const PenaltyWeights& weights, int round) : m_weights(weights), m_round(round) {}

    PenaltyTerms ofGame(const PairingHistory& black, const PairingHistory& white) const;
    PenaltyTerms ofBye(const PairingHistory& player, int lowestPresentScore) const;

private:
    PenaltyTerms ofScores(int one, int other) const;
    int ofColour(const PairingHistory& player, Side colour) const;
    int ofFloat(const PairingHistory& player, int gap) const;
    std::int64_t ofRematch(const PairingHistory& black, PlayerKey white) const;
    int elitismFactor() const;

    PenaltyWeights m_weights;
    int m_round;
};

} // namespace outflank
