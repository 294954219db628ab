#pragma once

#include "app/reports/html.h"
#include "app/reports/listings.h"
#include "app/web/live/live_board.h"
#include "core/game/link/hall_messages.h"

#include <span>
#include <variant>

namespace outflank {

/// What a division's views are made of, in the language in use. The hall sends it as markup, and the site as data.
class ViewParts {
    Q_DECLARE_TR_FUNCTIONS(ViewParts)

public:
    using Part = std::variant<Listing, Html>;

    explicit ViewParts(const Listings& listings) : m_listings(listings), m_division(listings.division()) {}

    /// Not for the results, the boards or a player.
    std::vector<Part> of(LiveView view) const;
    /// What stands in place of the results while there are no games.
    static Html noResults();
    static Html boards(std::span<const LiveBoard> boards, int delay);

private:
    static Html note(const QString& text) { return Html::element("p", text, "class=\"empty\""); }
    std::vector<Part> finals() const;

    const Listings& m_listings;
    const Division& m_division;
};

} // namespace outflank
