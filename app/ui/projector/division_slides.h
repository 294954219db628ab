#pragma once

#include "app/ui/projector/slide.h"
#include "app/views/division_views.h"

namespace outflank {

/// What the projector can show of one division. Each list is empty where there is nothing to show.
class DivisionSlides {
    Q_DECLARE_TR_FUNCTIONS(DivisionSlides)

public:
    explicit DivisionSlides(const DivisionViews& views) : m_views(views), m_division(views.division()) {}

    /// Of the latest round of the main stage, until the finals have a game.
    std::vector<Slide> pairings() const;
    std::vector<Slide> ranking() const;
    /// The teams first, where they play matches.
    std::vector<Slide> standings() const;
    /// Of the finals: those in play first, and then from the final back.
    std::vector<Slide> matches() const;
    std::vector<Slide> brackets() const;
    /// The champion's, then those of the titles, the categories and the teams. None until the champion is known, and
    /// only that one until every match is over.
    std::vector<Slide> podiums() const;

private:
    /// Shares the lines of `whole` out evenly, among slides that have at most `mostLines`.
    static std::vector<Slide> paged(Slide whole, std::size_t mostLines = 10);
    std::vector<Slide> teams(int round) const;

    SlideLine lineOf(const Match& match) const;
    SlideLine lineOf(const Game& game, const QString& caption) const;
    /// `first` is the top match of the slide's first column.
    QString titleOf(BracketSection section, MatchKey first) const;
    MatchCard cardOf(const BracketLayout::Card& card) const;

    Slide podiumOf(const QString& title, const QString& honour, std::span<const PlayerKey> order,
                   const std::set<PlayerKey>& byLot) const;
    void addCategories(std::vector<Slide>& slides, const std::vector<PlayerKey>& ranking) const;
    Slide teamsPodium() const;

    const DivisionViews& m_views;
    const Division& m_division;
};

} // namespace outflank
