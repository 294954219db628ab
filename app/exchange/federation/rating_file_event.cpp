#include "app/exchange/federation/rating_file.h"
#include "app/host/commands/setting_fields.h"
#include "app/host/ids.h"
#include "app/text/text.h"
#include "app/text/wording.h"
#include "core/ranking/standings.h"

#include <bitset>

// A rating file lists games. Its rounds, byes and withdrawals have to be worked out from them.
namespace outflank {
namespace {

using KeysByNumber = std::map<int, PlayerKey>;

bool hasPlaceInEvent(const RatingFile::Game& game) {
    return game.kind == RatingFile::Game::Kind::Rated || game.kind == RatingFile::Game::Kind::Unrated;
}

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
        game.addTo(m_rounds[index], m_keys);
        return true;
    }

    /// The round, or nothing if the two have none free in common.
    std::optional<int> placeInFirstFree(const RatingFile::Game& game) {
        const auto busy = m_busy[game.numbers.black] | m_busy[game.numbers.white];
        for (int index = 0; index < maxRounds; ++index) {
            if (!busy[index] && place(game, index)) {
                return index + 1;
            }
        }
        return std::nullopt;
    }

    /// After all the earlier games of both, so that the order of play is kept.
    bool placeLast(const RatingFile::Game& game) {
        const auto busy = m_busy[game.numbers.black] | m_busy[game.numbers.white];
        std::size_t index = maxRounds;
        while (index > 0 && !busy[index - 1]) {
            --index;
        }
        return index < maxRounds && place(game, index);
    }

private:
    std::vector<Round>& m_rounds;
    const KeysByNumber& m_keys;
    std::map<int, std::bitset<maxRounds>> m_busy;
};

/// Some files put the final first and the semi-finals last.
std::vector<const RatingFile::Game*> finalsInOrderOfPlay(const RatingFile::Contents& contents) {
    std::vector<const RatingFile::Game*> games;
    for (const auto& game : contents.games) {
        if (game.isFinal && hasPlaceInEvent(game)) {
            games.push_back(&game);
        }
    }
    const auto last = std::ranges::find(games, MatchKind::Final, &RatingFile::Game::stage);
    if (std::ranges::find(last, games.end(), MatchKind::SemiFinal, &RatingFile::Game::stage) != games.end()) {
        std::ranges::stable_sort(games, {}, &RatingFile::Game::stage);
    }
    return games;
}

std::vector<WrittenGame> ratedGamesAsWritten(const RatingFile::Contents& contents) {
    std::vector<WrittenGame> written;
    for (const auto& game : contents.games) {
        if (game.kind == RatingFile::Game::Kind::Rated) {
            written.push_back(game.namesWhiteFirst && game.result
                                  ? WrittenGame{{game.numbers.white, game.numbers.black}, game.result->reversed()}
                                  : WrittenGame{game.numbers, game.result});
        }
    }
    return written;
}

class RatedEventBuilder {
public:
    RatedEventBuilder(const RatingFile::Contents& contents, const TextFile& file)
        : m_contents(contents),
          m_file(file),
          m_warnings(contents.warnings),
          m_division{.settings = contents.settings} {}

    Expected<ImportedEvent> build() {
        registerPlayers();
        if (m_keys.size() > maxPlayers) {
            return refuse(m_file.about(formatText(RatingFile::tr("An event holds at most %1 players."), maxPlayers)));
        }
        if (const auto placed = placeGames(); !placed) {
            return refuse(placed.error());
        }
        if (m_division.rounds.empty() && m_division.finals.empty()) {
            return refuse(m_file.about(RatingFile::tr("The rating file has no games.")));
        }
        Settings& settings = m_division.settings;
        if (!m_contents.ownLines.empty()) {
            applyOwnLines();
        } else if (RatingFile::inferTheUnsaid(m_contents, m_keys, m_division)) {
            m_warnings.append(m_file.about(
                formatText(RatingFile::tr("Only the leaders play after round %1, so their games are taken as finals."),
                           m_division.publishedRounds())));
        }
        for (Round& round : m_division.rounds) {
            std::ranges::sort(round.byes);
        }
        settings.rounds =
            std::max(m_division.publishedRounds(), m_division.finals.empty() ? settings.rounds.value_or(0) : 0);
        if (m_division.rounds.empty()) {
            settings.useSystem(System::Knockout);
            settings.rounds.reset();
        }
        checkTotals();
        return ImportedEvent{std::move(m_division), m_warnings, ratedGamesAsWritten(m_contents)};
    }

private:
    void warn(int line, const QString& pattern, const auto&... values) {
        m_warnings.append(m_file.at(line, formatText(pattern, values...)));
    }

    void registerPlayers() {
        const auto add = [&](const Person& person) {
            const bool isNew = !m_keys.contains(person.number);
            if (isNew) {
                m_keys[person.number] = m_division.addPlayer(person, {.checkedIn = true});
            }
            return isNew;
        };
        for (const auto& listed : m_contents.players) {
            if (!add(listed.person)) {
                warn(listed.line, RatingFile::tr("Left out a second line for player %1."), listed.person.number);
            }
        }
        for (const auto& game : m_contents.games) {
            if (hasPlaceInEvent(game) && m_keys.size() <= maxPlayers) {
                add({.number = game.numbers.black});
                add({.number = game.numbers.white});
            }
        }
    }

    Expected<void> placeGames() {
        const auto tooManyRounds = [&](const RatingFile::Game& game) {
            return refuse(
                m_file.at(game.line, formatText(RatingFile::tr("An event has at most %1 rounds."), maxRounds)));
        };
        Schedule mainStage(m_division.rounds, m_keys);
        Schedule finals(m_division.finals, m_keys);
        for (const auto* game : finalsInOrderOfPlay(m_contents)) {
            if (!finals.placeLast(*game)) {
                return tooManyRounds(*game);
            }
        }
        // Marked games first, so that a stray one never takes the place of a game that is where it says.
        std::vector<const RatingFile::Game*> strays;
        for (const auto& game : m_contents.games) {
            if (game.isFinal || !hasPlaceInEvent(game)) {
                continue;
            }
            if (game.round > maxRounds) {
                return tooManyRounds(game);
            }
            if (game.round == 0 || !mainStage.place(game, game.round - 1)) {
                strays.push_back(&game);
            }
        }
        for (const auto* game : strays) {
            const auto round = mainStage.placeInFirstFree(*game);
            if (!round) {
                return tooManyRounds(*game);
            }
            if (game->round != 0) {
                warn(game->line, RatingFile::tr("Round %1 holds a player twice, so this game went into round %2."),
                     game->round, *round);
            }
        }
        if (std::ranges::any_of(strays, [](const auto* game) { return game->round == 0; })) {
            m_warnings.append(m_file.about(
                RatingFile::tr("Games with no round mark went into the first round in which both players are free.")));
        }
        return {};
    }

    void checkTotals() {
        const auto entries = playerRounds(m_division, m_division.publishedRounds());
        std::set<PlayerKey> seen;
        for (const auto& listed : m_contents.players) {
            const PlayerKey key = m_keys.at(listed.person.number);
            if (const int counted = halfPointsOf(entries[m_division.indexOf(key)]);
                seen.insert(key).second && listed.halfPoints && counted != *listed.halfPoints) {
                warn(listed.line,
                     RatingFile::tr("Player %1 is listed with %2 points, but the main stage’s games give %3."),
                     listed.person.number, Wording::points(*listed.halfPoints), Wording::points(counted));
            }
        }
    }

    /// "bye NUMBER ROUND", "withdrawn NUMBER ROUND", "left NUMBER", or a setting. False for what cannot be.
    bool applyOwnLine(const RatingFile::OwnLine& own, std::vector<std::vector<PlayerRound>>& entries) {
        if (own.key != "bye" && own.key != "withdrawn" && own.key != "left") {
            static const std::vector<SettingField> fields = SettingFields::all();
            static const QStringList carried{"name",      "sender",     "rounds",           "tie-breaks", "brightwell",
                                             "bye-discs", "bye-points", "first-bye-margin", "bye-margin"};
            const auto field = std::ranges::find(fields, own.key, &SettingField::key);
            const QString value = QString::fromUtf8(QByteArray::fromPercentEncoding(own.values.join(u' ').toUtf8()));
            return carried.contains(own.key) && field->set(m_division.settings, value);
        }
        const auto key = m_keys.find(own.values.value(0).toInt());
        const int round = own.key == "left" ? 1 : own.values.value(1).toInt();
        if (key == m_keys.end() || round < 1 || round > maxRounds + 1) {
            return false;
        }
        Attendance& attendance = m_division.player(key->second).attendance;
        if (own.key == "left") {
            attendance.leftFinals = 0;
        } else if (own.key == "withdrawn") {
            attendance.withdrawnFrom = round;
        } else {
            std::vector<PlayerRound>& rounds = entries[m_division.indexOf(key->second)];
            if (round > std::ssize(rounds) || rounds[round - 1].kind != Participation::Missed) {
                return false;
            }
            rounds[round - 1].kind = Participation::Bye;
            m_division.rounds[round - 1].byes.push_back(key->second);
        }
        return true;
    }

    void applyOwnLines() {
        // In a round robin that many have left, a round may have nothing but byes.
        for (const auto& own : m_contents.ownLines) {
            const int round = own.key == "bye" ? std::min(own.values.value(1).toInt(), maxRounds) : 0;
            m_division.rounds.resize(std::max(m_division.publishedRounds(), round));
        }
        auto entries = playerRounds(m_division, m_division.publishedRounds());
        for (const auto& own : m_contents.ownLines) {
            if (!applyOwnLine(own, entries)) {
                warn(own.line, RatingFile::tr("Left out “%1”, which does not fit this event."),
                     QString(own.key + u' ' + own.values.join(u' ')).left(60));
            }
        }
    }

    const RatingFile::Contents& m_contents;
    const TextFile& m_file;
    QStringList m_warnings;
    Division m_division;
    KeysByNumber m_keys;
};

/// Lots fall to a player's place among the entries. So those whom only lots part are entered such that the lots fall
/// as the file lists them. Returns whether anyone moved.
bool enterByLots(RatingFile::Contents& contents, const Division& division) {
    const std::vector<RatingFile::ListedPlayer> listed = contents.players;
    const std::vector<Standing> table = standings(division);
    bool hasMoved = false;
    for (std::size_t place = 0; listed.size() == division.players.size() && place < table.size(); ++place) {
        const std::size_t entry = division.indexOf(table[place].player);
        if (entry >= table.size() || listed[entry].halfPoints != listed[place].halfPoints) {
            return false;
        }
        contents.players[entry] = listed[place];
        hasMoved |= entry != place;
    }
    return hasMoved;
}

} // namespace

void RatingFile::Game::addTo(Round& played, const std::map<int, PlayerKey>& keys) const {
    played.games.push_back({.table = static_cast<int>(played.games.size()) + 1,
                            .players = {keys.at(numbers.black), keys.at(numbers.white)},
                            .coloursKnown = coloursKnown,
                            .result = result,
                            .source = ResultSource::Import,
                            .heading = isFinal && stage ? std::optional(MatchKey{bracket, *stage}) : std::nullopt});
}

Expected<ImportedEvent> RatingFile::toEvent(const TextFile& file) {
    return parse(file).and_then([&](Contents contents) {
        contents.settings.seed = newSeed();
        auto imported = RatedEventBuilder(contents, file).build();
        return imported && !contents.ownLines.empty() && enterByLots(contents, imported->division)
                   ? RatedEventBuilder(contents, file).build()
                   : imported;
    });
}

} // namespace outflank
