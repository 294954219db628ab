#include "core/game/table/hidden_disc_text.h"

namespace outflank {

HiddenDiscText::HiddenDiscText(const GameState& game, const PerSide<std::string>& names, PerSide<std::string> colours)
    : m_game(game), m_names(names), m_colours(std::move(colours)) {
    for (int number = 1; const Side side : bothSides) {
        if (m_names[side].empty()) {
            m_names[side] = game.setup().coloursAtTable ? filled(tr("Player %1"), number) : m_colours[side];
        }
        ++number;
    }
}

std::string HiddenDiscText::question() const {
    using enum HiddenDisc::Question;
    if (!m_game.lacksColours() || m_game.phase() != Phase::Ready) {
        return {};
    }
    switch (m_game.hiddenDisc().question()) {
    case WhoHides:
        return tr("Who hides the disc?");
    case WhichFace:
        return filled(tr("%1, hide the disc"), name(answers().hider));
    case WhichGuess:
        return filled(tr("%1, which side is up?"), opponent(answers().hider));
    case WhoChooses:
        return answers().isReal ? tr("Who chose the colour?")
                                : filled(tr("%1, which do you take?"), name(answers().guessWinner));
    case WhichColour:
        return filled(tr("%1, which colour do you play?"), name(answers().chooser));
    case None:
        break;
    }
    return {};
}

std::string HiddenDiscText::explanation() const {
    const HiddenDisc::Answers& now = answers();
    const bool drawRight = m_game.setup().rules.drawRight;
    if (now.chooser && drawRight) {
        return filled(tr("%1 wins a draw."), opponent(now.chooser));
    }
    if (now.isReal) {
        return drawRight ? tr("The other player wins a draw.") : std::string();
    }
    if (now.guessWinner && now.face) {
        return filled(now.guessWinner == now.hider ? tr("%1 was up, so %2 guessed wrong.")
                                                   : tr("%1 was up, so %2 guessed right."),
                      m_colours[*now.face], opponent(now.hider));
    }
    if (now.face) {
        return filled(tr("%1 has hidden the disc."), name(now.hider));
    }
    return now.hider ? filled(tr("Choose the side that is up, while %1 looks away."), opponent(now.hider))
                     : tr("The higher grade hides it, or else the elder. The other guesses.");
}

std::vector<std::string> HiddenDiscText::options() const {
    if (question().empty()) {
        return {};
    }
    const std::array byStep{filled(tr("%1 hides it"), m_names.black),
                            filled(tr("%1 hides it"), m_names.white),
                            filled(tr("%1 side up"), m_colours.black),
                            filled(tr("%1 side up"), m_colours.white),
                            filled(tr("I guess %1"), m_colours.black),
                            filled(tr("I guess %1"), m_colours.white),
                            tr("We used a real disc"),
                            choice(Named::First),
                            choice(Named::Second),
                            filled(tr("I play %1"), m_colours.black),
                            filled(tr("I play %1"), m_colours.white)};
    std::vector<std::string> texts;
    for (const DiscStep step : m_game.hiddenDisc().options()) {
        texts.push_back(byStep[static_cast<std::size_t>(step)]);
    }
    return texts;
}

std::string HiddenDiscText::choice(Named chooser) const {
    if (answers().isReal) {
        return filled(tr("%1 chose"), name(chooser));
    }
    return answers().guessWinner == chooser ? tr("The choice of colour") : tr("The win at 32–32");
}

std::string HiddenDiscText::outcome() const {
    const auto chosen = m_game.colours();
    if (!chosen) {
        return {};
    }
    const auto drawWinner = m_game.drawWinner();
    return joined({filled(tr("%1 chose %2."), players()[chosen->chooser], m_colours[chosen->chooser]),
                   drawWinner ? filled(tr("%1 wins a draw."), players()[*drawWinner]) : std::string()},
                  " ");
}

std::string HiddenDiscText::logLine(DiscStep step, const PerSide<std::string>& colours) {
    const std::array lines{filled(tr("Player %1 is to hide the disc"), 1),
                           filled(tr("Player %1 is to hide the disc"), 2),
                           tr("The disc is hidden"),
                           tr("The disc is hidden"),
                           filled(tr("The guess is %1"), colours.black),
                           filled(tr("The guess is %1"), colours.white),
                           tr("A real disc was used"),
                           filled(tr("Player %1 has the choice of colour"), 1),
                           filled(tr("Player %1 has the choice of colour"), 2),
                           filled(tr("The choice is %1"), colours.black),
                           filled(tr("The choice is %1"), colours.white),
                           tr("A step of the hidden disc is taken back")};
    return lines[static_cast<std::size_t>(step)];
}

} // namespace outflank
