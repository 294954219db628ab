#include "app/ui/clock/hidden_disc_form.h"

namespace outflank {

void HiddenDiscForm::use(bool on) {
    if (m_live.game().phase() != Phase::Ready) {
        return;
    }
    StoredGame game = m_live.stored().nextAttempt();
    std::erase_if(game.log.events, [](const LogEvent& event) { return event.action == Action::HiddenDisc; });
    game.log.setup.coloursAtTable = on;
    game.log.setup.drawWinner.reset();
    m_live.load(std::move(game));
}

} // namespace outflank
