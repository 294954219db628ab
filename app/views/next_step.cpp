#include "app/views/next_step.h"

#include "app/host/inbox.h"
#include "app/text/text.h"
#include "core/formats/pair_round.h"

namespace outflank {

NextStep NextStep::of(const Event& event, const DivisionViews& views) {
    const Division& division = views.division();
    if (Inbox::conflictIn(event, division)) {
        return {Kind::Conflict, tr("A result is disputed")};
    }
    if (division.settings.locked) {
        return {Kind::Finished, tr("Finished and locked")};
    }
    if (isMainStageOver(division)) {
        const bool isDecided = !division.settings.finals.hasAny() || views.finals().isDecided;
        return {Kind::Ready, isDecided ? tr("Ready to finish") : tr("Finals")};
    }
    if (const auto round = firstOpenRound(division)) {
        const Round& open = division.round(*round);
        return {Kind::Waiting, formatText(tr("Round %1: %2 of %3 in"), *round,
                                          open.games.size() - open.openTables().size(), open.games.size())};
    }
    if (obstacleToPairing(division)) {
        return {Kind::Waiting, tr("Check players in")};
    }
    return {Kind::Ready,
            formatText(division.draft ? tr("Publish round %1") : tr("Pair round %1"), division.nextRound())};
}

} // namespace outflank
