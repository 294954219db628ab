#include "app/exchange/federation/rating_file.h"
#include "app/exchange/papp/papp_workfile.h"
#include "app/host/commands/rating_commands.h"
#include "app/host/commands/settings_commands.h"
#include "app/text/text.h"
#include "core/formats/pair_round.h"
#include "tests/support/files.h"
#include "tests/support/open_event.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace outflank;
using namespace outflank::testing;

namespace {

/// Each round's games and byes, by the players' numbers.
QStringList playOf(const Division& division, bool withByes) {
    const auto numberOf = [&](PlayerKey key) { return division.player(key).person.number; };
    QStringList lines;
    for (const GamePlace place : division.places()) {
        const Game& game = division.game(place);
        const GameResult result = game.result.value_or(GameResult{Winner::Neither});
        lines.append(formatText("%1: %2 %3 %4 %5", division.playingOrder(place), numberOf(game.players.black),
                                numberOf(game.players.white), nameOf(result.winner),
                                result.discs.value_or(Discs{}).black));
    }
    for (int round = 1; withByes && round <= division.publishedRounds(); ++round) {
        for (const PlayerKey key : division.round(round).byes) {
            lines.append(formatText("%1: bye %2", round, numberOf(key)));
        }
    }
    return lines;
}

std::map<int, QString> tableOf(const Division& division, bool withQuotient) {
    std::map<int, QString> figures;
    for (const Standing& standing : standings(division)) {
        const Person& person = division.player(standing.player).person;
        figures[person.number] = formatText("%1|%2|%3|%4|%5 %6 %7 %8", person.familyName, person.givenName,
                                            person.country, person.rating, int{person.isNew}, standing.halfPoints,
                                            standing.discs, withQuotient ? standing.brightwell.units : 0);
    }
    return figures;
}

ImportedEvent throughPapp(const Division& division) {
    const QTemporaryDir folder;
    OutputFile::save(PappWorkfile::write(division).value(), folder.path()).value();
    return as<ImportedEvent>(FileReader::readPath(folder.path())).value();
}

} // namespace

/// The rating file and PAPP's files.
class EventExportTest : public QObject {
    Q_OBJECT

private slots:
    void aRatingFileHasPappsLayout() {
        Division division = divisionOf(5, 2);
        division.settings.practice = false;
        division.settings.date = "2027-03-14";
        division.settings.country = "France";
        division.players[0].person = {
            .number = 50001, .name = "Léa", .familyName = "ROY", .givenName = "Lea", .country = "FRA", .rating = 1850};
        division.players[1].person = {.number = 50999, .name = "Bo Lee", .country = "FRA", .isNew = true};
        division.players[2].person = {.number = 9000001, .name = "김민수"};
        addRound(division, {{2, 1, 5}, {3, 4, 32}}, {5});
        addRound(division, {{1, 3, 32}, {4, 5, 64}}, {2});
        division.rounds[1].games[0].result->winner = Winner::Black;
        division.rounds[1].games[1].result->reason = Reason::NoShow;
        division.finals.push_back({{{.table = 1,
                                     .players = {PlayerKey{1}, PlayerKey{4}},
                                     .coloursKnown = false,
                                     .result = GameResult{Winner::White}}}});
        const Output output = RatingFile::write(division).value();
        QCOMPARE(QString(output.bytes), R"(%%Tournament: Test
%%Country: France
%%Date: 14/03/2027
%%Sender: ??

%%Creator: Outflank )" OUTFLANK_VERSION R"(
%Outflank: rounds 2
%Outflank: tie-breaks brightwell
%Outflank: brightwell 6
%Outflank: bye-discs 40
%Outflank: bye-points 1

%        ID, NAME, Firstname, COUNTRY, score, disc-count, rating
%_%   50001, ROY, Lea, FRA,  2, 91, 1850
%_%       4, P4, , ???,  1.5, 96, 0
%_%       5, P5, , ???,  1, 40, 0
%_% + 50999, LEE, Bo, FRA,  1, 45, 0
%_% +9000001, 김민수, , ???,  0.5, 64, 0



%Round: 1

 50999 (05)<(59)  50001 B
9000001 (32)=(32)      4 B
%Outflank: bye 5 1

%Round: 2

 50001 (32)>(32) 9000001 B
%Outflank: unrated 4 5 black no-show 64 0
%Outflank: bye 50999 2


%%Added results

 50001 <      4
)");
        QCOMPARE(output.notes, (QStringList{"Not given, and written as “??”: sender.",
                                            "Bo Lee is written with the family name “LEE”.",
                                            "The federation would reject 김민수 (number 9000001): provisional number, "
                                            "no Latin spelling, no country."}));
    }

    void aRatingFileRoundTrips() {
        for (int seed = 0; seed < 60; ++seed) {
            Division division = eventfulDivision(seed);
            division.finals.push_back({{division.rounds[0].games[0]}});
            const auto read = readAs<ImportedEvent>(RatingFile::write(division).value().bytes);
            VERIFY_OK(read);
            QCOMPARE(read->warnings, QStringList());
            QCOMPARE(playOf(read->division, false), playOf(division, false));
            QVERIFY(tableOf(read->division, false) == tableOf(division, false));
            QCOMPARE(read->division.settings.date + read->division.settings.sender, "2027-03-14Director");
        }
    }

    void aDoubleLossAndAnEmptyEventAreTold() {
        Division division = divisionOf(4, 1);
        VERIFY_REFUSED(RatingFile::write(division), "nothing to rate");
        addRound(division, {{1, 2, 40}, {3, 4, 40}});
        division.rounds[0].games[1].result = {Winner::Neither, Reason::Time, Discs{}};
        QVERIFY(RatingFile::write(division)->notes.contains(
            "Round 1, table 2 is left out: a rating file has no sign for a double loss."));
    }

    void aLockedEventStillTakesTheFederationsDetails() {
        Division planned = divisionOf(2, 1);
        planned.settings.teams = TeamBasis::Country;
        const OpenEvent event(planned);
        event.playRound();
        VERIFY_OK(event->run(SettingsCommands::finish));
        Person person{.number = 50002, .familyName = "ROY", .rating = 3000, .isNew = true};
        VERIFY_OK(event->run(RatingCommands::setDetails, std::vector{std::pair(PlayerKey{1}, person)}));
        QCOMPARE(event->journal()->back().newValue, "P1, 50002, ROY, new to the federation");
        VERIFY_OK(event->run(SettingsCommands::amend, "country", "France"));
        VERIFY_OK(event->run(SettingsCommands::amend, "sender", "Ada"));
        QVERIFY(event.reopened().players[0].person ==
                (Person{.number = 50002, .name = "P1", .familyName = "ROY", .isNew = true}));
        QCOMPARE(event.reopened().settings.sender, "Ada");
        person.country = "FRA";
        VERIFY_REFUSED(event->run(RatingCommands::setDetails, std::vector{std::pair(PlayerKey{1}, person)}),
                       "Reopen the event");
    }

    void pappRoundTripsBetweenRoundsAndInsideOne() {
        for (int seed = 0; seed < 40; ++seed) {
            Division division = eventfulDivision(seed);
            division.settings.rounds = division.nextRound() + 1;
            division.settings.byeDiscs = seed % 3 == 0 ? 32 : 40;
            division.settings.brightwell = Coefficient::parse("5.5").value();
            if (seed % 2 == 0) {
                division.rounds.push_back(pairNextRound(division));
                division.rounds.back().games[0].result = seed % 4 == 0 && division.rounds.back().games.size() > 1
                                                             ? std::optional(resultOfCount({10, 54}))
                                                             : std::nullopt;
            }
            const ImportedEvent read = throughPapp(division);
            QCOMPARE(read.warnings, QStringList());
            QCOMPARE(playOf(read.division, true), playOf(division, true));
            QVERIFY(tableOf(read.division, true) == tableOf(division, true));
            QCOMPARE(read.division.expectedIn(division.nextRound()).size(),
                     division.expectedIn(division.nextRound()).size());
            QCOMPARE(read.division.settings.rounds, division.settings.rounds);
        }
    }

    void pappsOpenRoundLosesSeveralByesAloud() {
        Division division = divisionOf(4, 3);
        addRound(division, {{1, 2}}, {3, 4});
        QVERIFY(PappWorkfile::write(division)->notes.join(u' ').contains("Round 1 is open and has several byes"));
        QVERIFY(throughPapp(division).warnings.join(u' ').contains("None of them was given a bye"));
    }

    void anImpossibleByeInPappsConfigurationIsNamed() {
        const QTemporaryDir folder;
        VERIFY_OK(OutputFile::save(PappWorkfile::write(divisionOf(2, 1)).value(), folder.path()));
        writeFile(folder.filePath("papp.cfg"), "Score-bip = 99/64;\n");
        const ImportedEvent read = as<ImportedEvent>(FileReader::readPath(folder.path())).value();
        QVERIFY(read.warnings.join(u' ').contains("above 64"));
        QCOMPARE(read.division.settings.byeDiscs, 40);
    }

    void theLargestFieldFitsOneStatementOfPapps() {
        QCOMPARE(throughPapp(divisionOf(maxPlayers, 1)).division.expectedIn(1).size(), maxPlayers);
    }

    void whatPappCannotHoldIsSaidAndNoWinnerChanges() {
        Division division = divisionOf(9, 3);
        division.settings.name = "Open \"A\"; 100%";
        division.settings.finals.size = 2;
        division.players[0].person.name = "山田太郎";
        division.players[8].attendance.checkedIn = false;
        addRound(division, {{1, 2, 32}, {3, 4, 40}, {5, 6, 0}, {7, 8, 20}});
        std::vector<Game>& games = division.rounds[0].games;
        games[0].result->winner = Winner::White;
        games[1].result = {Winner::Black, Reason::NoShow, Discs{40, 0}};
        games[2].result = {Winner::Neither, Reason::Time, Discs{}};
        division.players[6].attendance.skippedRounds = {2};
        const QString notes = PappWorkfile::write(division)->notes.join('\n');
        for (const char* said :
             {"name is written as “Open A 100”", "table 1: 32–32 (White has the win) is written as 31–33",
              "table 2: 40–0 (White did not appear) is written as a game played, 40–24",
              "table 3: 0–0 (Both lost) is written as a round that both players missed", "P7 is written as absent",
              "P9 has not played", "has no Latin spelling, and is written as “PLAYER-1”", "the finals"}) {
            QVERIFY2(notes.contains(said), qPrintable(said + ('\n' + notes)));
        }
        const Division read = throughPapp(division).division;
        for (const Standing& standing : standings(read)) {
            QCOMPARE(standing.halfPoints, standingOf(division, read.player(standing.player).person.number).halfPoints);
        }
        games[3].result.reset();
        addRound(division, {{1, 3, 40}});
        VERIFY_REFUSED(PappWorkfile::write(division), "Round 1 lacks a result");
    }

    void anExportDestroysNothing() {
        const OpenEvent event(eventfulDivision(1));
        VERIFY_REFUSED(OutputFile::write(event.path(), "x"), "never overwritten");
        const QTemporaryDir folder;
        VERIFY_REFUSED(OutputFile::write(folder.filePath("no/file"), "x"), "Cannot write");
        writeFile(folder.filePath(PappWorkfile::fileName), "another event");
        const Output papp = PappWorkfile::write(event.now()).value();
        QVERIFY(OutputFile::save(papp, folder.path())
                    ->contains("The earlier papp-internal-workfile.txt is kept as papp-internal-workfile.txt.old."));
        QCOMPARE(readFile(folder.filePath("papp-internal-workfile.txt.old")), "another event");
        QCOMPARE(OutputFile::save(papp, folder.path()).value(), papp.notes);
    }
};

OUTFLANK_TEST(EventExportTest)
#include "event_export_test.moc"
