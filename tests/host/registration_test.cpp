#include "app/exchange/entries/entry_list.h"
#include "app/host/commands/list_commands.h"
#include "app/people/name_search.h"
#include "app/text/text.h"
#include "app/views/player_names.h"
#include "tests/support/open_event.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace outflank;
using namespace outflank::testing;

namespace {

EntryList listOf(const QString& text) {
    return EntryListReader::read({"list.csv", text.toUtf8()}).value();
}

} // namespace

class RegistrationTest : public QObject {
    Q_OBJECT

private slots:
    void r1NamesakesAreToldApartAndARepeatedIdIsRefused() {
        const OpenEvent event(divisionOf(1, 3));
        VERIFY_OK(event->run(PlayerCommands::add, Person{.name = "Kim Minsu"}));
        VERIFY_OK(event->run(PlayerCommands::add, Person{.name = "Kim Minsu"}));
        const PlayerNames names(event.now());
        QCOMPARE(names(PlayerKey{1}), "P1");
        QCOMPARE(names(PlayerKey{2}), "Kim Minsu (9000001)");
        QCOMPARE(names(PlayerKey{3}), "Kim Minsu (9000002)");
        VERIFY_REFUSED(event->run(PlayerCommands::add, Person{.number = 1, .name = "Other"}),
                       "Number 1 already belongs to P1");
        QCOMPARE(event.reopened().players.size(), 3U);
    }

    void r2OnlyThoseCheckedInArePaired() {
        const OpenEvent event(divisionOf(0, 3));
        VERIFY_OK(event->run(ListCommands::add, listOf("A\nB\nC\nD\nE\nF\nG\nH\nI\nJ"), event.now().id, false));
        for (int key = 1; key <= 8; ++key) {
            VERIFY_OK(event->run(PlayerCommands::setCheckedIn, PlayerKey{key}, true));
        }
        event.pair();
        QCOMPARE(event.now().round(1).games.size(), 4U);
        QVERIFY(event.now().round(1).byes.empty());
        QVERIFY(!event.now().hasBeenPaired(PlayerKey{9}) && !event.now().hasBeenPaired(PlayerKey{10}));
    }

    void r3AListImportedTwiceDoublesNobody() {
        const OpenEvent event(divisionOf(0, 3));
        const EntryList list = listOf("id,name\n,Kim Minsu\n,Kim Minsu\n30001,Kim Minsu\n,Léa Roy");
        VERIFY_OK(event->run(ListCommands::add, list, event.now().id, true));
        const Division once = event.reopened();
        QCOMPARE(once.players.size(), 4U);
        VERIFY_OK(event->run(ListCommands::add, list, event.now().id, true));
        QCOMPARE(event.reopened(), once);

        VERIFY_OK(event->run(ListCommands::add, listOf("id,name\n555,ROY Lea"), event.now().id, true));
        QCOMPARE(event.now().players.size(), 4U);
        QCOMPARE(event.now().players[3].person.number, 555);
    }

    void r3ABadRowIsNamedAndNothingIsImported() {
        const OpenEvent event(divisionOf(1, 3));
        VERIFY_REFUSED(event->run(ListCommands::add, listOf("id,name\n7,Ada\n7,Bo"), event.now().id, true),
                       "line 3: Number 7 is also on line 2");
        VERIFY_REFUSED(event->run(ListCommands::add, listOf("id,name\n700,Ada\n1,Bo"), event.now().id, true),
                       "line 3: Number 1 already belongs");
        QCOMPARE(event.reopened().players.size(), 1U);
    }

    void r4SearchIgnoresAccentsAndTakesPartOfAHangulName() {
        const auto finds = [](const QString& query, const QString& name) {
            return NameSearch(query).finds(NameSearch::wordsOf({.name = name.toStdString()}));
        };
        QVERIFY(finds("stephane", "NICOLET Stéphane"));
        QVERIFY(finds("Steph nic", "NICOLET Stéphane"));
        QVERIFY(finds("soren", "Søren"));
        QVERIFY(finds("민수", "김민수"));
        QVERIFY(finds("김미", "김민수"));
        QVERIFY(!finds("민호", "김민수"));
        QVERIFY(!finds("stephanie", "Stéphane"));
    }

    void aNameIsNeverTakenForAPlaceholder() {
        const OpenEvent event(divisionOf(0, 3));
        VERIFY_OK(event->run(PlayerCommands::add, Person{.name = "100%2 %1"}));
        QCOMPARE(event->run(PlayerCommands::setSkipping, PlayerKey{1}, 2, true)->summary, "100%2 %1 skips round 2");
    }

    void whoeverHasPlayedCannotVanish() {
        const OpenEvent event(divisionOf(4, 3));
        event.pair();
        VERIFY_REFUSED(event->run(PlayerCommands::remove, PlayerKey{1}), "Withdraw");
        VERIFY_REFUSED(event->run(PlayerCommands::setCheckedIn, PlayerKey{1}, false), "withdraw");
        VERIFY_REFUSED(event->run(PlayerCommands::setSkipping, PlayerKey{1}, 1, true), "already published");
    }

    void theLimitsAreNamed() {
        Division full = divisionOf(maxPlayers, 3);
        VERIFY_REFUSED(PlayerCommands::add(full, {.name = "One more"}), "at most 10000");
        VERIFY_REFUSED(Host::create(QTemporaryDir().filePath("x"), divisionOf(2, 129)), "1 to 128 rounds");
    }
};

OUTFLANK_TEST(RegistrationTest)
#include "registration_test.moc"
