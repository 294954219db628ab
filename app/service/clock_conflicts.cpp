#include "app/service/clock_conflicts.h"

#include "app/service/result_commands.h"
#include "app/service/text.h"

#include <unordered_set>

namespace outflank {

bool ClockConflicts::exists(const Pairing& pairing, const Game& onTheClock) {
    const auto& confirmed = onTheClock.result();
    return pairing.result && pairing.source != ResultSource::Director && confirmed && onTheClock.isConfirmed() &&
           !confirmed->scoresLike(*pairing.result);
}

bool ClockConflicts::exists(const Pairing& pairing, GameArchive& logs) {
    const StoredGame* stored = mayExist(pairing) ? logs.find(pairing.id).value_or(nullptr) : nullptr;
    return stored != nullptr && exists(pairing, fold(stored->log).game);
}

bool ClockConflicts::mayExist(const Pairing& pairing) {
    return pairing.result && (pairing.source == ResultSource::Desk || pairing.source == ResultSource::Import);
}

std::optional<GamePlace> ClockConflicts::first(const Event& event, GameArchive& logs) {
    const std::unordered_set logged(logs.ids().begin(), logs.ids().end());
    for (const GamePlace place : logged.empty() ? std::vector<GamePlace>() : event.places()) {
        if (const Pairing& pairing = event.game(place); logged.contains(pairing.id) && exists(pairing, logs)) {
            return place;
        }
    }
    return std::nullopt;
}

QString ClockConflicts::describe(const Event& event, GamePlace place) {
    return phrase(tr("%1: clock and desk disagree"), ResultCommands::placeName(event, place));
}

} // namespace outflank
