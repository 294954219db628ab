#include "app/exchange/papp/papp_round_robin.h"
#include "app/exchange/papp/papp_workfile.h"
#include "app/host/commands/result_commands.h"
#include "app/people/latin_text.h"
#include "app/text/text.h"
#include "app/text/wording.h"
#include "app/views/player_names.h"
#include "core/formats/pair_round.h"
#include "core/formats/stage_format.h"

#include <QDate>
#include <QRegularExpression>

namespace outflank {
namespace {

constexpr std::size_t mostPappPlayers = 256;

using Players = std::set<PlayerKey>;

/// PAPP knows a result only as 64 discs shared out, so the winner must come first.
Discs pappScoreOf(const GameResult& result) {
    const auto winner = result.winningSide();
    if (!winner) {
        return {drawDiscs, drawDiscs};
    }
    const int discs = std::max(narrowestWin, result.discs.value_or(Discs{})[*winner]);
    return winWith(*winner, result.reason, discs).discs.value_or(Discs{});
}

bool isDoubleLoss(const Game& game) {
    return game.result && game.result->winner == Winner::Neither;
}

class WorkfileWriter {
public:
    explicit WorkfileWriter(const Division& division)
        : m_division(division), m_names(division), m_table(pappTableOf(division)) {}

    /// Adds the workfile to the folder's other files.
    Output write(Output output) {
        writeSettings();
        for (int number = 1; number <= m_division.publishedRounds(); ++number) {
            writeRound(number);
        }
        const std::vector<PlayerKey> expected = m_division.expectedIn(m_division.nextRound());
        const Players next(expected.begin(), expected.end());
        // In an open round, whoever is present without a game has the bye, so attendance must wait.
        if (!firstOpenRound(m_division)) {
            setPresent(next);
        }
        noteAttendance(next);
        output.folder[PappWorkfile::fileName] = m_text.toUtf8();
        output.notes = whatIsNotHeld() + m_notes + output.notes;
        return output;
    }

private:
    QString idOf(PlayerKey key) const { return QString::asprintf("%06d", m_division.player(key).person.number); }

    void writeSettings() {
        static const QRegularExpression unreadable(QStringLiteral("[\"\\\\;%#/:*?<>|]"));
        const Settings& settings = m_division.settings;
        // PAPP makes a folder of that name.
        const QString name = fileNameFor(LatinText::title(settings).replace(unreadable, " "), QStringLiteral("Event"));
        if (name != toText(settings.title())) {
            m_notes.append(formatText(PappWorkfile::tr("The event’s name is written as “%1”."), name));
        }
        const QDate date = QDate::fromString(toText(settings.date), Qt::ISODate);
        m_text = formatText(QStringLiteral("#_Nom-Tournoi   = \"%1\" ;\n#_Nombre-Rondes = %2 ;\n#_BQ-double = %3 ;\n"),
                            name, m_division.plannedRounds(),
                            QString::number(settings.brightwell.value(m_division.plannedRounds()), 'f', 6));
        if (date.isValid()) {
            m_text += formatText(QStringLiteral("#_Date = \"%1\" ;\n"), date.toString(u"dd/MM/yyyy"));
        }
        if (PappWorkfile::byeDiscsOf(settings) != settings.byeDiscs) {
            m_text += PappWorkfile::byeDiscsMark + toText(settings.byeDiscs) + u'\n';
        }
    }

    QString tableStatement() const {
        QString seats;
        for (std::size_t index = 0; index < m_table.size(); ++index) {
            seats += (index % (m_table.size() / 2) == 0 ? "\n\t" : " ") + QString::asprintf("%06d", m_table[index]);
        }
        return formatText(QStringLiteral("\nround-robin-table [%1] = {%2\n};\n"), m_table.size(), seats);
    }

    void setPresent(const Players& present) {
        QString changes;
        for (const Player& player : m_division.players) {
            if (present.contains(player.key) != m_present.contains(player.key)) {
                changes += (present.contains(player.key) ? " +" : " -") + idOf(player.key);
            }
        }
        m_text += changes.isEmpty() ? QString() : "\n&" + changes + ";\n";
        m_present = present;
        m_written.insert(present.begin(), present.end());
    }

    void writeRound(int number) {
        const Round& round = m_division.round(number);
        Players present(round.byes.begin(), round.byes.end());
        QString games;
        for (std::size_t index = 0; index < round.games.size(); ++index) {
            const Game& game = round.games[index];
            games += gameStatement({Part::Main, number, index});
            if (!isDoubleLoss(game)) {
                present.insert({game.players.black, game.players.white});
            }
        }
        if (round.byes.size() > 1 && !round.openTables().empty()) {
            m_notes.append(formatText(
                PappWorkfile::tr(
                    "Round %1 is open and has several byes, which are written as players still to be paired."),
                number));
        }
        setPresent(present);
        m_text += number == 1 && !m_table.empty() ? tableStatement() : QString();
        m_text += "\n% Round " + toText(number) + "\n\nraz-couplage;\n" + games;
        m_text += round.openTables().empty() ? "ronde-suivante;\n" : "";
    }

    QString gameStatement(GamePlace place) {
        const Game& game = m_division.game(place);
        const PerSide<QString> ids{idOf(game.players.black), idOf(game.players.white)};
        if (!game.result) {
            return formatText(QStringLiteral("(%1 %2);\n"), ids.black, ids.white);
        }
        const QString told = game.coloursKnown || !game.result->winningSide()
                                 ? Wording::result(game.result)
                                 : Wording::outcome(*game.result, m_names(game));
        const auto note = [&](const QString& pattern, const QString& written) {
            m_notes.append(formatText(pattern, ResultCommands::placeName(m_division, place), told, written));
        };
        if (isDoubleLoss(game)) {
            note(PappWorkfile::tr("%1: %2 is written as %3."), PappWorkfile::tr("a round that both players missed"));
            return {};
        }
        const Discs discs = pappScoreOf(*game.result);
        if (game.wasNoShow()) {
            note(PappWorkfile::tr("%1: %2 is written as a game played, %3, which changes the quotients."),
                 Wording::discs(discs));
        } else if (discs != game.result->discs) {
            note(PappWorkfile::tr("%1: %2 is written as %3."), Wording::discs(discs));
        }
        return formatText(QStringLiteral("(%1 %2    %3 %4);\n"), ids.black, QString::asprintf("%02d", discs.black),
                          ids.white, QString::asprintf("%02d", discs.white));
    }

    void noteAttendance(const Players& next) {
        const int round = m_division.nextRound();
        for (const auto& [key, person, attendance] : m_division.players) {
            const auto note = [&, name = m_names(key)](const QString& pattern) {
                m_notes.append(formatText(pattern, name));
            };
            const bool isPresent = m_present.contains(key);
            if (!m_written.contains(key)) {
                note(PappWorkfile::tr("%1 has not played and is only in the list of names."));
            } else if (!isPresent && !attendance.hasWithdrawnBy(round)) {
                note(PappWorkfile::tr(
                    "%1 is written as absent, which PAPP counts as withdrawn until you bring them back."));
            } else if (isPresent && !next.contains(key)) {
                note(PappWorkfile::tr("%1 is still written as present. Take them out in PAPP after this round."));
            } else if (attendance.skippedRounds.upper_bound(round) != attendance.skippedRounds.end()) {
                note(PappWorkfile::tr("%1 skips a later round, which PAPP cannot hold."));
            }
        }
    }

    /// PAPP keeps to a round robin only while all its players are there, and has the rounds to finish it.
    bool isScheduleHeld() const {
        const std::size_t field = m_division.rounds.empty() ? m_present.size() : m_division.round(1).players().size();
        return (m_division.rounds.empty() || !m_table.empty()) && m_present.size() == field &&
               (!m_table.empty() || std::cmp_less_equal(field, m_division.plannedRounds() + 1));
    }

    QStringList whatIsNotHeld() const {
        const Settings& settings = m_division.settings;
        const auto anyGame = [&](auto test) {
            return std::ranges::any_of(m_division.places(),
                                       [&](GamePlace place) { return test(m_division.game(place)); });
        };
        const auto hasDetails = [](const Player& player) {
            const Person& person = player.person;
            return person.birthYear || person.grade ||
                   !(person.club + person.town + person.team + person.gender + person.tags).empty();
        };
        const auto hasWishes = [](const Player& player) {
            return player.attendance.fixedTable || !player.attendance.apartFrom.empty();
        };
        const StageFormat& format = m_division.format();
        QStringList lost{PappWorkfile::tr("times and rule sets"), PappWorkfile::tr("the journal")};
        for (const auto& [applies, what] : std::initializer_list<std::pair<bool, QString>>{
                 {settings.finals.hasAny() || !m_division.finals.empty(), PappWorkfile::tr("the finals")},
                 {format.pairsNeighbours() || format.isForTeams() || format.hasGroups(),
                  PappWorkfile::tr("this system of pairing")},
                 {m_division.draft.has_value(), PappWorkfile::tr("the draft of the next round")},
                 {formatOf(settings.system).hasSchedule() && !isScheduleHeld(),
                  PappWorkfile::tr("the round-robin schedule")},
                 {(format.weighsPenalties() && format.meetings() > 1) || settings.weights != PenaltyWeights{} ||
                      settings.clubsApart,
                  PappWorkfile::tr("changed pairing penalties")},
                 {std::ranges::any_of(m_division.players, hasWishes),
                  PappWorkfile::tr("fixed tables and players kept apart")},
                 {settings.tieBreaks != std::vector{TieBreak::Brightwell},
                  PappWorkfile::tr("tie-breaks other than Brightwell")},
                 {format.pairsNeighbours(), PappWorkfile::tr("pairing by the Japanese Swiss")},
                 {settings.groups > 0 || settings.boards, PappWorkfile::tr("groups and team matches")},
                 {settings.byeMargin || settings.firstByeMargin, PappWorkfile::tr("the margin that is set for a bye")},
                 {settings.brightwell.perRounds, PappWorkfile::tr("the rounding of the quotient")},
                 {settings.teams != TeamBasis::None || !settings.categories.empty(),
                  PappWorkfile::tr("teams and categories")},
                 {std::ranges::any_of(m_division.players, hasDetails),
                  PappWorkfile::tr("players’ clubs and other details")},
                 {anyGame([](const Game& game) { return !game.transcript.moves.empty(); }),
                  PappWorkfile::tr("transcripts")},
                 {anyGame([](const Game& game) { return game.result && game.result->reason != Reason::Board; }),
                  PappWorkfile::tr("why a game was lost")}}) {
            lost += applies ? QStringList{what} : QStringList();
        }
        QStringList notes{
            formatText(PappWorkfile::tr("PAPP’s files do not hold: %1."), lost.join(PappWorkfile::tr("; ")))};
        if (anyGame([](const Game& game) { return !game.coloursKnown; })) {
            notes.append(
                PappWorkfile::tr("Some games’ colours are unknown, which PAPP cannot hold. It will take the player "
                                 "who is named first for Black, so do not send the rating file from PAPP."));
        }
        if (const auto count =
                std::ranges::count_if(m_division.players, &Person::hasProvisionalNumber, &Player::person);
            count > 0) {
            notes.append(formatText(
                PappWorkfile::tr(
                    "Players with a provisional number, which PAPP would send to the federation as a real one: %1."),
                count));
        }
        if (m_written.size() > mostPappPlayers) {
            notes.append(formatText(PappWorkfile::tr("PAPP takes at most %1 players, and this event has %2."),
                                    mostPappPlayers, m_written.size()));
        }
        return notes;
    }

    const Division& m_division;
    PlayerNames m_names;
    PappTable m_table;
    QString m_text;
    QStringList m_notes;
    Players m_present;
    Players m_written;
};

} // namespace

Expected<Output> PappWorkfile::write(const Division& division, const QString& folder) {
    if (!division.format().hasRounds()) {
        return refuse(tr("PAPP holds only a main stage, and this event has none."));
    }
    if (const auto open = firstOpenRound(division); open && *open < division.publishedRounds()) {
        return refuse(formatText(tr("Round %1 lacks a result, and PAPP can hold only its last round open."), *open));
    }
    return writeFolder(division, folder).map([&](const Output& others) {
        return WorkfileWriter(division).write(others);
    });
}

} // namespace outflank
