#include "app/host/commands/finals_commands.h"
#include "app/text/language.h"
#include "tests/support/colours_at_table.h"
#include "tests/support/open_hall.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace outflank;
using namespace outflank::testing;
using namespace std::chrono_literals;

namespace {

/// Plays the game at a table on the screen, a move a second, and keeps the desk's copy of its log up to date.
class ScreenGame {
public:
    ScreenGame(OpenHall& desk, int table) : m_desk(desk), m_table(table), m_stored{desk.game(table).id} {
        const auto [rules, time, start] = desk.event.now().rulesOf(desk.game(table));
        m_stored.log.setup = {rules, {time, time}, PlayMode::Board};
        m_desk.archive.save(m_stored);
    }

    int length() const { return static_cast<int>(m_moves.size()); }
    GameState game() const { return fold(m_stored.log).game; }

    void playTo(int move) {
        if (m_played == 0) {
            m_stored.log.until = m_desk.time.awake() - m_openedAt;
            add({.action = Action::Start});
        }
        for (; m_played < move; ++m_played) {
            m_desk.time.pass(1s);
            m_stored.log.until += 1s;
            if (game().position().mustPass()) {
                add({.action = Action::Pass, .side = game().turn()});
            }
            add({.action = Action::Move, .side = game().turn(), .square = m_moves[m_played]});
        }
    }

    void finishAndConfirm() {
        playTo(length());
        add({.action = Action::Confirm, .side = Side::Black});
        add({.action = Action::Confirm, .side = Side::White});
        m_desk.event->receive(claimOf(m_stored.id, m_table, {}, game()).value()).value();
    }

private:
    void add(LogEvent event) {
        event.at = m_stored.log.until;
        m_stored.log.events.push_back(event);
        m_desk.archive.save(m_stored);
    }

    OpenHall& m_desk;
    Millis m_openedAt = m_desk.time.awake();
    int m_table;
    StoredGame m_stored;
    Moves m_moves = randomGame(1);
    int m_played = 0;
};

Division lateBy(int seconds, Division division) {
    division.settings.liveDelay = seconds;
    return division;
}

Division beforeABestOfThree() {
    Division division = divisionOf(2, 1);
    division.settings.finals = {.size = 2, .bestOfThree = true};
    addRound(division, {{1, 2, 40}});
    return division;
}

LiveBoard onlyBoard(const OpenHall& desk) {
    const std::vector<LiveBoard> boards = LiveBoards::now(desk.hall);
    const LiveBoard::Words count{QString("%1 boards").arg(boards.size())};
    return boards.size() == 1 ? boards.front() : LiveBoard{.words = {{Language::inUse(), count}}};
}

void typeScore(OpenHall& desk, int table, const QString& score) {
    desk.event->run(ResultCommands::recordTyped, desk.game(table).id, score, QString("Misread")).value();
}

} // namespace

class LiveBoardsTest : public QObject {
    Q_OBJECT

private slots:
    void aBoardWithNoGameHasNoWords() { QVERIFY(LiveBoard{}.wording() == LiveBoard::Words{}); }

    void aMatchsGamePlaysToItsEndAndOnlyThenCounts() {
        OpenHall desk(lateBy(15, beforeABestOfThree()));
        VERIFY_OK(desk.event->run(FinalsCommands::setUpGame, MatchKey{}, PlayerKey{2}, std::nullopt));
        ScreenGame first(desk, 1);
        first.finishAndConfirm();
        const GameResult result = first.game().result().value();
        const Side winner = result.winningSide().value();
        QCOMPARE(desk.game(1).match->number, 2);
        ScreenGame second(desk, 1);

        for (int left = 15; left > 0; --left) {
            const LiveBoard board = onlyBoard(desk);
            QCOMPARE(board.wording().title, "Final, game 1");
            QCOMPARE(board.moveNumber, first.length() - left);
            QCOMPARE(board.matchWins, (PerSide<int>{0, 0}));
            QVERIFY(!board.isOver && !board.result && board.running && board.wording().status.isEmpty());
            desk.time.pass(1s);
        }
        const LiveBoard ended = onlyBoard(desk);
        QCOMPARE(ended.wording().match, "Final");
        QCOMPARE(ended.people, (PerSide<int>{2, 1}));
        QCOMPARE(ended.position, first.game().position());
        QCOMPARE(ended.result, result);
        QVERIFY(ended.isOver && !ended.running);
        QCOMPARE(ended.matchWins.value()[winner], 1);
        QCOMPARE(ended.matchWins.value()[opposite(winner)], 0);

        desk.time.pass(10min);
        QCOMPARE(onlyBoard(desk), ended);
        second.playTo(14);
        QCOMPARE(onlyBoard(desk), ended);
        second.playTo(16);
        const LiveBoard next = onlyBoard(desk);
        QCOMPARE(next.wording().title, "Final, game 2");
        QCOMPARE(next.moveNumber, 1);
        QCOMPARE(next.people, (PerSide<int>{1, 2}));
        QCOMPARE(next.matchWins.value()[opposite(winner)], 1);
        QCOMPARE(next.matchWins.value()[winner], 0);
    }

    void aBoardOutlastsThePairingOfTheNextRound() {
        OpenHall desk(lateBy(15, divisionOf(4, 3)));
        typeScore(desk, 2, "40");
        ScreenGame game(desk, 1);
        game.finishAndConfirm();
        desk.event.pair();
        QCOMPARE(onlyBoard(desk).wording().title, "Round 1, table 1");
        QCOMPARE(onlyBoard(desk).moveNumber, game.length() - 15);

        // Its players' next opponents would tell who has won.
        const ScreenGame waiting(desk, 2);
        QCOMPARE(onlyBoard(desk).table, 1);
        desk.time.pass(15s);
        QCOMPARE(LiveBoards::now(desk.hall).size(), 2U);
        QCOMPARE(LiveBoards::now(desk.hall).front().result, game.game().result());
        desk.time.pass(LiveBoards::outcomeTime);
        QCOMPARE(onlyBoard(desk).wording().title, "Round 2, table 2");
    }

    void aResultFromTheDeskStopsTheBoard_data() {
        QTest::addColumn<int>("delay");
        QTest::newRow("at once") << 0;
        QTest::newRow("after the delay") << 15;
    }

    void aResultFromTheDeskStopsTheBoard() {
        QFETCH(const int, delay);
        OpenHall desk(lateBy(delay, divisionOf(4, 3)));
        ScreenGame game(desk, 1);
        game.playTo(20);
        typeScore(desk, 1, "24");
        for (int second = 0; second < delay; ++second) {
            game.playTo(20 + second);
            QVERIFY(!onlyBoard(desk).isOver && onlyBoard(desk).wording().status.isEmpty());
        }
        game.playTo(20 + delay);
        const LiveBoard stopped = onlyBoard(desk);
        QCOMPARE(stopped.wording().status, "White wins 40–24");
        QCOMPARE(stopped.moveNumber, 20);
        QVERIFY(stopped.isOver && !stopped.running);
        game.playTo(40);
        QCOMPARE(onlyBoard(desk), stopped);

        // It was another table's slip.
        VERIFY_OK(desk.event->undo());
        QCOMPARE(onlyBoard(desk).moveNumber, 40 - delay);
        QVERIFY(!onlyBoard(desk).isOver && onlyBoard(desk).running);
    }

    void aClockThatRunsOnDoesNotBringItsGameBack() {
        OpenHall desk(divisionOf(4, 3));
        ScreenGame game(desk, 1);
        game.playTo(5);
        typeScore(desk, 1, "40");
        typeScore(desk, 2, "40");
        desk.event.pair();
        desk.time.pass(LiveBoards::outcomeTime);
        for (const int table : {1, 2}) {
            game.playTo(5 + table);
            typeScore(desk, table, "40");
            QVERIFY(LiveBoards::now(desk.hall).empty());
        }
    }

    void theGameThatDecidesAMatchSaysWhoHasWonItAndHow() {
        OpenHall desk(beforeABestOfThree());
        VERIFY_OK(desk.event->run(FinalsCommands::setUpGame, MatchKey{}, PlayerKey{1}, std::nullopt));
        typeScore(desk, 1, "38");
        typeScore(desk, 1, "41");
        VERIFY_OK(desk.event->run(FinalsCommands::setUpGame, MatchKey{}, PlayerKey{1}, std::nullopt));
        ScreenGame(desk, 1).playTo(1);
        QVERIFY(!onlyBoard(desk).matchWinner);
        typeScore(desk, 1, "32");
        QCOMPARE(onlyBoard(desk).matchWinner, Side::White);
        QVERIFY2(onlyBoard(desk).wording().status.endsWith(" · Final: White wins on discs, 99–93"),
                 qPrintable(onlyBoard(desk).wording().status));
    }

    void aResultGoesByTheColoursThatWereChosenAtTheTable() {
        OpenHall desk(divisionAtTable());
        const auto [rules, time, start] = desk.event.now().rulesOf(desk.game(1));
        GameLog log = afterSteps({.rules = rules, .time = {time, time}, .coloursAtTable = true},
                                 {DiscStep::RealDisc, DiscStep::SecondChooses, DiscStep::TakeBlack});
        log.events.push_back({.action = Action::Start});
        desk.archive.save({.id = desk.game(1).id, .log = log});
        typeScore(desk, 1, "+16");
        QCOMPARE(onlyBoard(desk).names, (PerSide<QString>{"Bo", "Ann"}));
        QCOMPARE(onlyBoard(desk).people, (PerSide<int>{2, 1}));
        QCOMPARE(onlyBoard(desk).wording().status, "White wins 40–24");
    }

    void aBoardIsWordedInTheLanguageOfTheMoment() {
        OpenHall desk(beforeABestOfThree());
        VERIFY_OK(desk.event->run(FinalsCommands::setUpGame, MatchKey{}, PlayerKey{2}, std::nullopt));
        const ScreenGame game(desk, 1);
        const LiveBoard english = onlyBoard(desk);
        {
            const LanguageScope reader("ja");
            QCOMPARE(onlyBoard(desk).wording().match, "決勝");
            QVERIFY(onlyBoard(desk).wording().title != english.words.at("en").title &&
                    onlyBoard(desk).wording().status != english.words.at("en").status);
        }
        QCOMPARE(onlyBoard(desk), english);
        QCOMPARE(english.words.at("ja").match, "決勝");
        QCOMPARE(english.words.at("en").status, "Not started");
    }
};

OUTFLANK_TEST(LiveBoardsTest)
#include "live_boards_test.moc"
