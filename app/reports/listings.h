#pragma once

#include "app/reports/listing.h"
#include "app/views/division_views.h"
#include "app/views/game_text.h"

namespace outflank {

/// An event's tables for people to read, in the language in use. They are public, so none shows a year of birth.
/// A `round` is a published one, or any higher number for the finals.
class Listings {
    Q_DECLARE_TR_FUNCTIONS(Listings)

public:
    explicit Listings(std::shared_ptr<const DivisionViews> views)
        : m_views(std::move(views)), m_division(m_views->division()) {}
    /// For a division that is not the host's own, such as a copy on another thread.
    explicit Listings(const Division& division) : Listings(std::make_shared<const DivisionViews>(division)) {}

    const DivisionViews& views() const { return *m_views; }
    const Division& division() const { return m_division; }
    const PlayerNames& names() const { return m_views->names(); }
    /// As a list of pairings has them.
    QString player(PlayerKey key) const { return GameText::player(m_division, key, names()); }
    QString placeName(GamePlace place) const;
    /// The finals, once they have a game, count as one.
    int lastRound() const { return m_division.publishedRounds() + (m_division.finals.empty() ? 0 : 1); }
    bool isOver() const { return lastRound() > 0 && m_views->finals().isDecided; }
    QString roundName(int round) const;
    std::vector<GamePlace> gamesOf(int round) const;
    std::vector<PlayerKey> byesOf(int round) const;

    /// "● Black"; empty where the colours are not known.
    static QString colourOf(const Game& game, Side side);
    /// The game's id, if it is over and has its moves.
    static std::optional<GameId> movesOf(const Game& game);

    Listing players() const;
    Listing pairings(int round) const;
    Listing pairingsByName(int round) const;
    Listing standings(int round) const;
    Listing teams(int round) const;
    /// Cut into parts of at most `mostRounds` rounds.
    std::vector<Listing> crosstable(int round, int mostRounds) const;
    /// The same with no rounds yet.
    Listing crosstableHead(int round) const;
    /// Below the opponent, in a cell of the crosstable.
    QString colourAndDiscs(const PlayerRound& round) const;
    Listing ranking() const;
    /// The final ranking, where there is one, then the main stage's table and the teams.
    std::vector<Listing> allStandings() const;
    Listing prizes() const;

private:
    int mainRound(int round) const { return std::min(round, m_division.publishedRounds()); }
    QString remarkOn(const Game& game) const;

    std::shared_ptr<const DivisionViews> m_views;
    const Division& m_division;
};

} // namespace outflank
