#pragma once

#include "core/board/transcript.h"
#include "core/event/player.h"
#include "core/event/settings.h"

namespace outflank {

/// Given when a game is first stored and never reused, so a table's result cannot land on a changed pairing.
enum class GameId : std::int64_t { Unassigned, Largest = (std::int64_t{1} << 53) - 1 };

enum class ResultSource : std::uint8_t { Desk, Table, Import };
constexpr auto enumNames(ResultSource /*tag*/) {
    return nameList("desk", "table", "import");
}

struct Pairing {
    GameId id = GameId::Unassigned;
    int table = 0;
    PerSide<PlayerKey> players;
    bool coloursKnown = true; ///< if not, "black" is only the first-named player
    std::optional<GameResult> result;
    ResultSource source = ResultSource::Desk;
    Transcript transcript;

    std::optional<Side> sideOf(PlayerKey player) const;
    bool wasNoShow() const { return result && result->reason == Reason::NoShow; }
    bool operator==(const Pairing&) const = default;
};

/// Whoever has neither a game nor a bye missed the round.
struct Round {
    std::vector<Pairing> games;  ///< in order of table
    std::vector<PlayerKey> byes; ///< ascending; a Swiss round has at most one, others may have more
    std::optional<std::int64_t> penalty;

    const Pairing* gameOf(PlayerKey player) const;
    const Pairing* gameAt(int table) const;
    bool hasBye(PlayerKey player) const;
    std::vector<int> openTables() const;
    bool operator==(const Round&) const = default;
};

struct GamePlace {
    int round; ///< from 1
    std::size_t index;
};

struct Event {
    Settings settings;
    std::vector<Player> players; ///< ascending by key
    std::vector<Round> rounds;   ///< the main stage's published rounds
    std::optional<Round> draft;  ///< the next round, paired but not published
    std::vector<Round> finals;   ///< games after the main stage, which never count in its table

    int publishedRounds() const { return static_cast<int>(rounds.size()); }
    int nextRound() const { return publishedRounds() + 1; }
    int plannedRounds() const;
    int suggestedRounds() const;
    bool hasRoundsToPair() const { return !settings.rounds || publishedRounds() < *settings.rounds; }
    const Round& round(int number) const { return rounds[number - 1]; }

    /// `key` must be one of the event's.
    std::size_t indexOf(PlayerKey key) const;
    const Player& player(PlayerKey key) const { return players[indexOf(key)]; }
    Player& player(PlayerKey key) { return players[indexOf(key)]; }
    const Player* findPlayer(PlayerKey key) const;
    const Player* findByNumber(int number) const;
    PlayerKey addPlayer(Person person, Attendance attendance);
    int nextProvisionalNumber() const;

    std::vector<PlayerKey> expectedIn(int round) const;
    /// Those who are expected in the latest round but arrived after it was paired.
    std::vector<PlayerKey> latecomers() const;
    bool hasBeenPaired(PlayerKey key) const;
    /// The player's game in the latest round, if it has no result.
    const Pairing* openGameOf(PlayerKey key) const;

    /// Among the main stage's published rounds.
    std::optional<GamePlace> findGame(GameId id) const;
    const Pairing& game(GamePlace place) const { return round(place.round).games[place.index]; }
    Pairing& game(GamePlace place) { return rounds[place.round - 1].games[place.index]; }

    bool operator==(const Event&) const = default;
};

} // namespace outflank
