#include "app/exchange/file_reader.h"
#include "app/host/commands/division_commands.h"
#include "app/host/commands/list_commands.h"
#include "app/host/commands/player_commands.h"
#include "app/host/commands/selection_commands.h"
#include "app/host/commands/setting_fields.h"
#include "app/host/commands/settings_commands.h"
#include "app/host/diagnostics.h"
#include "app/host/joining.h"
#include "app/host/key_ring.h"
#include "app/views/division_text.h"
#include "app/views/prize_list.h"
#include "core/event/table_plan.h"
#include "core/random.h"
#include "core/ranking/standings.h"
#include "tests/support/open_event.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace outflank;
using namespace outflank::testing;

namespace {

constexpr DivisionId firstDivision{1};
constexpr DivisionId secondDivision{2};

Outcome importSheet(const OpenEvent& event, const QString& text) {
    return FileReader::read({"sheet.csv", text.toUtf8()}).and_then([&](const FileContents& list) {
        return event->run(ListCommands::add, std::get<EntryList>(list), std::optional(event.now().id), true);
    });
}

/// "Open: Ann Bo | Kids: Cy", as the file has it.
QString fieldsIn(const OpenEvent& event) {
    const auto host = Host::open(event.path()).value();
    QStringList divisions;
    for (const Division& division : host->event().divisions) {
        divisions.append(DivisionText::name(division) + ':');
        for (const Player& player : division.players) {
            divisions.last() += u' ' + QString::fromStdString(player.person.name);
        }
    }
    return divisions.join(" | ");
}

Outcome setSetting(const OpenEvent& event, DivisionId id, const char* key, const QString& typed) {
    return event->run(Host::inDivision(id, [&](Division& division) {
        Settings settings = division.settings;
        return SettingFields::set(settings, key, typed).and_then([&] {
            return SettingsCommands::change(division, settings);
        });
    }));
}

QString tablesAfterPairing(const OpenEvent& event, DivisionId id) {
    event->select(id);
    event.playRound();
    std::set<int> tables;
    for (const Game& game : event.now().rounds.back().games) {
        tables.insert(game.table);
    }
    return DivisionText::tables(tables);
}

QString sheetOf(const QString& division, int first, int count) {
    QString text = "Name,Division\n";
    for (int number = first; number < first + count; ++number) {
        text +=
            QString("Player %1%2,%3\n").arg(QChar('A' + (number / 26))).arg(QChar('a' + (number % 26))).arg(division);
    }
    return text;
}

Outcome anyDivisionCommand(const OpenEvent& event, Random& random, int step) {
    const auto& all = event->event().divisions;
    const DivisionId other = all[random.below(all.size())].id;
    event->select(all[random.below(all.size())].id);
    const Division& division = event.now();
    const PlayerKey key =
        division.players.empty() ? PlayerKey{1} : division.players[random.below(division.players.size())].key;
    switch (random.below(12)) {
    case 0:
        return importSheet(event, sheetOf(QString(QChar('A' + random.below(4))), 5 * step, 1 + random.below(5)));
    case 1:
        return event->run(DivisionCommands::move, DivisionId{division.id}, std::vector{key}, other);
    case 2:
        return event->run(DivisionCommands::enterToo, DivisionId{division.id}, std::vector{key}, other);
    case 3:
        return event->run(PlayerCommands::edit, key,
                          Person{.number = random.below(4), .name = "Same Name", .rating = step});
    case 4:
        return setSetting(event, other, "first-table", QString::number(1 + random.below(20)));
    case 5:
        return event->run(PlayerCommands::setFixedTable, key, 1 + random.below(20));
    case 6:
        return random.below(3) == 0 ? event->redo() : event->undo();
    case 7:
        return random.below(4) == 0 ? event->run(DivisionCommands::remove, other)
                                    : event->run(RoundCommands::draft, division.nextRound());
    case 8:
    case 9:
        return event->run(ResultCommands::simulate, step);
    default:
        return event->run(RoundCommands::pairAndPublish);
    }
}

QString sharedTableIn(const Event& event) {
    std::map<int, DivisionId> owners;
    for (const Division& division : event.divisions) {
        std::vector<Round> rounds = division.rounds;
        rounds.push_back(division.draft.value_or(Round{}));
        for (const Round& round : rounds) {
            for (const Game& game : round.games) {
                if (owners.try_emplace(game.table, division.id).first->second != division.id) {
                    return QString::number(game.table);
                }
            }
        }
    }
    return {};
}

} // namespace

class DivisionsTest : public QObject {
    Q_OBJECT

private slots:
    void viewsLastUntilTheirOwnDivisionChanges() {
        const OpenEvent event(divisionOf(4, 3));
        VERIFY_OK(event->run(DivisionCommands::add, "Kids"));
        VERIFY_OK(event->run(DivisionCommands::add, "Blitz"));
        const auto viewsOf = [&](DivisionId id) { return event->views(*event->event().find(id)); };
        event.pair();
        const auto kids = viewsOf(secondDivision);
        QCOMPARE(viewsOf(firstDivision)->table().front().halfPoints, 0);
        VERIFY_OK(event->run(ResultCommands::recordAt, 1, 1, "40", ""));
        QCOMPARE(viewsOf(secondDivision), kids);
        QCOMPARE(viewsOf(firstDivision)->table().front().halfPoints, 2);
        VERIFY_OK(event->undo());
        QCOMPARE(viewsOf(firstDivision)->table().front().halfPoints, 0);

        QCOMPARE(viewsOf(DivisionId{3})->division().settings.divisionName, "Blitz");
        VERIFY_OK(event->run(DivisionCommands::remove, secondDivision));
        QCOMPARE(&viewsOf(DivisionId{3})->division(), &event->event().divisions.back());
    }

    void aColumnFillsThemAll_data() {
        QTest::addColumn<QString>("heading");
        for (const char* heading :
             {"Division", "Section", "Catégorie", "部門", "参加部門（必須）", "부문", "참가 부문", "クラス"}) {
            QTest::addRow("%s", heading) << heading;
        }
    }

    void aColumnFillsThemAll() {
        QFETCH(QString, heading);
        const OpenEvent event(divisionOf(0, 3));
        VERIFY_OK(importSheet(event, "Name," + heading + "\nAnn,Open\nCy,Ｋｉｄｓ\nBo, open\nDi,Kids\n"));
        QCOMPARE(fieldsIn(event), "Open: Ann Bo | Ｋｉｄｓ: Cy Di");
        VERIFY_OK(event->undo());
        QCOMPARE(fieldsIn(event), "Main:");
    }

    void aRowWithNoDivisionIsNeverGuessedIntoOne() {
        const OpenEvent event(divisionOf(0, 3));
        const Outcome added = importSheet(event, "Name,Division\nAnn,Open\nBo,\n");
        QCOMPARE(fieldsIn(event), "Main: Bo | Open: Ann");
        QVERIFY(added->notes.join(' ').contains("line 3: The row names no division, so Bo goes into Main."));
    }

    void someoneInTwoDivisionsIsOnePersonAndNamesakesAreTwo() {
        const OpenEvent event(divisionOf(0, 3));
        const QString sheet = "Name,Section\nAnn,\"Open, Blitz\"\nKim,Open\nKim,Blitz\n";
        VERIFY_OK(importSheet(event, sheet));
        VERIFY_OK(importSheet(event, sheet));
        for (const auto& [key, name] : {std::pair{1, "Anna"}, {2, "Kim Sr"}}) {
            Person person = event.now().player(PlayerKey{key}).person;
            person.name = name;
            person.number = 700 + key;
            VERIFY_OK(event->run(PlayerCommands::edit, PlayerKey{key}, person));
        }
        QCOMPARE(fieldsIn(event), "Open: Anna Kim Sr | Blitz: Anna Kim");
        event->select(secondDivision);
        QCOMPARE(event.now().player(PlayerKey{1}).person.number, 701);
        VERIFY_REFUSED(event->run(PlayerCommands::add, Person{702, "Someone Else"}),
                       "Number 702 already belongs to Kim Sr in Open.");
    }

    void aCellIsPartedOnlyIntoDivisionsThatAreKnown() {
        const OpenEvent event(divisionOf(0, 3));
        VERIFY_OK(importSheet(event, "Name,Division\nAnn,A\nBo,A-\nCy,A/A-\nDi,\"Under 12, girls\"\nEd,U8/U10\n"));
        QCOMPARE(fieldsIn(event), "A: Ann Cy | A-: Bo Cy | Under 12, girls: Di | U8/U10: Ed");
    }

    void thoseRegisteredBeforeTheDivisionsAreNeverAddedTwice() {
        const QString sheet = "Name,Catégorie\nAnn,Senior\nBo,Junior\nCy,Junior\n";
        const OpenEvent event(divisionOf(0, 3));
        VERIFY_OK(importSheet(event, "Name\nAnn\nBo\n"));
        event.pair();
        VERIFY_REFUSED(importSheet(event, sheet), "Ann plays already, and “Senior” would be a new division.");
        VERIFY_OK(event->undo());
        VERIFY_OK(importSheet(event, sheet));
        QCOMPARE(fieldsIn(event), "Senior: Ann | Junior: Bo Cy");
    }

    void aSecondListFindsThePersonButKeepsItsOwnTeams() {
        const OpenEvent event(divisionOf(0, 3));
        VERIFY_OK(importSheet(
            event,
            "Name,ID,Born,Team,Division\nAnn Lee,,1990,Red,Open\nBo Lind,5002,,Red,Open\nBo Lind,5002,,Green,Blitz\n"));
        VERIFY_OK(importSheet(event, "Name,Born,Team,Division\nAnn Lee,1990,Gold,Blitz\n"));
        const Event stored = Host::open(event.path()).value()->event();
        QStringList entries;
        for (const Division& division : stored.divisions) {
            for (const Player& player : division.players) {
                entries.append(QString("%1 %2").arg(player.person.number).arg(player.person.team.c_str()));
            }
        }
        QCOMPARE(entries.join(", "), "9000001 Red, 5002 Red, 5002 Green, 9000001 Gold");
    }

    void movingNeverGivesAGameOfTheFinalsAway() {
        Division division = divisionOf(6, 1);
        division.settings.finals.size = 2;
        const OpenEvent event(division);
        event.playRound();
        VERIFY_OK(event->run(DivisionCommands::add, "Blitz"));
        const std::vector<Standing> table = standings(event.now());
        VERIFY_REFUSED(event->run(DivisionCommands::move, firstDivision, std::vector{table[0].player}, secondDivision),
                       "may still play in the finals");
        VERIFY_OK(event->run(DivisionCommands::move, firstDivision, std::vector{table[5].player}, secondDivision));
    }

    void pairingSaysWhoIsStillPlayingElsewhere() {
        const OpenEvent event(divisionOf(2, 3));
        event.pair();
        VERIFY_OK(event->run(DivisionCommands::add, "Blitz"));
        VERIFY_OK(event->run(DivisionCommands::enterToo, firstDivision, std::vector{PlayerKey{1}, PlayerKey{2}},
                             secondDivision));
        event->select(secondDivision);
        QVERIFY(event->run(RoundCommands::pairAndPublish)->notes.contains("P1 is still playing in Main, at table 1."));
    }

    void joiningNeverChangesAPrize() {
        Division division = divisionOf(2, 1);
        division.settings.categories = {{.name = "Strong", .minRating = 1500}};
        const OpenEvent event(division);
        event.playRound();
        division.players[0].person.rating = 1600;
        const OpenEvent other(division);
        VERIFY_REFUSED(joinFile(*event.operator->(), other.path(), "Blitz"),
                       "would change the finals, the teams or the prizes of Main");
    }

    void aPlayerMovesWithAllThatIsKnownAndStaysWhenTheSheetComesAgain() {
        const OpenEvent event(divisionOf(0, 3));
        const QString sheet =
            "Name,Division,Club,Born,Rating\nAnn,Open,,,\nBo,Open,,,\nCy,Kids,Nara,2014,900\nDi,Kids,,,\n";
        VERIFY_OK(importSheet(event, sheet));
        event->select(secondDivision);
        VERIFY_OK(event->run(PlayerCommands::setSkipping, PlayerKey{1}, 2, true));
        VERIFY_OK(event->run(PlayerCommands::setFixedTable, PlayerKey{1}, 9));
        Player child = event.now().players.front();
        VERIFY_OK(event->run(DivisionCommands::move, secondDivision, std::vector{child.key}, firstDivision));
        child.key = PlayerKey{3};

        QCOMPARE(event.reopened().players.back(), child);

        QCOMPARE(importSheet(event, sheet + "Ed,Kids,,,\n")->notes,
                 QStringList{"Cy was moved to Open, and stays there."});
        QCOMPARE(fieldsIn(event), "Open: Ann Bo Cy | Kids: Di Ed");
    }

    void aSheetIsStillUnderstoodAfterTheDivisionsWereTidied() {
        const OpenEvent event(divisionOf(0, 3));
        const QString sheet = "Name,部門,Club\nAnn,,\nBo,一般,Nara\nCy,小学生,\nDi,小学生の部,\nEd,こども,\n";
        VERIFY_OK(importSheet(event, sheet));
        VERIFY_OK(event->run(DivisionCommands::move, firstDivision, std::vector{PlayerKey{1}}, secondDivision));
        VERIFY_OK(event->run(DivisionCommands::move, DivisionId{4}, std::vector{PlayerKey{1}}, DivisionId{3}));
        VERIFY_OK(event->run(DivisionCommands::remove, firstDivision));
        VERIFY_OK(event->run(DivisionCommands::remove, DivisionId{4}));
        VERIFY_OK(setSetting(event, secondDivision, "division-name", "Open"));
        event->select(DivisionId{3});
        VERIFY_OK(importSheet(event, sheet + "Flo,一般,\n"));
        QCOMPARE(fieldsIn(event), "Open: Bo Ann Flo | 小学生: Cy Di Ed");
        QCOMPARE(importSheet(event, QString(sheet).replace("Nara", "Kobe"))->notes,
                 QStringList{"Bo was added beside a player of that name, since their details differ."});
    }

    void whoeverMovesAfterPlayingLeavesTheirGamesBehind() {
        const OpenEvent event(divisionOf(4, 3));
        event.playRound();
        const Game won = *event.now().round(1).gameOf(PlayerKey{2});
        VERIFY_OK(
            event->run(ResultCommands::recordTyped, won.id, won.players.black == PlayerKey{2} ? "64" : "0", "to lead"));
        const Round played = event.now().round(1);
        VERIFY_OK(event->run(DivisionCommands::add, "Second"));
        VERIFY_OK(event->run(DivisionCommands::move, firstDivision, std::vector{PlayerKey{2}}, secondDivision));
        QCOMPARE(event.now().round(1), played);
        QCOMPARE(event.now().expectedIn(2).size(), 3U);
        QCOMPARE(PrizeList::of(*event->views(event.now())).size(), 3U);
        QCOMPARE(std::ranges::count(PrizeList::of(*event->views(event.now())), "P2", &PrizeList::Prize::winner), 0);
        VERIFY_OK(event->run(DivisionCommands::move, secondDivision, std::vector{PlayerKey{1}}, firstDivision));
        QCOMPARE(event.now().expectedIn(2).size(), 4U);
        QCOMPARE(fieldsIn(event), "Main: P1 P2 P3 P4 | Second:");
    }

    void tablesAreNumberedThroughTheHall() {
        const OpenEvent event(divisionOf(0, 5));
        VERIFY_OK(importSheet(event, sheetOf("Open", 0, 9)));
        VERIFY_OK(importSheet(event, sheetOf("Kids", 20, 6)));
        QCOMPARE(tablesAfterPairing(event, secondDivision), "5–7");
        QCOMPARE(tablesAfterPairing(event, firstDivision), "1–4");
        VERIFY_OK(importSheet(event, sheetOf("Open", 40, 1)));
        QCOMPARE(tablesAfterPairing(event, firstDivision), "1–4, 8");
        VERIFY_REFUSED(setSetting(event, secondDivision, "first-table", "3"), "Table 3 belongs to another division.");
        VERIFY_OK(setSetting(event, secondDivision, "first-table", "21"));
        QCOMPARE(tablesAfterPairing(event, secondDivision), "21–23");
    }

    void aFirstTableThatAnotherDivisionNeedsIsPassedOverAndTold() {
        const OpenEvent event(divisionOf(0, 5));
        VERIFY_OK(importSheet(event, sheetOf("Open", 0, 8)));
        VERIFY_OK(importSheet(event, sheetOf("Kids", 20, 6)));
        QCOMPARE(setSetting(event, firstDivision, "first-table", "1").value().notes, QStringList());
        QCOMPARE(setSetting(event, secondDivision, "first-table", "3").value().notes,
                 QStringList{"Another division needs table 3, so Kids begins at table 5."});
        QCOMPARE(tablesAfterPairing(event, secondDivision), "5–7");
    }

    void anEveningDivisionMayBeGivenTheTablesOfAFinishedOne() {
        const OpenEvent event(divisionOf(4, 1));
        event.playRound();
        VERIFY_OK(event->run(SettingsCommands::finish));
        VERIFY_OK(event->run(DivisionCommands::add, "Blitz"));
        const SelectionCommands::Selection both{{firstDivision, PlayerKey{1}}, {firstDivision, PlayerKey{2}}};
        VERIFY_OK(event->run(SelectionCommands::move, both, secondDivision, true));
        QCOMPARE(DivisionText::tables(TablePlan(event->event()).tablesOf(secondDivision)), "3");
        VERIFY_OK(setSetting(event, secondDivision, "first-table", "1"));
        QCOMPARE(tablesAfterPairing(event, secondDivision), "1");

        event->select(firstDivision);
        VERIFY_OK(event->run(SettingsCommands::reopen, "another round"));
        VERIFY_OK(setSetting(event, firstDivision, "rounds", "2"));
        QCOMPARE(tablesAfterPairing(event, firstDivision), "2–3");
    }

    void theEventsSettingsAreSharedAndADivisionsAreItsOwn() {
        const OpenEvent event(divisionOf(2, 3));
        VERIFY_OK(event->run(DivisionCommands::add, "Kids"));
        VERIFY_REFUSED(event->run(DivisionCommands::add, " KIDS"), "There is a division “KIDS” already.");
        VERIFY_OK(setSetting(event, secondDivision, "name", "Spring"));
        QCOMPARE(setSetting(event, secondDivision, "rounds", "2")->summary, "Kids: Changed a setting. Rounds: 2");
        QCOMPARE(event.reopened().settings.name, "Spring");
        QCOMPARE(event.reopened().settings.rounds, 3);
    }

    void aJoinedEventKeepsItsStandingsJournalAndLogs() {
        const OpenEvent event(divisionOf(6, 3));
        Division children = eventfulDivision(5);
        for (Player& player : children.players) {
            player.person.number = firstProvisionalNumber + static_cast<int>(player.key);
        }
        const OpenEvent other(children);
        StoredGame log = gameWithEveryField();
        log.id = other.now().round(1).games[0].id;
        other->logs()->save(log);
        QVERIFY(other->logs()->flush());
        const QByteArray untouched = readFile(other.path());
        VERIFY_OK(event->run(PlayerCommands::add, Person{.name = "Newcomer"}));

        VERIFY_OK(joinFile(*event.operator->(), other.path(), "Kids"));
        const auto joined = Host::open(event.path()).value();
        const Division& kids = joined->event().divisions.at(1);
        QVERIFY(std::ranges::equal(standings(kids), standings(other.now()), {}, &Standing::player, &Standing::player));
        QCOMPARE(kids.round(1).games[0].table, 4);
        QCOMPARE(*joined->logs()->find(log.id).value(), log);
        QCOMPARE(joined->journal()->size(), 4U);
        QCOMPARE(readFile(other.path()), untouched);
        VERIFY_REFUSED(joinFile(*event.operator->(), other.path(), "Again"), "part of this event already");
    }

    void anyDayKeepsTablesApartAndReadsBackWhole() {
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            Random random(seed);
            const OpenEvent event(divisionOf(6, 9, seed));
            event->file().backups().switchOff();
            for (int step = 0; step < 100; ++step) {
                const Outcome outcome = anyDivisionCommand(event, random, step);
                QVERIFY2(event->file().fault().isEmpty(), outcome ? "" : qPrintable(outcome.error().text()));
                QCOMPARE(sharedTableIn(event->event()), "");
            }
            QVERIFY(event->event().hasSeveralDivisions());
            QCOMPARE(Host::open(event.path()).value()->event(), event->event());
        }
    }

    void backupsFollowAnEventThatIsMovedButNotOneThatIsCopied() {
        const QTemporaryDir folder;
        const QString first = folder.filePath("first.outflank");
        VERIFY_OK(Host::create(first, divisionOf(4, 3)).value()->run(RoundCommands::pairAndPublish));
        QVERIFY(QFile::copy(first, folder.filePath("copy.outflank")));
        VERIFY_OK(Host::open(folder.filePath("copy.outflank")));
        QVERIFY(BackupFolder::of(folder.filePath("copy.outflank")).backups().empty());
        QVERIFY(QFile::rename(first, folder.filePath("moved.outflank")));
        VERIFY_OK(Host::open(folder.filePath("moved.outflank")));
        QCOMPARE(BackupFolder::of(folder.filePath("moved.outflank")).backups().size(), 1U);
    }

    void theReportForTheDevelopersHoldsNoNameAndNoKey() {
        const OpenEvent event(divisionOf(0, 3));
        VERIFY_OK(importSheet(event, "Name,Division,Club\nZoltan Quux,Wombats,Ixworth\nYara Quux,Wombats,Ixworth\n"));
        VERIFY_OK(setSetting(event, firstDivision, "name", "Vexillum Cup"));
        event.playRound();
        KeyRing keys(event->file());
        VERIFY_OK(keys.cover({1}));
        VERIFY_REFUSED(Host::open(writeFile(event.path() + " Quux", "no event")), "not an Outflank event");
        const QString report = Diagnostics::report(&event->event(), event->journal().value());
        QVERIFY(report.contains("players 2, rounds 1 of 3") && report.contains("commit publish") &&
                report.contains("storage error"));
        for (const std::string& secret : {keys.keys().at(1), event.path().toStdString(), std::string("Quux"),
                                          std::string("Wombats"), std::string("Ixworth"), std::string("Vexillum")}) {
            QVERIFY2(!report.contains(secret.c_str()), secret.c_str());
        }
        for (int line = 0; line < 12'000; ++line) {
            Diagnostics::note("a line that fills the log", "of the test", line);
        }
        QVERIFY(Diagnostics::report(nullptr, {}).size() < 600'000);
    }
};

OUTFLANK_TEST(DivisionsTest)
#include "divisions_test.moc"
