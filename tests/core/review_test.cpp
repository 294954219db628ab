#include "core/analysis/thinking_times.h"
#include "core/game/referee/game_result.h"
#include "tests/support/played_games.h"

#include <QTest>

using namespace outflank;
using namespace outflank::testing;
using namespace std::chrono_literals;

namespace {

/// A clock with no board, on which the turn that leads to move N takes N seconds and a pass 100.
GameLog pressesFor(const Moves& moves) {
    const TimeControl time = *TimeControl::parse("99:00");
    GameLog log{{presetRules(Preset::Woc), {time, time}, PlayMode::ClockOnly}, {{0ms, Action::Start}}};
    Position position;
    for (int number = 0; const Square square : moves) {
        if (position.mustPass()) {
            log.events.push_back({log.until += 100s, Action::Press, position.toMove()});
            position = position.afterPass();
        }
        log.events.push_back({log.until += ++number * 1s, Action::Press, position.toMove()});
        position = position.afterMove(square);
    }
    return log;
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void everyValueAndLossOfTheEndingIsTheSolversAndTheLossesAddUp() {
        Engine engine(projectWeights(), {.tableBits = 8});
        for (int seed = 0; seed < 12; ++seed) {
            const auto start = static_cast<Start>(seed % 3);
            const Transcript game{start, randomGame(seed, start)};
            const Review review = quickReview(game);
            Position position(start);
            for (const ReviewedMove& move : review.moves()) {
                QCOMPARE(move.side, position.toMove());
                QVERIFY(move.loss() >= 0 && position.isLegal(move.before.best.value()));
                QCOMPARE(move.before.best == move.square, move.loss() == 0);
                QCOMPARE(move.before.isExact, position.empties() <= 10);
                if (move.before.isExact) {
                    const double own = move.side == Side::Black ? move.before.margin : -move.before.margin;
                    QCOMPARE(own, engine.solve(position).value().margin);
                    QCOMPARE(own, -engine.solve(position.afterMove(*move.before.best)).value().margin);
                }
                position = position.afterMove(move.square).afterForcedPass();
            }
            const auto [black, white] = withEmptySquares(position.count());
            QCOMPARE(review.positions.back(), (Assessment{static_cast<double>(black - white), true}));
            QCOMPARE(review.positions.front().margin - review.spending(Side::Black).discs +
                         review.spending(Side::White).discs,
                     black - white);
        }
    }

    void anUnfinishedGameEndsInAnEstimateAndThreadsChangeNoValue() {
        Moves moves = randomGame(5);
        moves.resize(30);
        const Review alone = quickReview({Start::Standard, moves});
        QVERIFY(!alone.positions.back().isExact && alone.positions.back().best);
        Engine engine(projectWeights(), {.threads = 3, .tableBits = 4});
        QCOMPARE((Reviewer{.engine = engine, .depth = 2}.review(alone.transcript)), alone);
        QCOMPARE(quickReview({}).positions.size(), 1U);
    }

    void aStoppedReviewGivesNothing() {
        Engine engine(projectWeights(), {.tableBits = 4});
        for (const int stopsAt : {0, 4}) {
            std::stop_source source;
            const auto report = [&](int done, int) { done == stopsAt&& source.request_stop(); };
            QVERIFY(!(Reviewer{engine, source.get_token(), 4, 2, report}.review({Start::Standard, randomGame(1)})));
        }
    }

    void theLosingMoveIsTheLastThatGaveAwayADrawOrBetter() {
        const auto losingMoveOf = [](std::vector<double> margins) {
            Review review{{Start::Standard, parseMoves("f5d6c3d3c4").value()}};
            std::ranges::transform(margins, std::back_inserter(review.positions),
                                   [](double each) { return Assessment{each}; });
            return review.losingMove().value_or(ReviewedMove{}).number;
        };
        QCOMPARE(losingMoveOf({0, -2, 4, -6, -4, -10}), 3);
        QCOMPARE(losingMoveOf({0, -2, 0, 0, 0, -2}), 5);
        QCOMPARE(losingMoveOf({0, -2, 2, 2, 8, 4}), 2);
        QCOMPARE(losingMoveOf({0, -2, 0, 0, 0, 0}), 0);
        QCOMPARE(losingMoveOf({-1, -2, -1, -3, -3, -4}), 0);
    }

    void eachMoveGetsTheTimeOfItsOwnTurn() {
        int passes = 0;
        for (int seed = 0; seed < 20; ++seed) {
            const Moves moves = randomGame(seed);
            const GameLog log = pressesFor(moves);
            passes += static_cast<int>(log.events.size() - moves.size()) - 1;
            const auto times = thinkingTimes({Start::Standard, moves}, log);
            QCOMPARE(times.size(), moves.size());
            for (int number = 0; const auto& time : times) {
                QCOMPARE(time, Millis(++number * 1s));
            }
        }
        QVERIFY(passes > 0);
    }

    void aPauseIsNoThinkingAndPressesThatDoNotMatchGiveNoTimes() {
        const Transcript game{Start::Standard, parseMoves("f5d6c3d3c4").value()};
        GameLog log = pressesFor({game.moves.begin(), game.moves.begin() + 3});
        QVERIFY(thinkingTimes(game, log).empty());
        log.events.insert(log.events.end(),
                          {{8s, Action::Pause}, {500s, Action::Resume}, {507s, Action::Press, Side::White}});
        QCOMPARE(thinkingTimes(game, log), (std::vector<std::optional<Millis>>{1s, 2s, 3s, 9s, std::nullopt}));
    }

    void theWaitAfterAFlagIsNoThinking() {
        GameLog log = pressesFor(parseMoves("f5").value());
        log.events.insert(log.events.end(), {{7000s, Action::Resume}, {7004s, Action::Press, Side::White}});
        QCOMPARE(thinkingTimes({Start::Standard, parseMoves("f5d6").value()}, log).back(), Millis(99min + 4s));
        for (const Bonus bonus : {Bonus::Delay, Bonus::ByoYomi}) {
            log.setup.time.white = {1min, bonus, 10s};
            QCOMPARE(thinkingTimes({Start::Standard, parseMoves("f5d6").value()}, log).back(), Millis(74s));
        }
    }
};

OUTFLANK_TEST(ReviewTest)
#include "review_test.moc"
