#include "app/host/commands/list_commands.h"
#include "app/host/commands/player_commands.h"
#include "app/host/commands/settings_commands.h"
#include "app/views/standing_text.h"
#include "core/ranking/teams.h"
#include "tests/support/open_event.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace outflank;
using namespace outflank::testing;

class RoundsTest : public QObject {
    Q_OBJECT

private slots:
    void nobodyPresent() {
        const OpenEvent event(divisionOf(0, 3));
        VERIFY_REFUSED(event->run(RoundCommands::pairAndPublish), "at least two players");
        QVERIFY(event.reopened().rounds.empty() && !event.reopened().draft);
    }

    void aRoundRobinGrowsWithItsFieldOnceRoundOneIsTakenBack() {
        Division field = divisionOf(6, 1);
        field.settings.system = System::RoundRobin;
        field.settings.rounds.reset();
        const OpenEvent event(field);
        event.pair();
        QCOMPARE(event.now().plannedRounds(), 5);
        VERIFY_OK(event->run(RoundCommands::takeBack, 1));
        VERIFY_OK(event->run(PlayerCommands::add, Person{.name = "Late"}));
        event.pair();
        QCOMPARE(event.now().plannedRounds(), 7);
    }

    void aCountryIsOneTeamHoweverItWasTyped() {
        Division field = divisionOf(1, 1);
        field.settings.teams = TeamBasis::Country;
        const OpenEvent event(field);
        VERIFY_OK(event->run(PlayerCommands::edit, PlayerKey{1}, Person{.name = "A", .country = "네덜란드"}));
        VERIFY_OK(event->run(PlayerCommands::add, Person{.name = "B", .country = "NL"}));
        VERIFY_OK(event->run(ListCommands::add, EntryList{.entries = {{{.name = "C", .country = "Netherlands"}}}},
                             event.now().id, true));
        event.pair();
        const auto teams = teamStandings(event.now(), standings(event.now()));
        QCOMPARE(teams.size(), 1U);
        QCOMPARE(teams[0].name, "NLD");
    }

    void aRuleSetKeepsTieBreaksThatWereChosen() {
        Settings settings;
        settings.usePreset(Preset::Japan);
        QCOMPARE(settings.tieBreaks, std::vector{TieBreak::DiscDifference});
        settings.tieBreaks = {TieBreak::HeadToHead};
        settings.usePreset(Preset::Blitz);
        QCOMPARE(settings.tieBreaks, std::vector{TieBreak::HeadToHead});
    }

    void standingsAreProvisionalWhileAnyRoundHasAnOpenGame() {
        Division division = divisionOf(2, 2);
        addRound(division, {{1, 2}});
        addRound(division, {{2, 1, 40}});
        QCOMPARE(StandingText::caption(division, 2), "Provisional: one game is still in play");
    }

    void pairTwiceGivesOneRound() {
        const OpenEvent event(divisionOf(8, 3));
        VERIFY_OK(event->run(RoundCommands::draft, 1));
        VERIFY_REFUSED(event->run(RoundCommands::draft, 1), "already paired");
        VERIFY_OK(event->run(RoundCommands::publish, 1));
        VERIFY_REFUSED(event->run(RoundCommands::publish, 1), "no draft");
        VERIFY_REFUSED(event->run(RoundCommands::pairAndPublish), "Tables 1, 2, 3 and 4 have no result");
        QCOMPARE(event.reopened().publishedRounds(), 1);
    }

    void aLateEntryPlaysTheBye() {
        const OpenEvent event(divisionOf(7, 3));
        event.pair();
        const Round before = event.now().round(1);
        QVERIFY(!RoundCommands::lateGameOnOffer(event.now()));
        VERIFY_OK(event->run(PlayerCommands::add, Person{.name = "Late"}));
        const auto [late, free] = RoundCommands::lateGameOnOffer(event.now()).value();
        VERIFY_OK(event->run(RoundCommands::addLateGame, late, free));

        Round after = event.reopened().round(1);
        QVERIFY(after.byes.empty());
        QCOMPARE(after.games.back().table, 4);
        QVERIFY(after.games.back().sideOf(PlayerKey{8}) && after.games.back().sideOf(before.byes.at(0)));
        after.games.pop_back();
        QCOMPARE(after.games, before.games);
    }

    void oneJoinsAndOneLeavesInMidRound() {
        const OpenEvent event(divisionOf(4, 3));
        event.pair();
        const PlayerKey leaver = event.now().round(1).games[1].players.white;
        VERIFY_OK(event->run(PlayerCommands::add, Person{.name = "Late"}));
        VERIFY_OK(event->run(PlayerCommands::withdraw, leaver, std::nullopt));
        VERIFY_OK(event->run(ResultCommands::recordAt, 1, 1, "40", ""));
        QCOMPARE(RoundCommands::obstacle(event.now()), "Table 2 has no result");
        VERIFY_OK(event->run(ResultCommands::recordAt, 1, 2, "wr", ""));
        event.pair();
        QVERIFY(event.now().round(2).gameOf(PlayerKey{5}));
        QVERIFY(!event.now().round(2).gameOf(leaver));
    }

    void aLeaverMayForfeitInTheSameStep() {
        const OpenEvent event(divisionOf(2, 3));
        event.pair();
        VERIFY_OK(
            event->run(PlayerCommands::withdraw, event.now().round(1).games[0].players.black, Reason::Resignation));
        QCOMPARE(event.reopened().round(1).games[0].result, winWith(Side::White, Reason::Resignation, 64));
    }

    void aSkipIsForOneRoundAndAWithdrawalForGood() {
        const OpenEvent event(divisionOf(10, 5));
        VERIFY_OK(event->run(PlayerCommands::setSkipping, PlayerKey{1}, 4, true));
        for (int round = 1; round <= 5; ++round) {
            if (round == 3) {
                VERIFY_OK(event->run(PlayerCommands::withdraw, PlayerKey{2}, std::nullopt));
            }
            event.playRound();
            const auto missed = [&](int key) {
                return standingOf(event.now(), key).rounds.back().kind == Participation::Missed;
            };
            QCOMPARE(missed(1), round == 4);
            QCOMPARE(missed(2), round >= 3);
        }
    }

    void goingHomeAfterTheLastGameChangesNoQuotient() {
        const OpenEvent event(divisionOf(4, 3));
        event.playRound();
        VERIFY_OK(event->run(PlayerCommands::withdraw, PlayerKey{2}, std::nullopt));
        Settings shorter = event.now().settings;
        shorter.rounds = 1;
        VERIFY_OK(event->run(SettingsCommands::change, shorter));
        QVERIFY(!standingOf(event.now(), 2).withdrawn);
        VERIFY_REFUSED(event->run(PlayerCommands::withdraw, PlayerKey{1}, std::nullopt), "last round is paired");
    }

    void takingARoundBackRestoresEverything() {
        const OpenEvent event(divisionOf(9, 5));
        event.playRound();
        const Division before = event.reopened();
        event.playRound();
        const Division played = event.reopened();
        VERIFY_OK(event->run(RoundCommands::takeBack, 2));
        QCOMPARE(event.reopened(), before);
        VERIFY_OK(event->undo());
        QCOMPARE(event.reopened(), played);
        VERIFY_OK(event->redo());

        event.pair();
        QVERIFY(!event.now().findGame(played.round(2).games[0].id));
    }

    void aDraftFollowsAttendanceAndCorrections() {
        const OpenEvent event(divisionOf(6, 5));
        event.playRound();
        VERIFY_OK(event->run(RoundCommands::draft, 2));
        VERIFY_OK(event->run(PlayerCommands::withdraw, PlayerKey{1}, std::nullopt));
        const Round draft = event.reopened().draft.value();
        QVERIFY(!draft.gameOf(PlayerKey{1}) && !draft.hasBye(PlayerKey{1}));
        QCOMPARE(draft.byes.size(), 1U);
        VERIFY_OK(event->run(ResultCommands::record, event.now().round(1).games[0].id, std::nullopt, "slip lost"));
        QVERIFY(!event.reopened().draft);
    }

    void aCorrectionIsJournalledWithOldNewAndWhy() {
        const OpenEvent event(divisionOf(2, 3));
        event.pair();
        VERIFY_OK(event->run(ResultCommands::recordAt, 1, 1, "４０–２４", ""));
        VERIFY_REFUSED(event->run(ResultCommands::recordAt, 1, 1, "24", ""), "needs a reason");
        VERIFY_OK(event->run(ResultCommands::recordAt, 1, 1, "24", "slip reversed"));
        const auto journal = event->journal().value();
        QCOMPARE(journal.size(), 4U);
        QCOMPARE(journal.back().command, "correct");
        QCOMPARE(journal.back().oldValue, "40–24");
        QCOMPARE(journal.back().newValue, "24–40");
        QCOMPARE(journal.back().reason, "slip reversed");
    }

    void aLeaverIsNotPairedWhenTheRoundIsMadeAgain() {
        const OpenEvent event(divisionOf(5, 3));
        event.pair();
        VERIFY_OK(event->run(PlayerCommands::withdraw, PlayerKey{1}, std::nullopt));
        VERIFY_OK(event->run(RoundCommands::takeBack, 1));
        event.pair();
        QVERIFY(!event.now().hasBeenPaired(PlayerKey{1}));
        QCOMPARE(standings(event.now()).size(), 4U);
    }

    void roundsFollowTheFieldUntilRoundOneIsPublished() {
        Division open = divisionOf(16, 1);
        open.settings.rounds.reset();
        const OpenEvent event(open);
        event.pair();
        VERIFY_OK(event->run(PlayerCommands::add, Person{.name = "Seventeenth"}));
        QCOMPARE(event.reopened().plannedRounds(), 6);
    }
};

OUTFLANK_TEST(RoundsTest)
#include "rounds_test.moc"
