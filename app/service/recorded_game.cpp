#include "app/service/recorded_game.h"

#include "app/service/text.h"

namespace outflank {

bool RecordedGame::isFinished() const {
    return replay(transcript.start, transcript.moves).map(&Position::isOver).value_or(false);
}

std::optional<Discs> RecordedGame::discs() const {
    if (const auto end = replay(transcript.start, transcript.moves); end && end->isOver()) {
        return withEmptySquares(end->count());
    }
    return result ? result->discs : std::nullopt;
}

std::vector<RecordedGame> recordedGames(const Event& event, const std::function<QString(PlayerKey)>& nameOf) {
    std::vector<RecordedGame> games;
    for (const GamePlace place : event.places()) {
        const Pairing& game = event.game(place);
        if (!game.transcript.moves.empty()) {
            games.push_back({.names = {nameOf(game.players.black), nameOf(game.players.white)},
                             .event = toText(event.settings.name),
                             .date = toText(event.settings.date),
                             .round = event.playingOrder(place),
                             .transcript = game.transcript,
                             .result = game.result});
        }
    }
    return games;
}

} // namespace outflank
