#pragma once

#include "core/pairing/history.h"

namespace outflank {

struct PenaltyTerms {
    std::int64_t colour = 0;
    std::int64_t scoreGap = 0;
    std::int64_t floatHistory = 0;
    std::int64_t elitism = 0;
    std::int64_t repeat = 0; ///< a rematch or a second bye
    std::int64_t country = 0;
    std::int64_t apart = 0; ///< clubs or players that are kept apart
    std::int64_t seeding = 0;

    std::int64_t total() const {
        return colour + scoreGap + floatHistory + elitism + repeat + country + apart + seeding;
    }
};

/// What each possible game of one round costs.
class Penalties {
public:
    Penalties(const Settings& settings, int round);
    /// Makes it cost to depart from 1 v n/2 + 1, 2 v n/2 + 2 and so on, with the bye for the last seed.
    void seedField(int size) { m_seededField = size; }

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
    int m_seededField = 0;
};

} // namespace outflank
