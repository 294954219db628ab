#include "app/host/commands/division_commands.h"
#include "app/host/commands/fee_commands.h"
#include "app/host/commands/grade_commands.h"
#include "app/host/commands/list_commands.h"
#include "app/host/commands/player_commands.h"
#include "app/people/latin_spelling.h"
#include "app/text/money_text.h"
#include "app/views/fees.h"
#include "tests/support/cli.h"
#include "tests/support/files.h"
#include "tests/support/open_event.h"
#include "tests/support/suite.h"

#include <QJsonArray>

#include <QTest>

using namespace outflank;
using namespace outflank::testing;

namespace {

/// Taken, owed, expected and to give back.
QString cashBoxOf(const Event& event) {
    const auto [taken, owed, expected, back] = Fees(event).totals();
    return QStringLiteral("%1 %2 %3 %4").arg(taken.amount).arg(owed.amount).arg(expected.amount).arg(back.amount);
}

QString classListsOf(const Event& event) {
    QString text;
    for (const Division& division : event.divisions) {
        text += QString::fromStdString(division.settings.divisionName) + ':';
        for (const Player& player : division.players) {
            text += QString::fromStdString(player.person.name);
        }
        text += ' ';
    }
    return text.trimmed();
}

Outcome signUp(const OpenEvent& event, const QByteArray& sheet) {
    return event->run(ListCommands::add, readAs<EntryList>(sheet).value(), std::optional(event.now().id), true);
}

} // namespace

class DoorTest : public QObject {
    Q_OBJECT

private slots:
    void theLowestFeeThatFitsIsPaid() {
        const EntryRules rules{
            .fees = {{.amount = 20}, {.amount = 25, .isMember = false}, {.amount = 10, .maxAge = 15}}};
        QCOMPARE(rules.feeFor({.isMember = true}, 2027), 20);
        QCOMPARE(rules.feeFor({}, 2027), 25);
        QCOMPARE(rules.feeFor({.birthYear = 2012}, 2027), 10);
        QCOMPARE(rules.feeFor({.birthYear = 2011}, 2027), 25);
    }

    void amountsAreReadAsTyped() {
        for (const char* typed : {"1500", "1,500", "１５００円", "¥1,500", "1 500,00 €", "1.500"}) {
            QCOMPARE(MoneyText::read(typed).value(), 150'000);
        }
        QCOMPARE(MoneyText::read("7,5").value(), 750);
        for (const char* typed : {"-5", "free", "1,50,0", "0.125"}) {
            VERIFY_REFUSED(MoneyText::read(typed), "not an amount");
        }
    }

    void aPaymentSurvivesMovesRulesAndRemoval() {
        const OpenEvent event(divisionOf(2, 3));
        const DivisionId open{1};
        const DivisionId blitz{2};
        const std::vector first{PlayerKey{1}};
        VERIFY_OK(event->run(FeeCommands::setRules, std::vector<FeeRule>{{20}}));
        VERIFY_OK(event->run(DivisionCommands::add, QString("Blitz")));
        VERIFY_OK(event->run(PlayerCommands::setCheckedIn, PlayerKey{2}, false));
        VERIFY_OK(event->run(FeeCommands::togglePaid, 1));
        QCOMPARE(cashBoxOf(event->event()), "20 0 20 0");
        VERIFY_OK(event->run(DivisionCommands::enterToo, open, first, blitz));
        QCOMPARE(cashBoxOf(event->event()), "20 20 20 0");
        VERIFY_OK(event->run(FeeCommands::togglePaid, 1));
        VERIFY_OK(event->run(PlayerCommands::remove, first[0]));
        QCOMPARE(cashBoxOf(event->event()), "40 0 20 20");
        VERIFY_OK(event->run(FeeCommands::setRules, std::vector<FeeRule>{{50}}));
        VERIFY_OK(event->run(DivisionCommands::move, blitz, first, open));
        QCOMPARE(cashBoxOf(event->event()), "40 10 50 0");
        QVERIFY(Host::open(event.path()).value()->event().divisions == event->event().divisions);

        const PlayerKey key = event.now().findByNumber(1)->key;
        VERIFY_REFUSED(event->run(PlayerCommands::remove, key), "P1 has paid 0.40");
        VERIFY_OK(event->run(FeeCommands::setPaid, 1, Money{0}));
        VERIFY_OK(event->run(PlayerCommands::remove, key));
        QCOMPARE(cashBoxOf(event->event()), "0 0 50 0");
    }

    void twoRecordsOfOnePersonAddUpTheirPayments() {
        const OpenEvent event(divisionOf(0, 3));
        VERIFY_OK(signUp(event, "Name,ID,Division\nAda Roy,5000,Open\nAda Roy,6000,Blitz"));
        VERIFY_OK(event->run(FeeCommands::setPaid, 5000, Money{7}));
        VERIFY_OK(event->run(FeeCommands::setPaid, 6000, Money{7}));
        VERIFY_OK(event->run(PlayerCommands::edit, PlayerKey{1}, Person{6000, "Ada Roy"}));
        QCOMPARE(Fees(event->event()).totals().taken.amount, 14);

        Event other{.divisions = {divisionOf(0, 3)}};
        other.divisions[0].settings.practice = event.now().settings.practice;
        other.divisions[0].addPlayer({.number = 6000, .name = "Ada Roy", .paid = 14}, {});
        VERIFY_OK(event->run(DivisionCommands::join, other, QString("Evening")));
        QCOMPARE(Fees(event->event()).totals().taken.amount, 28);
    }

    void gradesPlacePlayers() {
        const OpenEvent event(divisionOf(0, 3));
        VERIFY_OK(signUp(event, "氏名,段級位\n甲,五段\n乙,二段\n丙,1級\n丁,"));
        VERIFY_REFUSED(event->run(GradeCommands::makeClasses, DivisionId{1}, QString("3d, x")), "not a grade");
        VERIFY_OK(event->run(GradeCommands::makeClasses, DivisionId{1}, QString("初段　三段")));
        QCOMPARE(classListsOf(event->event()), "Class A:甲 Class B:乙 Class C:丙丁");

        // The director's own move outlasts the next reading of the sheet.
        VERIFY_OK(event->run(DivisionCommands::move, DivisionId{2}, std::vector{PlayerKey{1}}, DivisionId{1}));
        QCOMPARE(signUp(event, "氏名,段級位\n甲,五段\n乙,二段\n丙,1級\n丁,\n戊,初段\n己,無級").value().summary,
                 "Added 2 from file (Class A: 0, Class B: 1, Class C: 1); already registered: 4");
        QCOMPARE(classListsOf(event->event()), "Class A:甲乙 Class B:戊 Class C:丙丁己");

        Player last = event->event().divisions[2].players.back();
        last.person.grade = Grade::parse("3d");
        VERIFY_OK(event->run(GradeCommands::editAndPlace, DivisionId{3}, last.key, last.person));
        VERIFY_OK(event->run(GradeCommands::sortPlayers));
        QCOMPARE(classListsOf(event->event()), "Class A:甲己 Class B:戊乙 Class C:丙丁");
    }

    void someoneInTwoDivisionsIsCountedOnce() {
        const OpenEvent event(divisionOf(0, 3));
        const QByteArray sheet = "Name,Division\nAda,Open\nBo,Blitz\nCy,Open+Blitz\n";
        VERIFY_OK(signUp(event, sheet));
        QCOMPARE(signUp(event, sheet + "Di,Open+Blitz").value().summary,
                 "Added 1 from file (Open: 1, Blitz: 1); already registered: 3");
    }

    void aMoveLeavesTheSeatBehind() {
        Division division = divisionOf(1, 3);
        division.players[0].attendance = {.checkedIn = true, .groupSeat = 3, .board = 2, .carried = Carried{2, 40, 16}};
        for (const auto command : {DivisionCommands::move, DivisionCommands::enterToo}) {
            Event event{.divisions = {division}};
            VERIFY_OK(DivisionCommands::add(event, "Blitz"));
            VERIFY_OK(command(event, DivisionId{1}, {PlayerKey{1}}, DivisionId{2}));
            const Attendance& there = event.divisions[1].players.at(0).attendance;
            QVERIFY(there.checkedIn && !there.groupSeat && !there.board && !there.carried);
        }
    }

    void aNewPlayerIsOfTheHostsCountry() {
        Division division = divisionOf(0, 3);
        division.settings.country = "Korea";
        VERIFY_OK(PlayerCommands::add(division, {.name = "김민준"}));
        VERIFY_OK(PlayerCommands::addRows(
            division, readAs<EntryList>("Name,Country,ID\nAda,FRA,\nBo,,\nCy,,50999").value(), true));
        QStringList countries;
        for (const Player& player : division.players) {
            countries.append(QString::fromStdString(player.person.country));
        }
        QCOMPARE(countries.join(u','), "KOR,FRA,KOR,");
    }

    void spellingsAreProposed() {
        const std::map<std::string, QString> spellings{{"김민준", "KIM Minjun"},
                                                       {"이 서연", "LEE Seoyeon"},
                                                       {"박은비", "PARK Eunbi"},
                                                       {"최혁", "CHOI Hyeok"},
                                                       {"남궁하린", "NAMKOONG Harin"},
                                                       {"한 지 우", "HAN Jiu"},
                                                       {"さとう ゆうこ", "SATO Yuko"},
                                                       {"ｲﾉｳｴ ｼｮｳﾀ", "INOUE Shota"},
                                                       {"なんば　じゅんいち", "NAMBA Junichi"},
                                                       {"オオノ ジョー", "ONO Jo"},
                                                       {"はっとり ちづる", "HATTORI Chizuru"},
                                                       {"やまだたろう", "YAMADA Taro"},
                                                       {"さとうけん", "SATO Ken"},
                                                       {"もりたけし", ""},
                                                       {"山田 太郎", ""},
                                                       {"ジョン・スミス", ""}};
        for (const auto& [name, spelling] : spellings) {
            QCOMPARE(proposedSpelling({.name = name}).value_or(FederationName{}).whole(), spelling);
        }
        Person read{.name = "山田 太郎"};
        read.details.set({"やまだ たろう"});
        QCOMPARE(proposedSpelling(read).value_or(FederationName{}).whole(), "YAMADA Taro");
    }

    void theCommandLineStatesAndListsPromotions() {
        Division division = divisionOf(2, 1);
        addRound(division, {{1, 2, 40}});
        const OpenEvent event(division);
        QVERIFY(cli({"promotions", event.path(), "--place", "1=x"}).errors.contains("not a grade"));
        QCOMPARE(cli({"promotions", event.path(), "--place", "1=4d,2=3級", "--ceiling", "2d"}).exitCode, 0);
        const QJsonArray earned = cli({"promotions", event.path(), "--json"}).json()["promotions"].toArray();
        QCOMPARE(earned.size(), 2);
        QCOMPARE(earned[0]["to"], "2d");
        QCOMPARE(earned[0]["limit"], "ceiling");
        QCOMPARE(earned[1]["to"], "3k");
        QVERIFY(cli({"promotions", event.path(), "--clear"}).output.contains("No promotions"));
    }
};

OUTFLANK_TEST(DoorTest)
#include "door_test.moc"
