#include "app/service/finals_commands.h"

#include "app/service/text.h"
#include "app/service/wording.h"

namespace outflank {
namespace {

std::vector<const Pairing*> gamesOf(const Event& event) {
    std::vector<const Pairing*> games;
    for (const Round& round : event.finals) {
        for (const Pairing& game : round.games) {
            games.push_back(&game);
        }
    }
    return games;
}

void addGame(Event& event, const Match& match, int number, PlayerKey black, std::optional<PlayerKey> drawWinner) {
    Pairing game{.id = newGameId(), .players = {black, match.opponentOf(black)}, .match = MatchGame{match.key, number}};
    game.drawWinner = drawWinner ? game.sideOf(*drawWinner) : std::nullopt;
    addFinalsGame(event, game);
}

} // namespace

Outcome FinalsCommands::setUpGame(Event& event, MatchKey key, PlayerKey black, std::optional<PlayerKey> drawWinner) {
    const Finals finals = finalsOf(event);
    const Match* match = finals.find(key);
    const auto next = match != nullptr ? match->next : std::nullopt;
    if (!next) {
        return refuse(phrase(tr("%1 has no game to set up now."), Wording::match(key)));
    }
    const auto plays = [&](PlayerKey player) {
        return player == match->sides[0].player || player == match->sides[1].player;
    };
    if (!plays(black) || !plays(drawWinner.value_or(black))) {
        return refuse(phrase(tr("That player is not in this match: %1."), Wording::match(key)));
    }
    if (drawWinner.has_value() == match->bestOfThree) {
        return refuse(match->bestOfThree ? tr("In a best of three, nobody holds the win on a draw.")
                                         : tr("A single game needs a player who wins on a draw."));
    }
    addGame(event, *match, next->number, black, drawWinner);
    const PlayerNames names(event);
    QString choices = phrase(tr("%1 has Black"), names(black));
    if (drawWinner) {
        choices = phrase(tr("%1, and %2 wins a draw"), choices, names(*drawWinner));
    }
    return Change{"finals-game", phrase(tr("%1: %2"), Wording::matchGame({key, next->number}), choices)};
}

Outcome FinalsCommands::takeBack(Event& event, std::optional<GameId> id) {
    const PlayerNames names(event);
    std::set<GameId> games;
    QStringList old;
    for (const Pairing* game : gamesOf(event)) {
        if (game->id == id.value_or(game->id)) {
            games.insert(game->id);
            old.append(Wording::game(names(*game), game->result));
        }
    }
    removeFinalsGames(event, games);
    return Change{"take-back", id ? tr("Took back a game of the finals") : tr("Took back the finals"),
                  old.join(QStringLiteral("; "))};
}

Outcome FinalsCommands::withdraw(Event& event, PlayerKey key) {
    const QString name = PlayerNames(event)(key);
    FinalsPresence& presence = event.player(key).attendance.finals;
    if (presence != FinalsPresence::Present) {
        return refuse(phrase(tr("%1 has already withdrawn."), name));
    }
    presence = event.finals.empty() ? FinalsPresence::Declined : FinalsPresence::Retired;
    for (Round& round : event.finals) {
        for (Pairing& game : round.games) {
            if (const auto side = game.sideOf(key); side && !game.result) {
                game.result = event.settings.stage(game.stage()).rules.lossBy(*side, Reason::NoShow);
            }
        }
    }
    return Change{"withdraw",
                  phrase(event.finals.empty() ? tr("%1 does not play the finals; those below move up")
                                              : tr("%1 retires from the finals; their opponents go through"),
                         name)};
}

Expected<void> FinalsCommands::keepCurrent(Event& event, Change& change) {
    if (event.finals.empty() || event.hasImportedFinals()) {
        return {};
    }
    const Finals finals = finalsOf(event);
    std::set<GameId> stray;
    for (const Pairing* game : gamesOf(event)) {
        const MatchGame place = game->match.value_or(MatchGame{});
        const Match* match = finals.find(place.key);
        const bool follows = match != nullptr && std::ranges::count(match->games, game->id) > 0 &&
                             match->bestOfThree != game->drawWinner.has_value();
        if (!follows && game->result) {
            return refuse(phrase(tr("That would undo a game that has been played: %1. Take it back first."),
                                 Wording::matchGame(place)));
        }
        if (!follows) {
            stray.insert(game->id);
            change.summary = phrase(tr("%1. Taken back: %2"), change.summary, Wording::matchGame(place));
        }
    }
    removeFinalsGames(event, stray);
    for (const Match& match : finals.matches) {
        if (match.next && match.next->kind == NextGame::Kind::Reversed) {
            addGame(event, match, match.next->number, match.next->player, std::nullopt);
        }
    }
    return {};
}

QString FinalsCommands::question(const Match& match, const PlayerNames& names) {
    if (!match.next) {
        return {};
    }
    const auto& [kind, player, number] = *match.next;
    if (kind == NextGame::Kind::ColourOrDraw) {
        return phrase(tr("%1, the higher seed, takes either a colour or the win on a draw."), names(player));
    }
    const bool leads = number > 1 && match.discs[0] != match.discs[1];
    return phrase(leads ? tr("%1, ahead on discs, picks the colour for game %2.")
                        : tr("%1, the higher seed, picks the colour for game %2."),
                  names(player), number);
}

} // namespace outflank
