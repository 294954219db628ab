#pragma once

#include "app/service/event_session.h"
#include "app/service/result_commands.h"
#include "app/service/round_commands.h"
#include "core/random.h"

namespace outflank::testing {

/// A director's next step: to pair, publish, record, correct or take a round back. It follows from the event and its
/// revision alone, so another process can tell what it must have been.
inline Outcome takeScriptedStep(EventSession& session) {
    const Event& event = session.current();
    Random random(event.settings.seed, session.file().revision());
    const int round = event.publishedRounds();
    const int luck = random.below(100);
    if (event.draft) {
        return session.run(RoundCommands::publish, round + 1);
    }
    if (round > 1 && luck < 4) {
        return session.run(RoundCommands::takeBack, round);
    }
    const std::vector<int> open = round == 0 ? std::vector<int>() : event.round(round).openTables();
    if (round > 1 && (luck < 25 || (open.empty() && !event.hasRoundsToPair()))) {
        const Pairing& game = event.round(1 + random.below(round - 1)).games.front();
        const int discs = (game.result->discs->black + 1 + random.below(squareCount)) % (squareCount + 1);
        return session.run(ResultCommands::record, GameId{game.id}, resultOfCount({discs, squareCount - discs}),
                           "Misread");
    }
    return open.empty()
               ? session.run(RoundCommands::draft, round + 1)
               : session.run(ResultCommands::recordAt, round, open.front(), QString::number(random.below(65)), "");
}

/// Ids are random, and all else is not.
inline Event withoutIds(Event event) {
    const auto clear = [](Round& round) {
        for (Pairing& game : round.games) {
            game.id = GameId::Unassigned;
        }
    };
    std::ranges::for_each(event.rounds, clear);
    std::ranges::for_each(event.finals, clear);
    if (event.draft) {
        clear(*event.draft);
    }
    return event;
}

} // namespace outflank::testing
