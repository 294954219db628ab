#pragma once

#include "core/game/referee/game.h"
#include "core/game/table/plain_words.h"

namespace outflank {

/// What a table says about the hidden disc, and what it calls the two players before and after it.
class HiddenDiscText {
    DECLARE_PLAIN_TR(HiddenDiscText)

    /// `names` are in the pairing's order, and may be empty. `colours` is what the two colours are called.
    HiddenDiscText(const GameState& game, const PerSide<std::string>& names, PerSide<std::string> colours);

    /// By colour. The colour, or else a number, stands in for a player with no name.
    PerSide<std::string> players() const { return m_game.byColour(m_names); }
    /// The colours, or the players while they have none.
    PerSide<std::string> sides() const { return m_game.lacksColours() ? m_names : m_colours; }

    /// Empty unless the table waits for an answer.
    std::string question() const;
    /// What has just happened, or the rule.
    std::string explanation() const;
    /// For HiddenDisc::options(). No two questions share one, so a table's guard against double taps sees each as new.
    std::vector<std::string> options() const;
    /// "Ann chose Black. Bo wins a draw."; empty before that.
    std::string outcome() const;
    /// It never gives the hidden side away.
    static std::string logLine(DiscStep step, const PerSide<std::string>& colours);

private:
    const HiddenDisc::Answers& answers() const { return m_game.hiddenDisc().answers(); }
    const std::string& name(std::optional<Named> player) const {
        return player == Named::Second ? m_names.white : m_names.black;
    }
    const std::string& opponent(std::optional<Named> player) const {
        return player == Named::Second ? m_names.black : m_names.white;
    }
    std::string choice(Named chooser) const;

    const GameState& m_game;
    PerSide<std::string> m_names;
    PerSide<std::string> m_colours;
};

} // namespace outflank
