#pragma once

#include "core/game/table/game_words.h"
#include "core/game/table/hidden_disc_text.h"
#include "core/game/table/proposals.h"
#include "core/game/table/ruling_text.h"
#include "core/game/table/timed_game.h"

#include <functional>

namespace outflank {

/// What the director tells every table at once.
enum class Order : std::uint8_t { Start, Pause, Resume };
constexpr auto enumNames(Order /*tag*/) {
    return nameList("start", "pause", "resume");
}

/// A game as every table plays and words it. A touch that returns text gives what to say about it, or nothing.
class TableGame : public TimedGame {
    DECLARE_PLAIN_TR(TableGame)

    /// What the two colours are called just now.
    using ColourNames = std::function<PerSide<std::string>()>;

    explicit TableGame(const TimeSource& time, ColourNames colours = GameWords::sides)
        : TimedGame(time), m_colours(std::move(colours)) {}

    std::string start();
    std::string press(Side side);
    std::string play(Square square);
    std::string resume();
    /// `option` is a place among the answers on offer.
    void answerHiddenDisc(std::size_t option);
    void takeBackHiddenDisc() { submit({.action = Action::HiddenDisc, .step = DiscStep::Back}); }
    /// True if it was the last confirmation that the result needed.
    bool confirm(Side side);
    /// A clock starts only if its log has as many events as the desk has seen, so a late or repeated order does
    /// nothing. True if the order changed the game.
    bool obey(Order order, std::size_t eventsSeen);

    void propose(const RulingEntries& entries) { m_proposal = Proposals(game(), names().sides()).of(entries); }
    const Proposal& proposal() const { return m_proposal; }
    /// Once only. False if it is not possible.
    bool recordProposal();

    HiddenDiscText names() const { return {game(), stored().names, m_colours()}; }
    RulingText words() const { return RulingText(names().sides()); }
    /// Who has won; empty before the end.
    std::string headline() const;
    /// The players have to say who holds it.
    bool needsDrawRight() const { return game().setup().rules.drawRight && !game().setup().coloursAtTable; }

private:
    /// A double tap must not become an illegal move by the opponent.
    bool isSecondTap(Square square);
    std::string passIfForced();

    ColourNames m_colours;
    Proposal m_proposal;
};

} // namespace outflank
