#include "app/host/commands/list_commands.h"
#include "app/host/commands/player_commands.h"
#include "app/people/federation.h"
#include "app/people/name_search.h"
#include "app/reports/exports.h"
#include "app/text/text.h"
#include "app/views/player_names.h"
#include "app/views/rating_checks.h"
#include "app/views/season.h"
#include "tests/support/events.h"
#include "tests/support/files.h"
#include "tests/support/open_event.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace outflank;
using namespace outflank::testing;

class PeopleTest : public QObject {
    Q_OBJECT

    static Division eventWithPeople(const std::vector<Person>& people) {
        Division division = divisionOf(0, 1);
        for (const Person& person : people) {
            division.addPlayer(person, {.checkedIn = true});
        }
        return division;
    }

    static QString shownNames(const std::vector<Person>& people) {
        const Division division = eventWithPeople(people);
        std::vector<PlayerKey> keys;
        std::ranges::transform(division.players, std::back_inserter(keys), &Player::key);
        return PlayerNames(division)(keys).join(u'|');
    }

    static QString parts(const FederationName& name) {
        return name.family + '|' + name.given + (name.isGuess ? "?" : "");
    }

    static Person spelled(const char* name, const QString& latin) {
        Person person{.name = name};
        FederationName::setSpelling(person, latin);
        return person;
    }

    /// The careers' names, after each has won one event against the same opponent.
    static QStringList seasonOf(const Person& one, const Person& other) {
        std::vector<Division> events;
        for (const Person& person : {one, other}) {
            addRound(events.emplace_back(eventWithPeople({person, {.number = 1, .name = "Zed"}})), {{1, 2, 40}});
        }
        QStringList names;
        for (const auto& [identity, career] : careersIn(events, {true, true})) {
            names.append(career.name);
        }
        names.removeOne("Zed");
        names.sort();
        return names;
    }

private slots:
    void aResultNamesItsPlayersAsEveryListDoes() {
        Division division = divisionOf(4, 3);
        division.players[0].person = {.number = 1, .name = "Kim Minsu", .club = "Seoul"};
        division.players[2].person = {.number = 3, .name = "KIM Minsu", .club = "Busan"};
        const Game game{.players = {PlayerKey{1}, PlayerKey{2}}};
        QCOMPARE(PlayerNames::of(division, game), (PerSide<QString>{"Kim Minsu (Seoul)", "P2"}));
    }

    void aSearchFindsANameAsPeopleTypeIt() {
        const auto finds = [](const char* typed, const Person& person) {
            return NameSearch(typed).finds(NameSearch::wordsOf(person));
        };
        using Searches = std::vector<std::pair<const char*, const char*>>;
        for (const auto& [typed, name] : Searches{{"soren", "Søren"},
                                                  {"SØREN", "Soren"},
                                                  {"lukasz", "Łukasz"},
                                                  {"たかなし", "タカナシ ユウ"},
                                                  {"ﾀｶﾅｼ", "たかなし"},
                                                  {"ㄱㄷㅎ", "김도현"},
                                                  {"ㄱㄷㅎ", "김 도현"},
                                                  {"ㅄㅇ", "박서윤"},
                                                  {"김ㄷ", "김도현"},
                                                  {"山田太郎", "山田 太郎"},
                                                  {"山田　太郎", "山田太郎"},
                                                  {"高橋", "髙橋 一郎"},
                                                  {"obrien", "O’Brien"},
                                                  {"o'bri", "O’Brien"},
                                                  {"minsu", "Kim Min-su"},
                                                  {"ｅｋ", "Ada Ek"}}) {
            QVERIFY2(finds(typed, {.name = name}), typed);
        }
        for (const auto& [typed, name] : Searches{{"ハラ", "バラ"},
                                                  {"しまた", "シマダ"},
                                                  {"김", "기민수"},
                                                  {"ㄱㅎㄷ", "김도현"},
                                                  {"roya", "Roy Anne"}}) {
            QVERIFY2(!finds(typed, {.name = name}), typed);
        }
        QVERIFY(finds("taro yam", {.name = "山田太郎", .familyName = "YAMADA", .givenName = "Tarō"}));
    }

    void aListInAnotherSpellingAddsNobody() {
        Division division = eventWithPeople(
            {{.name = "박 서윤"}, {.name = "山川 花", .club = "Étoile"}, {.name = "Ada O'Vale"}, {.name = "ハラ"}});
        const EntryList list{.entries = {{{.name = "박서윤"}, 1},
                                         {{.name = "山川花", .club = "ÉTOILE"}, 2},
                                         {{.name = "Ada O’Vale"}, 3},
                                         {{.name = "バラ"}, 4}}};
        VERIFY_OK(PlayerCommands::addRows(division, list, true));
        QCOMPARE(division.players.size(), 5U);
        QCOMPARE(division.players.back().person.name, "バラ");
    }

    void aListInAnotherScriptIsMatchedByTheLatinSpelling() {
        Division division = eventWithPeople({spelled("佐藤健", "SATO Ken"), {.number = 7, .name = "ONO Yui"}});
        Person numbered = spelled("小野結衣", "Yui Ono");
        numbered.number = 7;
        const EntryList list{.entries = {{spelled("佐藤賢", "SATO Ken"), 1}, {{.name = "Ken Sato"}, 2}, {numbered, 3}}};
        VERIFY_OK(PlayerCommands::addRows(division, list, true));
        QCOMPARE(division.players.size(), 3U);
        QCOMPARE(division.players.back().person.name, "佐藤賢");
    }

    void namesakesAreToldApartByWhatTheyKnow() {
        QCOMPARE(shownNames({{.name = "山田太郎", .club = "東京"},
                             {.name = "山田 太郎", .club = "大阪"},
                             {.name = "Bo", .club = "東京"}}),
                 "山田太郎 (東京)|山田 太郎 (大阪)|Bo");
        QCOMPARE(shownNames({{.name = "Kim", .country = "KOR", .club = "Seoul"}, {.name = "Kim", .country = "USA"}}),
                 "Kim (KOR)|Kim (USA)");
        QCOMPARE(shownNames({{.name = "Kim", .club = "Seoul"}, {.name = "Kim"}}), "Kim (Seoul)|Kim");
        QCOMPARE(shownNames({{.name = "Kim", .club = "Seoul", .birthYear = 2012},
                             {.name = "Kim", .club = "seoul", .birthYear = 1980},
                             {.name = "Kim", .club = "Busan", .birthYear = 1990}}),
                 "Kim (Seoul, younger)|Kim (seoul, older)|Kim (Busan)");
        QCOMPARE(shownNames({{.name = "Kim", .birthYear = 2012},
                             {.name = "Kim", .birthYear = 1980},
                             {.name = "Kim", .birthYear = 1990}}),
                 "Kim (no. 3 by age)|Kim (no. 1 by age)|Kim (no. 2 by age)");
        QCOMPARE(shownNames({{.number = 7, .name = "Kim", .club = "A"}, {.number = 8, .name = "Kim", .club = "a"}}),
                 "Kim (7)|Kim (8)");
    }

    void initialsAndSuffixesAreNoCertainFamilyName() {
        QVERIFY(FederationName::of({.name = "JP Dupont"}).isGuess);
        QCOMPARE(FederationName::of({.name = "John Smith III"}).whole(), "SMITH John III");
        QCOMPARE(FederationName::of({.name = "Bob Ray, Jr."}).whole(), "RAY Bob Jr.");
    }

    void namesakesOfTwoTownsStayTwoAndShowTheirTowns() {
        const OpenEvent event(divisionOf(0, 3));
        const auto list = readAs<EntryList>("氏名,都道府県\n佐藤 健,東京都\n佐藤健,大阪府\n鈴木 花,東京都\n");
        VERIFY_OK(list);
        for (int time = 0; time < 2; ++time) {
            VERIFY_OK(event->run(ListCommands::add, *list, event.now().id, true));
        }
        const Division stored = event.reopened();
        QCOMPARE(PlayerNames(stored)(stored.expectedIn(1)),
                 QStringList({"佐藤 健 (東京都)", "佐藤健 (大阪府)", "鈴木 花"}));
    }

    void onlyTheDirectorSeesANamesakesYear() {
        Division division = eventWithPeople({{.name = "Kim", .birthYear = 2012}, {.name = "Kim", .birthYear = 1983}});
        addRound(division, {{1, 2, 40}});
        QCOMPARE(PlayerNames(division).withYearOfBirth(PlayerKey{1}), "Kim (2012)");
        for (const ExportFormat format : {ExportFormat::Html, ExportFormat::Csv}) {
            const QByteArray file = Exports::make(division, {format}).value().bytes;
            QVERIFY(file.contains("Kim") && !file.contains("2012") && !file.contains("1983"));
        }
    }

    void aNewPlayersNumberIsFromTheCountrysRange() {
        const Federation list({{.number = 8044, .country = "NLD"},
                               {.number = 8045, .country = "NLD"},
                               {.number = 120'440, .country = "BEL"},
                               {.number = 9074, .country = "FRA"},
                               {.number = 9701, .country = "EST"},
                               {.number = 234'999, .country = "HRV"}});
        QCOMPARE(list.freeNumber("NLD", {}), 120'441);
        QCOMPARE(list.freeNumber("Netherlands", {120'441, 129'000}), 120'442);
        QCOMPARE(list.freeNumber("BEL", {}), 270'000);
        QCOMPARE(list.freeNumber("SWE", {}), 150'000);
        QCOMPARE(list.freeNumber("FIN", {}), 80'000);
        QCOMPARE(list.freeNumber("SRB", {}), 235'000);
        QCOMPARE(list.freeNumber("HRV", {}), 230'000);
        QCOMPARE(list.freeNumber("EST", {}), 9075);
        std::set<int> all;
        for (int number = 9000; number <= 9500; ++number) {
            all.insert(number);
        }
        QCOMPARE(list.freeNumber("EST", all), std::nullopt);
        QCOMPARE(list.freeNumber("", {}), std::nullopt);
        QCOMPARE(Federation().freeNumber("JPN", {}), std::nullopt);
    }

    void aSeasonKeepsTwoPeopleWithOneNumberApart() {
        const auto numbered = [](const char* name, std::optional<int> born = std::nullopt) {
            return Person{.number = 16'622, .name = name, .birthYear = born};
        };
        QCOMPARE(seasonOf(numbered("Ken Sato"), numbered("Yui Sato")), (QStringList{"Ken Sato", "Yui Sato"}));
        QCOMPARE(seasonOf(numbered("佐藤健"), numbered("佐藤結衣")).size(), 2);
        QCOMPARE(seasonOf(numbered("Ken Sato", 1975), numbered("Ken Sato", 2016)),
                 (QStringList{"Ken Sato (1975)", "Ken Sato (2016)"}));
        QCOMPARE(seasonOf(numbered("Ken Sato", 1975), {.name = "Ken Sato", .birthYear = 2016}).size(), 2);

        QCOMPARE(seasonOf(numbered("Steph Roy"), numbered("ROY Stéphane Marie", 1975)).size(), 1);
        QCOMPARE(seasonOf(numbered("髙橋健"), numbered("高橋 健")).size(), 1);
        QCOMPARE(seasonOf(numbered("佐藤健"), numbered("SATO Ken")).size(), 1);
        QCOMPARE(seasonOf({.name = "佐藤健", .club = "Étoile"}, {.name = "佐藤 健", .club = "etoile"}).size(), 1);
    }

    void theOrderOfANameIsGuessedFromItsWordsAndCountry() {
        const std::vector<std::pair<Person, QString>> cases{
            {spelled("권유나", "Yuna Kwon"), "KWON|Yuna?"},
            {spelled("권유나", "KWON YUNA"), "KWON|Yuna?"},
            {spelled("권유나", "yuna kwon"), "KWON|Yuna?"},
            {spelled("권유나", "Yuna KWON"), "KWON|Yuna"},
            {spelled("권유나", "Kwon, Yuna"), "KWON|Yuna"},
            {spelled("탁민수", "Minsu Tak"), "TAK|Minsu?"},
            {spelled("탁민수", "Tak Minsu"), "TAK|Minsu?"},
            {spelled("탁민수", "Min-su Tak"), "TAK|Min-su?"},
            {spelled("山本花子", "Hanako Yamamoto"), "YAMAMOTO|Hanako?"},
            {spelled("山本花子", "Yamamoto Hanako"), "YAMAMOTO|Hanako?"},
            {{.name = "Kim Min Su"}, "KIM|Min Su?"},
            {{.name = "Kim Larsen"}, "LARSEN|Kim?"},
            {{.name = "Bruno Roy"}, "ROY|Bruno?"},
            {{.name = "Nakamura Ken"}, "NAKAMURA|Ken?"},
            {{.name = "Nagy Anna", .country = "HUN"}, "NAGY|Anna?"}};
        for (const auto& [person, expected] : cases) {
            QCOMPARE(parts(FederationName::of(person)), expected);
        }
    }

    void theFederationsListImprovesTheGuess() {
        const auto member = [](int number, const std::string& family, const std::string& given) {
            return Person{number, family + ' ' + given, family, given};
        };
        const Federation list({member(1, "PETIT", "Anne"), member(2, "PETIT", "Bo"), member(3, "ORR", "Cy")});
        QCOMPARE(parts(list.nameOf({.name = "Petit Léa"})), "PETIT|Léa?");
        QCOMPARE(parts(list.nameOf({.number = 3, .name = "Orr Cy"})), "ORR|Cy");
    }

    void aTurnedNameHasItsOtherEndAsTheFamilyName() {
        const auto turned = [](const Person& person) {
            return FederationName::turned(person, FederationName::of(person)).givenTo(person);
        };
        const Person person = turned({.name = "Tak Min Su"});
        QCOMPARE(parts(FederationName::of(person)), "TAK|Min Su");
        QCOMPARE(parts(FederationName::of(turned(person))), "SU|Tak Min");
        QCOMPARE(parts(FederationName::of(turned({.name = "권유나", .familyName = "YUNA", .givenName = "Kwon"}))),
                 "KWON|Yuna");
    }

    void theCommandLineIsToldOfEachGuess() {
        Person guessed = spelled("권유나", "Yuna Kwon");
        guessed.number = 30'002;
        Division division = eventWithPeople({guessed, {.number = 5, .name = "ROY Léa"}});
        addRound(division, {{1, 2, 40}});
        QCOMPARE(RatingChecks::ofPlayers(division), QStringList{"권유나 is written with the family name “KWON”."});
    }
};

OUTFLANK_TEST(PeopleTest)
#include "people_test.moc"
