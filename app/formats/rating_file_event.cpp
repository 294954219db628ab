#include "app/formats/rating_file.h"
#include "app/service/text.h"
#include "app/service/wording.h"
#include "core/event/player_round.h"

#include <bitset>
#include <map>

// A rating file lists games. Its rounds, byes and withdrawals have to be worked out from them.
namespace outflank {
namespace {

using KeysByNumber = std::map<int, PlayerKey>;

class Schedule {
public:
    Schedule(std::vector<Round>& rounds, const KeysByNumber& keys) : m_rounds(rounds), m_keys(keys) {}

    /// False if one of the two already plays in that round.
    bool place(const RatingFile::Game& game, std::size_t index) {
        auto& black = m_busy[game.numbers.black];
        auto& white = m_busy[game.numbers.white];
        if (black[index] || white[index]) {
            return false;
        }
        black[index] = white[index] = true;
        m_rounds.resize(std::max(m_rounds.size(), index + 1));
        std::vector<Pairing>& games = m_rounds[index].games;
        games.push_back({.table = static_cast<int>(games.size()) + 1,
                         .players = {m_keys.at(game.numbers.black), m_keys.at(game.numbers.white)},
                         .coloursKnown = game.coloursKnown,
                         .result = game.result,
                         .source = ResultSource::Import});
        return true;
    }

    /// The round, or nothing if the two have none free in common.
    std::optional<int> placeInFirstFree(const RatingFile::Game& game) {
        for (int index = 0; index < maxRounds; ++index) {
            if (place(game, index)) {
                return index + 1;
            }
        }
        return std::nullopt;
    }

private:
    std::vector<Round>& m_rounds;
    const KeysByNumber& m_keys;
    std::map<int, std::bitset<maxRounds>> m_busy;
};

KeysByNumber registerPlayers(const RatingFile::Contents& contents, const TextFile& file, ImportedEvent& imported) {
    KeysByNumber keys;
    const auto add = [&](const Person& person) {
        const bool isNew = !keys.contains(person.number);
        if (isNew) {
            keys[person.number] = imported.event.addPlayer(person, {.checkedIn = true});
        }
        return isNew;
    };
    for (const auto& listed : contents.players) {
        if (!add(listed.person)) {
            imported.warnings.append(file.at(
                listed.line, phrase(RatingFile::tr("Left out a second line for player %1."), listed.person.number)));
        }
    }
    for (const auto& game : contents.games) {
        add({.number = game.numbers.black});
        add({.number = game.numbers.white});
    }
    return keys;
}

Expected<void> placeGames(const RatingFile::Contents& contents, const KeysByNumber& keys, const TextFile& file,
                          ImportedEvent& imported) {
    const auto tooManyRounds = [&](const RatingFile::Game& game) {
        return refuse(file.at(game.line, phrase(RatingFile::tr("An event has at most %1 rounds."), maxRounds)));
    };
    Schedule main(imported.event.rounds, keys);
    Schedule finals(imported.event.finals, keys);
    // Marked games first, so that a stray one never takes the place of a game that is where it says.
    std::vector<const RatingFile::Game*> strays;
    for (const auto& game : contents.games) {
        if (game.isFinal ? !finals.placeInFirstFree(game) : game.round > maxRounds) {
            return tooManyRounds(game);
        }
        if (!game.isFinal && (game.round == 0 || !main.place(game, game.round - 1))) {
            strays.push_back(&game);
        }
    }
    for (const auto* game : strays) {
        const auto round = main.placeInFirstFree(*game);
        if (!round) {
            return tooManyRounds(*game);
        }
        if (game->round != 0) {
            imported.warnings.append(file.at(
                game->line, phrase(RatingFile::tr("Round %1 holds a player twice, so this game went into round %2."),
                                   game->round, *round)));
        }
    }
    if (std::ranges::any_of(strays, [](const auto* game) { return game->round == 0; })) {
        imported.warnings.append(file.about(
            RatingFile::tr("Games with no round mark went into the first round in which both players are free.")));
    }
    return {};
}

/// A bye shows only as a point that the games do not account for.
void inferByes(const RatingFile::Contents& contents, const KeysByNumber& keys, const TextFile& file,
               ImportedEvent& imported) {
    Event& event = imported.event;
    const auto entries = playerRounds(event, event.publishedRounds());
    std::set<PlayerKey> seen;
    for (const auto& [person, listed, line] : contents.players) {
        const PlayerKey key = keys.at(person.number);
        if (!seen.insert(key).second || !listed) {
            continue;
        }
        const auto& rounds = entries[event.indexOf(key)];
        int counted = halfPointsOf(rounds);
        for (std::size_t index = 0; index < rounds.size() && counted + 2 <= *listed; ++index) {
            if (rounds[index].kind == Participation::Missed) {
                event.rounds[index].byes.push_back(key);
                counted += 2;
            }
        }
        if (counted != *listed) {
            imported.warnings.append(file.at(
                line, phrase(RatingFile::tr("Player %1 is listed with %2 points, but the main stage’s games give %3."),
                             person.number, Wording::points(*listed), Wording::points(counted))));
        }
    }
}

WrittenGame asWritten(const RatingFile::Game& game) {
    return game.namesWhiteFirst ? WrittenGame{{game.numbers.white, game.numbers.black}, game.result.reversed()}
                                : WrittenGame{game.numbers, game.result};
}

void inferWithdrawals(Event& event) {
    const auto entries = playerRounds(event, event.publishedRounds());
    for (std::size_t index = 0; index < entries.size(); ++index) {
        int last = event.publishedRounds();
        while (last > 0 && entries[index][last - 1].kind == Participation::Missed) {
            --last;
        }
        if (last < event.publishedRounds()) {
            event.players[index].attendance.withdrawnFrom = last + 1;
        }
    }
}

} // namespace

Expected<ImportedEvent> RatingFile::toEvent(const TextFile& file) {
    return parse(file).and_then([&](const Contents& contents) -> Expected<ImportedEvent> {
        if (contents.games.empty()) {
            return refuse(file.about(tr("The rating file has no games.")));
        }
        ImportedEvent imported{.warnings = contents.warnings};
        const KeysByNumber keys = registerPlayers(contents, file, imported);
        if (keys.size() > maxPlayers) {
            return refuse(file.about(phrase(tr("An event holds at most %1 players."), maxPlayers)));
        }
        if (const auto placed = placeGames(contents, keys, file, imported); !placed) {
            return refuse(placed.error());
        }
        inferByes(contents, keys, file, imported);
        inferWithdrawals(imported.event);
        std::ranges::transform(contents.games, std::back_inserter(imported.written), asWritten);
        Settings& settings = imported.event.settings;
        settings.name = contents.name.toStdString();
        settings.date = contents.date;
        settings.country = contents.country.toStdString();
        settings.sender = contents.sender.toStdString();
        settings.rounds = imported.event.publishedRounds();
        return imported;
    });
}

} // namespace outflank
