#include "app/host/commands/finals_commands.h"

#include "app/host/result_text.h"
#include "app/text/format_advice.h"
#include "app/text/wording.h"
#include "app/views/game_text.h"
#include "core/formats/stage_format.h"

namespace outflank {
namespace {

std::vector<const Game*> gamesOf(const Division& division) {
    std::vector<const Game*> games;
    for (const Round& round : division.finals) {
        for (const Game& game : round.games) {
            games.push_back(&game);
        }
    }
    return games;
}

bool ranksAlike(const Division& one, const Division& other) {
    const auto method = [](const Settings& each) {
        return std::tie(each.tieBreaks, each.brightwell, each.byeDiscs, each.byeHalfPoints, each.firstByeMargin,
                        each.byeMargin, each.seeding);
    };
    return one.rounds == other.rounds && method(one.settings) == method(other.settings);
}

/// All that decides who is in the brackets of that set, apart from the results.
auto entriesFor(unsigned brackets, const Division& division) {
    std::vector<std::tuple<PlayerKey, std::optional<int>, std::optional<Grade>, unsigned>> entries;
    for (const auto& [key, person, attendance] : division.players) {
        unsigned entered = 0;
        for (const Bracket bracket : {Bracket::Open, Bracket::Women, Bracket::Youth}) {
            const bool isEligible = bracket == Bracket::Open || division.settings.competesIn(bracket, person);
            entered |= isEligible && attendance.isSeededIn(bracket) ? bitOf(bracket) : 0;
        }
        if (division.format().hasRounds() || attendance.isExpectedIn(1)) {
            entries.emplace_back(key, person.rating, person.grade, entered & brackets);
        }
    }
    return entries;
}

auto sidesIn(unsigned brackets, const Finals& finals) {
    std::vector<std::array<Entrant, 2>> sides;
    for (const Match& match : finals.matches) {
        if ((bitOf(match.key.bracket) & brackets) != 0) {
            sides.push_back(match.sides);
        }
    }
    return sides;
}

bool movesTheSeeding(const Division& division, const Finals& finals, const Division& before) {
    const unsigned begun = begunBrackets(division);
    const auto moves = [&](unsigned brackets) {
        return sidesIn(brackets, finals) != sidesIn(brackets, finalsOf(before));
    };
    if (!ranksAlike(division, before)) {
        return moves(~0U);
    }
    return entriesFor(begun, division) != entriesFor(begun, before) && moves(begun);
}

/// An unplayed game whose colours followed from an earlier one, which has just been corrected.
bool hasStaleColours(const Division& division, const Division& before, const Match& match, const Game& game) {
    if (game.result || game.id != match.games.back() || game.hasColoursAtTable() || match.games.size() == 1) {
        return false;
    }
    if (match.games.size() % 2 == 1) {
        const Finals former = finalsOf(before);
        const Match* was = former.find(match.key);
        return was != nullptr && (was->discs[1] > was->discs[0]) != (match.discs[1] > match.discs[0]) &&
               was->games.size() == match.games.size() && !before.gamesWith(was->games).back()->result;
    }
    const GameId previous = match.games[match.games.size() - 2];
    const auto was = before.gamesWith({previous});
    const PerSide<PlayerKey> now = division.gamesWith({previous}).front()->players;
    return (was.empty() || was.front()->players != now) && now == game.players;
}

/// Whether a stored game still has its place in the match.
bool stillFollows(const Division& division, const Division& before, const Match& match, const Game& game) {
    return std::ranges::count(match.games, game.id) > 0 && match.length == before.settings.finals.lengthOf(match.key) &&
           !hasStaleColours(division, before, match, game);
}

/// The higher seed is named first.
void addGameWithoutColours(Division& division, const Match& match, int number) {
    Game game{.id = newGameId(),
              .players = {match.sides[0].player, match.sides[1].player},
              .match = MatchGame{match.key, number}};
    game.chooseColoursAtTable();
    addFinalsGame(division, game);
}

/// The length of a round's matches is settled once one of them has a result.
Checked<void> checkLengths(const Division& division, const Division& before) {
    for (const Game* game : gamesOf(division)) {
        const MatchKey key = game->match.value_or(MatchGame{}).key;
        if (game->result && division.settings.finals.lengthOf(key) != before.settings.finals.lengthOf(key)) {
            return refuse(refused::matchLengthFixed, Wording::match(key));
        }
    }
    return {};
}

void addGame(Division& division, const Match& match, int number, PlayerKey black, std::optional<PlayerKey> drawWinner) {
    Game game{.id = newGameId(), .players = {black, match.opponentOf(black)}, .match = MatchGame{match.key, number}};
    game.drawWinner = drawWinner ? game.sideOf(*drawWinner) : std::nullopt;
    addFinalsGame(division, game);
}

/// Stores the play-off that the player won by walkover as a no-show, if later games rest on the seeds that it gave.
/// With both of its players gone, nothing else would say who went through.
void keepPlayOffWalkover(Division& division, PlayerKey key) {
    const bool hasLaterGames = std::ranges::any_of(gamesOf(division), [](const Game* game) {
        return game->match && game->match->key.bracket == Bracket::Open && game->match->key.kind != MatchKind::PlayOff;
    });
    for (const Match& match : hasLaterGames ? finalsOf(division).matches : std::vector<Match>()) {
        if (match.key.kind == MatchKind::PlayOff && match.games.empty() && match.winner().isKnown() &&
            match.winner().player == key) {
            addFinalsGame(division,
                          {.id = newGameId(),
                           .players = {key, match.opponentOf(key)},
                           .result = division.settings.stage(Stage::Main).rules.lossBy(Side::White, Reason::NoShow),
                           .match = MatchGame{match.key},
                           .drawWinner = Side::Black});
        }
    }
}

} // namespace

Outcome FinalsCommands::setUpGame(Division& division, MatchKey key, PlayerKey black,
                                  std::optional<PlayerKey> drawWinner) {
    const Finals finals = finalsOf(division);
    const Match* match = finals.find(key);
    const auto next = match != nullptr ? match->next : std::nullopt;
    if (!next) {
        return refuse(refused::noGameToSetUp, Wording::match(key));
    }
    const auto plays = [&](PlayerKey player) {
        return player == match->sides[0].player || player == match->sides[1].player;
    };
    if (!plays(black) || !plays(drawWinner.value_or(black))) {
        return refuse(refused::notInMatch, Wording::match(key));
    }
    if (drawWinner.has_value() != match->isOneGame()) {
        return drawWinner ? refuse(refused::drawWinnerInLongMatch) : refuse(refused::drawWinnerMissing);
    }
    addGame(division, *match, next->number, black, drawWinner);
    const PlayerNames names(division);
    QString choices = formatText(tr("%1 has Black"), names(black));
    if (drawWinner) {
        choices = formatText(tr("%1, and %2 wins a draw"), choices, names(*drawWinner));
    }
    return Change{"finals-game", formatText(tr("%1: %2"), Wording::matchGame({key, next->number}), choices)};
}

Outcome FinalsCommands::seatWaitingMatches(Division& division) {
    std::vector<Match> matches = finalsOf(division).matches;
    // The higher the places at stake, the lower the table.
    std::ranges::stable_sort(
        matches, {}, [](const Match& each) { return std::pair(each.key.bracket, -static_cast<int>(each.key.kind)); });
    int seated = 0;
    for (const Match& match : matches) {
        if (match.next) {
            addGameWithoutColours(division, match, match.next->number);
            ++seated;
        }
    }
    if (seated == 0) {
        const QString fault = FormatAdvice::fault(division);
        return fault.isEmpty() ? refuse(refused::noMatchWaits) : refuse(refused::formatDoesNotFit, fault);
    }
    return Change{"finals-game",
                  formatText(tr("Games given a table, where the players choose the colours: %1"), seated)};
}

Outcome FinalsCommands::takeBack(Division& division, std::optional<GameId> id) {
    const PlayerNames names(division);
    std::set<GameId> games;
    QStringList old;
    for (const Game* game : gamesOf(division)) {
        if (game->id == id.value_or(game->id)) {
            games.insert(game->id);
            old.append(GameText::game(*game, names));
        }
    }
    removeFinalsGames(division, games);
    const unsigned begun = begunBrackets(division);
    for (Player& player : division.players) {
        if (auto& left = player.attendance.leftFinals) {
            *left &= begun;
        }
    }
    return Change{"take-back", id ? tr("Took back a game of the finals") : tr("Took back the finals"),
                  old.join(FinalsCommands::tr("; "))};
}

Outcome FinalsCommands::withdraw(Division& division, PlayerKey key) {
    const QString name = PlayerNames(division)(key);
    auto& left = division.player(key).attendance.leftFinals;
    if (left) {
        return refuse(refused::withdrawnAlready, name);
    }
    keepPlayOffWalkover(division, key);
    left = begunBrackets(division);
    Change change{"withdraw", formatText(tr("%1 plays no more games of the finals"), name)};
    for (Round& round : division.finals) {
        for (Game& game : round.games) {
            if (const auto side = game.sideOf(key); side && !game.result) {
                game.result = division.settings.stage(game.stage()).rules.lossBy(*side, Reason::NoShow);
                change.newValue = ResultText(game, PlayerNames(division)(game)).brief(game.result);
                change.summary = formatText(tr("%1, and forfeits the open one: %2"), change.summary, change.newValue);
            }
        }
    }
    return change;
}

Checked<void> FinalsCommands::keepCurrent(Division& division, const Division& before, Change& change) {
    if (division.finals.empty() || division.hasImportedFinals()) {
        return {};
    }
    if (auto kept = checkLengths(division, before); !kept) {
        return kept;
    }
    Finals finals = finalsOf(division);
    if (movesTheSeeding(division, finals, before)) {
        return refuse(refused::seedingFrozen);
    }
    std::set<GameId> stray;
    for (const Game* game : gamesOf(division)) {
        const MatchGame place = game->match.value_or(MatchGame{});
        const Match* match = finals.find(place.key);
        const bool follows = match != nullptr && stillFollows(division, before, *match, *game);
        if (!follows && game->result) {
            return refuse(refused::undoesPlayedGame, Wording::matchGame(place));
        }
        if (!follows) {
            stray.insert(game->id);
            change.summary = formatText(tr("%1. Taken back: %2"), change.summary, Wording::matchGame(place));
        }
    }
    if (!stray.empty()) {
        removeFinalsGames(division, stray);
        finals = finalsOf(division);
    }
    for (const Match& match : finals.matches) {
        if (match.next && match.next->kind == NextGame::Kind::Reversed) {
            // Where nobody told the desk who had Black, it cannot say who has it now.
            division.gamesWith(match.games).back()->coloursKnown
                ? addGame(division, match, match.next->number, match.next->player, std::nullopt)
                : addGameWithoutColours(division, match, match.next->number);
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
        return formatText(tr("%1, the higher seed, takes either a colour or the win on a draw."), names(player));
    }
    const bool leads = number > 1 && match.discs[0] != match.discs[1];
    return formatText(leads ? tr("%1, ahead on discs, picks the colour for game %2.")
                            : tr("%1, the higher seed, picks the colour for game %2."),
                      names(player), number);
}

} // namespace outflank
