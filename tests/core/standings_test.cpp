#include "tests/support/events.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace outflank;
using namespace outflank::testing;

namespace {

/// 1 beats 2 33-31 and then has the bye; 2 has the win over 3.
Event threePlayers() {
    Event event = eventOf(3, 7);
    addRound(event, {{1, 2, 33}}, {3});
    addRound(event, {{2, 3, 50}}, {1});
    return event;
}

double quotientOf(const Event& event, int player) {
    return standingOf(event, player).brightwell.value();
}

} // namespace

class StandingsTest : public QObject {
    Q_OBJECT

private slots:
    void aByeCountsAsADrawAgainstOneself() {
        const Standing first = standingOf(threePlayers(), 1);
        QCOMPARE(first.rank, 1);
        QCOMPARE(first.halfPoints, 4);
        QCOMPARE(first.brightwell.value(), 33 + 32 + (6 * (1 + 2)));
        QCOMPARE(first.discs, 33 + 40);
    }

    void theCoefficientMayBeADecimalZeroOrPerRounds() {
        Event event = threePlayers();
        for (const auto& [text, quotient] :
             {std::pair{"5.5", 81.5}, {"0", 73.0}, {"64/rounds", 92.0}, {"0.000001", 65.000003}}) {
            event.settings.brightwell = Coefficient::parse(text).value();
            QCOMPARE(event.settings.brightwell.text(), text);
            QCOMPARE(quotientOf(event, 1), quotient);
        }
        for (const char* text : {"", "-1", "six", "1001", "6.x", "64/7"}) {
            QVERIFY2(!Coefficient::parse(text), text);
        }
    }

    void p7SkippingIsNotWithdrawing() {
        Event event = threePlayers();
        addRound(event, {{3, 1, 20}});
        event.player(PlayerKey{2}).attendance.skippedRounds = {3};
        QCOMPARE(quotientOf(event, 1), (33 + 32 + 44) + (6 * (1 + 3 + 1)));
        QCOMPARE(quotientOf(event, 2), (31 + 50 + 32) + (6 * (3 + 1 + 1)));

        event.player(PlayerKey{2}).attendance.withdrawnFrom = 3;
        QCOMPARE(quotientOf(event, 1), (32 + 32 + 44) + (6 * (3 + 3 + 1)));
        QVERIFY(standingOf(event, 2).withdrawn);
        QVERIFY(std::ranges::none_of(standings(event, 1), &Standing::withdrawn));
    }

    void aNoShowScoresButIsAMissedRoundInBothQuotients() {
        Event event = eventOf(2, 3);
        addRound(event, {{1, 2, 0}});
        event.rounds[0].games[0].result = presetRules(Preset::Club).lossBy(Side::White, Reason::NoShow);
        QCOMPARE(standingOf(event, 1).discs, 64);
        QCOMPARE(quotientOf(event, 1), 32 + 6);
        QCOMPARE(quotientOf(event, 2), 32);
    }

    void aGameInPlayAddsNothing() {
        Event event = threePlayers();
        addRound(event, {{3, 1, std::nullopt}}, {2});
        QCOMPARE(standingOf(event, 2).halfPoints, 4);
        QCOMPARE(quotientOf(event, 1), (33 + 32) + (6 * (2 + 2)));
    }

    void theOutcomeCountsEvenWhereTheDiscsDisagree() {
        Event event = eventOf(4, 1);
        addRound(event, {{1, 2, 32}, {3, 4, 32}});
        event.rounds[0].games[0].result = winWith(Side::White, Reason::Board, 32);
        event.rounds[0].games[1].result = GameResult{Winner::Neither, Reason::Time, Discs{31, 31}};
        QCOMPARE(standingOf(event, 2).halfPoints, 2);
        QCOMPARE(standingOf(event, 1).halfPoints + standingOf(event, 3).halfPoints + standingOf(event, 4).halfPoints,
                 0);
    }

    void japanRanksByDiscDifference() {
        Event event = eventOf(6, 2);
        addRound(event, {{1, 2, 34}, {3, 4, 36}, {5, 6, 33}});
        addRound(event, {{1, 5, 34}, {3, 6, 34}, {2, 4, 33}});
        QCOMPARE(standings(event)[0].player, PlayerKey{1});
        event.settings.usePreset(Preset::Japan);
        QCOMPARE(standings(event)[0].player, PlayerKey{3});
    }

    void lotsFollowTheSeed() {
        int firstWins = 0;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Event event = eventOf(2, 1, seed);
            addRound(event, {{1, 2, 32}});
            firstWins += standingOf(event, 1).rank == 1 ? 1 : 0;
        }
        QVERIFY(firstWins > 70 && firstWins < 130);
    }

    void onlyThoseWhoCameAreInTheTable() {
        Event event = threePlayers();
        event.addPlayer({.name = "Never came"}, {});
        event.addPlayer({.name = "Late"}, {.checkedIn = true});
        QCOMPARE(standings(event).size(), 4U);
        QCOMPARE(standings(event, 1).size(), 3U);
    }
};

OUTFLANK_TEST(StandingsTest)
#include "standings_test.moc"
