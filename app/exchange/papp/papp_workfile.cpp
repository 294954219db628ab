#include "app/exchange/papp/papp_workfile.h"

#include "app/exchange/file_limits.h"
#include "app/exchange/papp/papp_round_robin.h"
#include "app/exchange/written_dates.h"
#include "app/host/commands/settings_commands.h"
#include "app/text/text.h"
#include "core/event/templates.h"

namespace outflank {
namespace {

struct Statement {
    QString text;
    int line = 0;
};

Expected<std::vector<Statement>> statementsOf(const TextFile& file) {
    static const QRegularExpression comment(QStringLiteral("[%#].*"));
    constexpr qsizetype longestLine = 200'000;
    if (const auto sound = file.checkSize(longestLine, FileLimits::pappFile.lines); !sound) {
        return refuse(sound.error());
    }
    if (file.text().count(u';') > FileLimits::pappFile.lines) {
        return refuse(file.about(
            formatText(PappWorkfile::tr("A workfile has at most %1 statements."), FileLimits::pappFile.lines)));
    }
    std::vector<Statement> statements;
    Statement open;
    for (int number = 0; const QStringView line : file.lines()) {
        ++number;
        const QStringList parts = line.toString().remove(comment).split(u';');
        for (qsizetype index = 0; index < parts.size(); ++index) {
            if (const QString part = parts[index].simplified(); !part.isEmpty()) {
                open.line = open.text.isEmpty() ? number : open.line;
                open.text += open.text.isEmpty() ? part : u' ' + part;
            }
            if (index + 1 < parts.size() && !open.text.isEmpty()) {
                statements.push_back(std::exchange(open, {}));
            }
        }
    }
    if (!open.text.isEmpty()) {
        return refuse(file.at(open.line, PappWorkfile::tr("The file ends in the middle of a statement.")));
    }
    return statements;
}

/// Plays the workfile's statements into an event.
class Replay {
public:
    explicit Replay(ImportedEvent& imported) : m_division(imported.division) {}

    /// With several unpaired, the pairing is only partly made and nobody has the bye yet.
    bool isPartlyPaired() { return !m_open.games.empty() && unpaired().size() > 1; }

    Expected<void> run(const QString& statement) {
        static const QRegularExpression attendance(QStringLiteral("^&(?> ?[+-] ?\\d{1,9})*+$"));
        static const QRegularExpression game(QStringLiteral("^\\( ?(\\d{1,9}(?: \\d{1,9}){1,3}) ?\\)$"));
        if (statement.contains(attendance)) {
            return setAttendance(statement);
        }
        if (const auto match = game.match(statement); match.hasMatch()) {
            return addGame(match.captured(1).split(u' '));
        }
        if (statement == "ronde-suivante") {
            return closeRound();
        }
        if (statement == "raz-couplage") {
            m_open = {};
            m_tableOf.clear();
            return {};
        }
        return refuse(formatText(PappWorkfile::tr("“%1” is not a statement of PAPP’s."), statement.left(60)));
    }

    /// Keeps a round that is still being played, and withdraws whoever is absent.
    Expected<void> finish() {
        if (!m_open.games.empty()) {
            if (auto added = addRound(!isPartlyPaired()); !added) {
                return added;
            }
        }
        for (Player& player : m_division.players) {
            if (!m_present.contains(player.key)) {
                player.attendance.withdrawnFrom = m_lastRound[player.key] + 1;
            }
        }
        return {};
    }

private:
    Expected<PlayerKey> keyOf(int number) {
        if (!m_keys.contains(number)) {
            if (number == 0 || m_keys.size() >= maxPlayers) {
                return refuse(number == 0
                                  ? PappWorkfile::tr("0 is not a player’s number.")
                                  : formatText(PappWorkfile::tr("An event holds at most %1 players."), maxPlayers));
            }
            m_keys[number] = m_division.addPlayer({.number = number}, {.checkedIn = true});
        }
        return m_keys[number];
    }

    Expected<void> setAttendance(const QString& statement) {
        static const QRegularExpression signedNumber(QStringLiteral("([+-]) ?(\\d+)"));
        for (const auto& match : signedNumber.globalMatch(statement)) {
            const auto key = keyOf(match.captured(2).toInt());
            if (!key) {
                return refuse(key.error());
            }
            if (match.captured(1) == "+") {
                m_present.insert(*key);
            } else {
                m_present.erase(*key);
            }
        }
        return {};
    }

    /// (black white), (black white discs) or (black discs white discs)
    Expected<void> addGame(const QStringList& fields) {
        const bool isResult = fields.size() == 4;
        const auto black = keyOf(fields[0].toInt());
        const auto white = keyOf(fields[isResult ? 2 : 1].toInt());
        if (!black || !white) {
            return refuse(black ? white.error() : black.error());
        }
        Game game{.table = static_cast<int>(m_open.games.size()) + 1,
                  .players = {*black, *white},
                  .source = ResultSource::Import};
        if (fields.size() > 2) {
            const int blackDiscs = fields[isResult ? 1 : 2].toInt();
            const Discs discs{blackDiscs, isResult ? fields[3].toInt() : squareCount - blackDiscs};
            if (!fitsOnBoard(discs)) {
                return refuse(PappWorkfile::tr("The score has more than 64 discs."));
            }
            game.result = GameResult{resultOfCount(discs).winner, Reason::Board, discs};
        }
        const int earlier = m_tableOf[*black];
        if (*black == *white || earlier != m_tableOf[*white]) {
            return refuse(PappWorkfile::tr("A player is paired twice in one round."));
        }
        if (earlier > 0) {
            game.table = earlier;
            m_open.games[game.table - 1] = game;
        } else {
            m_open.games.push_back(game);
            m_tableOf[*black] = m_tableOf[*white] = game.table;
        }
        return {};
    }

    std::vector<PlayerKey> unpaired() const {
        std::vector<PlayerKey> keys;
        std::ranges::set_difference(m_present, m_open.players(), std::back_inserter(keys));
        return keys;
    }

    Expected<void> closeRound() {
        if (!m_open.openTables().empty()) {
            return refuse(PappWorkfile::tr("The round is closed while a game has no result."));
        }
        return addRound(true);
    }

    Expected<void> addRound(bool withByes) {
        if (m_division.publishedRounds() == maxRounds) {
            return refuse(formatText(PappWorkfile::tr("An event has at most %1 rounds."), maxRounds));
        }
        m_games += std::ssize(m_open.games);
        if (m_games > FileLimits::gamesOfAnEvent) {
            return refuse(FileLimits::tooManyGames(FileLimits::gamesOfAnEvent));
        }
        m_open.byes = withByes ? unpaired() : std::vector<PlayerKey>();
        for (const PlayerKey key : m_open.players()) {
            m_lastRound[key] = m_division.nextRound();
        }
        m_division.rounds.push_back(std::exchange(m_open, {}));
        m_tableOf.clear();
        return {};
    }

    Division& m_division;
    std::map<int, PlayerKey> m_keys;
    std::set<PlayerKey> m_present;
    std::map<PlayerKey, int> m_lastRound;
    Round m_open;
    qsizetype m_games = 0;
    std::map<PlayerKey, int> m_tableOf; ///< in the open round
};

QString keyValue(const TextFile& file, const QString& key) {
    const QRegularExpression setting(formatText(QStringLiteral("#_%1\\h*=\\h*(?:\"([^\"\\n]*)\"|([^;\\s]*))"), key));
    const auto match = setting.match(file.text());
    return match.captured(1) + match.captured(2);
}

Expected<void> readSettings(const TextFile& file, Division& division) {
    Settings& settings = division.settings;
    settings.name = keyValue(file, "Nom-Tournoi").left(1000).simplified().toStdString();
    settings.date = firstDateIn(keyValue(file, "Date"));
    if (const int rounds = std::max(keyValue(file, "Nombre-Rondes").toInt(), division.publishedRounds()); rounds > 0) {
        settings.rounds = rounds;
    }
    if (const QString typed = keyValue(file, "BQ-double"); !typed.isEmpty()) {
        const auto coefficient = SettingsCommands::readCoefficient(typed);
        if (!coefficient) {
            return refuse(file.about(coefficient.error()));
        }
        settings.brightwell = *coefficient;
    }
    return {};
}

void readOwnByeDiscs(const TextFile& file, Settings& settings) {
    static const QRegularExpression mark(PappWorkfile::byeDiscsMark + QStringLiteral("([0-5]?\\d|6[0-4])\\b"));
    Settings own = settings;
    const auto match = mark.match(file.text());
    own.byeDiscs = match.captured(1).toInt();
    // Unless the bye has been changed in PAPP since.
    if (match.hasMatch() && PappWorkfile::byeDiscsOf(own) == settings.byeDiscs) {
        settings = own;
    }
}

PappTable pappTableIn(const QString& statement) {
    PappTable table;
    for (const QStringView number : statement.section(u'{', 1).remove(u'}').tokenize(u' ', Qt::SkipEmptyParts)) {
        table.push_back(number.toInt());
    }
    return table;
}

void readRoundRobin(const Statement* written, const TextFile& file, ImportedEvent& imported) {
    Division& division = imported.division;
    if (written != nullptr) {
        if (!followPappTable(division, pappTableIn(written->text))) {
            imported.warnings.append(file.at(
                written->line, PappWorkfile::tr("The rounds or the players no longer fit the round-robin schedule, so "
                                                "any further round is paired as a Swiss, as in PAPP.")));
        }
    } else if (awaitsPappTable(division) && division.rounds.empty()) {
        const bool isOnce = division.settings.rounds <= allPlayAllRounds(division.fieldSize());
        division.settings.system = isOnce ? System::RoundRobin : System::DoubleRoundRobin;
    } else if (awaitsPappTable(division)) {
        followPappTable(division, pappTableFromFirstRound(division));
    }
}

} // namespace

bool PappWorkfile::recognises(const TextFile& file) {
    static const QRegularExpression sign(
        QStringLiteral("(?m)^\\h*(?:#_Nom-Tournoi|raz-couplage|ronde-suivante|&\\h*[+-]\\d)"));
    return file.text().contains(sign);
}

Expected<ImportedEvent> PappWorkfile::toEvent(const TextFile& file, const InputFile& source) {
    const auto statements = statementsOf(file);
    if (!statements) {
        return refuse(statements.error());
    }
    ImportedEvent imported;
    Replay replay(imported);
    const Statement* table = nullptr;
    for (const Statement& statement : *statements) {
        if (statement.text.startsWith("round-robin-table") || statement.text.startsWith("table-toutes-rondes")) {
            table = &statement;
        } else if (const auto done = replay.run(statement.text); !done) {
            return refuse(file.at(statement.line, done.error()));
        }
    }
    if (replay.isPartlyPaired()) {
        imported.warnings.append(
            file.about(tr("Several players have no game in the open round. None of them was given a bye.")));
    }
    if (const auto done = replay.finish(); !done) {
        return refuse(file.about(done.error()));
    }
    readFolder(source, imported);
    readOwnByeDiscs(file, imported.division.settings);
    return readSettings(file, imported.division).map([&] {
        readRoundRobin(table, file, imported);
        return std::move(imported);
    });
}

} // namespace outflank
