#include "app/exchange/event_import.h"

#include "app/host/ids.h"
#include "app/text/text.h"
#include "core/event/player_round.h"

#include <QFileInfo>

namespace outflank {

ImportedEvent EventImport::completed(ImportedEvent imported, const QString& fileName) {
    Settings& settings = imported.division.settings;
    settings.seed = settings.seed == 0 ? newSeed() : settings.seed;
    if (settings.name.empty()) {
        settings.name = QFileInfo(fileName).completeBaseName().toStdString();
    }
    return imported;
}

Expected<void> EventImport::keepFirstRounds(Division& division, int rounds) {
    if (rounds < 0 || rounds > division.publishedRounds()) {
        return refuse(formatText(tr("Cannot keep %1 rounds: the file has %2."), rounds, division.publishedRounds()));
    }
    division.finals.clear();
    if (rounds == division.publishedRounds()) {
        return {};
    }
    const auto entries = playerRounds(division, division.publishedRounds());
    const auto tookPart = [](const PlayerRound& round) { return round.kind != Participation::Missed; };
    std::vector<Player> entered;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const std::span history(entries[index]);
        if (std::ranges::none_of(history.first(rounds + 1), tookPart)) {
            continue;
        }
        Attendance& attendance = entered.emplace_back(division.players[index]).attendance;
        if (!attendance.hasWithdrawnBy(rounds + 1)) {
            attendance.withdrawnFrom.reset();
            if (!tookPart(history[rounds])) {
                attendance.skippedRounds.insert(rounds + 1);
            }
        }
    }
    division.players = std::move(entered);
    division.rounds.resize(rounds);
    return {};
}

} // namespace outflank
