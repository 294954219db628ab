#include "app/desk/correction.h"

#include "app/service/result_commands.h"
#include "app/service/text.h"
#include "app/service/wording.h"
#include "core/finals/finals.h"

namespace outflank {

Correction::Correction(Workspace& workspace)
    : m_workspace(workspace), m_rows({"name", "from", "to"}, [this](int row) { return m_moves[row]; }) {
    // A table's result may arrive while the sheet is open, and must not be written over unseen.
    connect(&workspace, &Workspace::changed, this, [this] {
        const Event& event = m_workspace.current();
        if (const auto place = event.findGame(m_game.id); place && event.game(*place).result != m_game.result) {
            m_game = event.game(*place);
            refresh();
        }
    });
}

void Correction::show(const Pairing& game, const QString& typed) {
    const auto place = m_workspace.current().findGame(game.id);
    m_game = game;
    m_title = place ? ResultCommands::placeName(m_workspace.current(), *place) : QString();
    m_reversed = false;
    setScore(typed);
}

void Correction::setScore(const QString& typed) {
    m_score = typed;
    refresh();
}

void Correction::setReversed(bool reversed) {
    m_reversed = reversed;
    refresh();
}

Outcome Correction::correct(Event& event, const QString& reason) const {
    if (m_score.trimmed().isEmpty()) {
        return ResultCommands::correct(event, m_game.id, m_game.result, m_reversed, reason);
    }
    const auto result = ResultCommands::readScore(event, m_game, m_score);
    return result ? ResultCommands::correct(event, m_game.id, *result, m_reversed, reason)
                  : refuse(Wording::scoreError(result.error(), m_score));
}

void Correction::refresh() {
    const Event& before = m_workspace.current();
    const auto place = before.findGame(m_game.id);
    const auto after = m_workspace.preview([&](Event& event) { return correct(event, tr("Preview")); });
    m_recorded = place ? Wording::game(m_workspace.names()(m_game), m_game.result) : QString();
    m_complaint = after ? QString() : after.error();
    m_outcome.clear();
    m_moves.clear();
    if (place && after && *after != before) {
        const PlayerNames& names = m_workspace.names();
        const Pairing& game = after->game(after->findGame(m_game.id).value_or(*place));
        m_outcome = phrase(tr("%1 had Black. %2."), names(game.players.black),
                           game.result ? Wording::outcome(*game.result, names(game)) : tr("No result yet"));
        const std::vector<PlayerKey> was = finalsOf(before).ranking;
        for (int rank = 0; const PlayerKey key : finalsOf(*after).ranking) {
            const auto from = static_cast<int>(std::ranges::find(was, key) - was.begin()) + 1;
            if (from != ++rank) {
                m_moves.append({{"name", names(key)}, {"from", from}, {"to", rank}});
            }
        }
    }
    m_rows.refresh(m_moves.size());
    emit changed();
}

bool Correction::apply(const QString& reason) {
    const QString why = reason.simplified().isEmpty() ? tr("Corrected at the desk") : reason.simplified();
    if (m_outcome.isEmpty()) {
        return false;
    }
    if (m_workspace.run([&](Event& event) { return correct(event, why); })) {
        m_game = {};
        return true;
    }
    m_complaint = m_workspace.message();
    emit changed();
    return false;
}

} // namespace outflank
