#pragma once

#include "app/reports/listings.h"

namespace outflank {

/// The tables in which players look themselves up.
class PlayerListings {
    Q_DECLARE_TR_FUNCTIONS(PlayerListings)

public:
    explicit PlayerListings(const Listings& listings) : m_listings(listings), m_division(listings.division()) {}

    /// Everyone by name, with their game or why they have none. In the finals the open game is first, then the latest.
    Listing whereToGo() const;
    /// A row for each player's game or bye, with the same columns in every round. The first is left for the round's
    /// name, except in the finals.
    Listing gamesIn(int round) const;
    /// The cells that gamesIn() repeats most.
    static QStringList usualWords();

private:
    bool isInFinals() const { return !m_listings.views().finals().matches.empty() || m_division.hasImportedFinals(); }
    int latestRound() const { return m_division.publishedRounds() + (isInFinals() ? 1 : 0); }
    std::multimap<PlayerKey, GamePlace> latestGames() const;
    QString whyNoGame(const Player& player) const;
    QString standingInFinals(const Player& player) const;
    static QString verdictOn(const Game& game, Side side);

    const Listings& m_listings;
    const Division& m_division;
};

} // namespace outflank
