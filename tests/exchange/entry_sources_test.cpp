#include "app/people/countries.h"
#include "app/people/entry_matching.h"
#include "app/people/federation_name.h"
#include "app/reports/spreadsheets.h"
#include "app/views/rating_checks.h"
#include "tests/support/files.h"
#include "tests/support/workbooks.h"

#include <QTest>

using namespace outflank;
using namespace outflank::testing;

namespace {

QString namesAndNumbers(const Expected<EntryList>& list) {
    QStringList people;
    for (const Person& person : list.value_or(EntryList{}).people()) {
        people.append(formatText("%1 %2", person.number, person.name));
    }
    return list ? people.join("; ") : list.error();
}

QByteArray inlineCell(const char* place, const QByteArray& text) {
    return QByteArray("<c r='") + place + "' t='inlineStr'><is><t>" + text + "</t></is></c>";
}

Federation smallFederation() {
    return Federation(
        readAs<EntryList>("pays = FRA\n79 ROY, Stephane %_<2100>\n50001 MARTIN, Anne\n50007 MARTIN, Anne\n"
                          "pays = KOR\n30001 KIM, Minsu %_<1500>\n")
            ->people());
}

} // namespace

/// Workbooks, encodings, the director's choices, and the federation's list.
class EntrySourcesTest : public QObject {
    Q_OBJECT

private slots:
    void everyWayOfSavingGivesTheSamePlayers() {
        const std::vector<std::tuple<const char*, QStringList, std::string>> lists{
            {"windows-949", {"이름", "회원번호", "레이팅"}, "김민수"},
            {"Shift_JIS", {"氏名", "会員番号", "レーティング"}, "高橋 一郎"},
            {"windows-1252", {"NOM", "licence", "Classement"}, "Léa Roy"}};
        for (const auto& [legacy, headings, name] : lists) {
            const std::vector<Person> expected{{.number = 30001, .name = name, .rating = 1500}};
            const QStringList row{toText(name), "30001", "1500"};
            for (const char* encoding : {legacy, "UTF-8", "UTF-16LE", "UTF-16BE"}) {
                for (const QChar separator : QString(",;\t|")) {
                    for (const QString& above : {QString(), "Open 2027" + QString(2, separator) + "\r\n\r\n"}) {
                        const QString text = above + headings.join(separator) + "\r\n" + row.join(separator);
                        const auto list = readAs<EntryList>(encoded(text, encoding));
                        VERIFY_OK(list);
                        QVERIFY2(list->people() == expected, qPrintable(encoding + text));
                    }
                }
            }
            const Listing sheet{
                "List", {}, {{headings[0]}, {headings[1], Listing::Kind::Figure}, {headings[2]}}, {row}};
            QVERIFY(readAs<EntryList>(Spreadsheets::xlsx({sheet}).value()).value().people() == expected);
        }
    }

    void aWorkbookGivesWhatItsCellsShow() {
        const QByteArray strings = "<si><t>Name</t></si><si><r><t>高橋</t></r><r><t> 一郎_x000D_</t></r>"
                                   "<rPh><t>タカハシ</t></rPh></si>";
        const QByteArray list = R"(<row r="3"><c r="B3" t="s"><v>0</v></c>)" + inlineCell("D3", "ID") +
                                R"(</row><row r="5"><c r="B5" t="s"><v>1</v></c><c r="D5"><v>3.0001E4</v></c></row>)"
                                R"(<row><c/><c t="str"><f>A1</f><v>Bo</v></c><c r="Z6" s="1"/></row>)";
        const QByteArray book = zipOf(workbookParts({"<row>" + inlineCell("A1", "Read me") + "</row>", list}, strings));
        const auto read = readAs<EntryList>(book);
        QCOMPARE(namesAndNumbers(read), "30001 高橋 一郎; 0 Bo");
        QCOMPARE(read->entries[1].line, 6);
        QCOMPARE(read->warnings, QStringList{"file: The sheet “S1” was left out; “S2” was read."});
        QCOMPARE(namesAndNumbers(readAs<EntryList>(book, {.sheet = "s1"})), "0 Read me");
        VERIFY_REFUSED(readAs<EntryList>(book, {.sheet = "S3"}), "no sheet “S3”");
    }

    void aDamagedOrForeignWorkbookIsNamed() {
        auto parts = workbookParts({"<row>" + inlineCell("A1", "Ada") + "</row>"});
        VERIFY_REFUSED(readAs<EntryList>(zipOf(parts).chopped(30)), "The workbook is cut short");
        VERIFY_REFUSED(readAs<EntryList>(zipOf(parts, ZIP_CM_STORE).replace("Ada", "Eve")), "xl/S1.xml is damaged");
        VERIFY_REFUSED(readAs<EntryList>(zipOf({{"content.xml", "<a/>"}})), "offset 0: This is no workbook");
        VERIFY_REFUSED(readAs<EntryList>(zipOf(workbookParts({R"(<row><c t="s"><v>7</v></c></row>)"}))),
                       "Row 1 refers to a text");
        parts["xl/S1.xml"].chop(5);
        VERIFY_REFUSED(readAs<EntryList>(zipOf(parts)), "xl/S1.xml, offset");
        VERIFY_REFUSED(readAs<EntryList>("\xd0\xcf\x11\xe0\xa1\xb1"), "Save it as xlsx or CSV");
    }

    void over200MegabytesIsRefused() {
        const QTemporaryDir folder;
        QVERIFY(QFile::resize(writeFile(folder.filePath("big.csv"), {}), largestFile + 1));
        VERIFY_REFUSED(FileReader::readPath(folder.filePath("big.csv")), "larger than 200 MB");
    }

    void whatIsAmbiguousIsAskedAndCanBeAnswered() {
        const QByteArray chinese = encoded("ｘ①\n丂", "GB18030");
        VERIFY_REFUSED(readAs<EntryList>(chinese), "The encoding is unclear");
        const QByteArray korean = encoded("Ada\n똠방각하", "windows-949");
        QCOMPARE(namesAndNumbers(readAs<EntryList>(korean, {.encoding = "CP949"})), "0 Ada; 0 똠방각하");
        VERIFY_REFUSED(readAs<EntryList>(korean, {.encoding = "UTF-8"}),
                       "line 2: The text is damaged, or is not UTF-8");

        const QByteArray bare = "Spring Open;;\n30001;Ada;555\n30002;Bo;556";
        VERIFY_REFUSED(readAs<EntryList>(bare), "say which column holds the names");
        const auto told = readAs<EntryList>(bare, {.fields = {"id", "name"}, .firstLine = 2});
        QCOMPARE(namesAndNumbers(told), "30001 Ada; 30002 Bo");
        QCOMPARE(told->warnings, (QStringList{"file, line 2: Column 3 was left out.",
                                              "file, line 1: Left out, as the players begin below it."}));
        VERIFY_REFUSED(readAs<EntryList>(bare, {.fields = {"id", "nmae"}}), "“nmae” is not one of name");
    }

    void anotherProgramsFileIsNoListOfNames() {
        for (const char* text : {"<?xml version=\"1.0\"?>\n<a/>", "<!DOCTYPE html>", "{\n\"a\": 1\n}", "%PDF-1.4\n"}) {
            VERIFY_REFUSED(readAs<EntryList>(text), "line 1: This is not a list of players");
        }
        VERIFY_REFUSED(readAs<EntryList>(QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16)),
                       "offset 8: This is not a text file");
        QCOMPARE(namesAndNumbers(readAs<EntryList>("Name\nROY, Léa\n<b>Bo</b>")), "0 ROY, Léa; 0 <b>Bo</b>");
    }

    void rowsAreMatchedToTheFederationsListOnlyWhereThatIsCertain() {
        const auto matched = [](const QByteArray& rows) {
            return EntryMatching(readAs<EntryList>("id,name,country\n" + rows).value(), smallFederation()).list();
        };
        const EntryList sure = matched(",Stéphane Roy,\n30001,김민수,");
        QCOMPARE(namesAndNumbers(sure), "79 Stéphane Roy; 30001 김민수");
        QCOMPARE(sure.entries[1].person.familyName, "KIM");
        QCOMPARE(sure.entries[1].person.rating, 1500);
        QCOMPARE(sure.warnings,
                 QStringList{"file, line 2 (Stéphane Roy): Taken for ROY Stephane (FRA · 79 · rated 2100)."});

        const EntryList doubtful = matched(",Anne Martin,\n,Stephane Roy,CAN\n30001,Ada Lee,\n,Minsu Kim,\n5,Bo,");
        QCOMPARE(namesAndNumbers(doubtful), "0 Anne Martin; 0 Stephane Roy; 30001 Ada Lee; 0 Minsu Kim; 5 Bo");
        QCOMPARE(doubtful.warnings,
                 (QStringList{"file, line 2 (Anne Martin): The federation lists 2 players of this name.",
                              "file, line 3 (Stephane Roy): The federation lists this name under FRA.",
                              "file, line 4 (Ada Lee): The federation lists number 30001 as KIM Minsu.",
                              "file, line 5 (Minsu Kim): Another row may also be number 30001.",
                              "file, line 6 (Bo): Number 5 is not on the federation’s list."}));
    }

    void aCountryIsKnownByItsNameOrItsCode() {
        for (const char* name : {"KOR", "kor", "South Korea", "Korea", "대한민국", "한국", "韓国", "Corée du Sud"}) {
            QCOMPARE(Countries::codeOf(name), "KOR");
        }
        for (const char* name : {"", "XYZ", "Atlantis"}) {
            QCOMPARE(Countries::codeOf(name), "");
        }
        const EntryList list =
            EntryMatching(readAs<EntryList>("name,country\nStephane Roy,France").value(), smallFederation()).list();
        QCOMPARE(namesAndNumbers(list), "79 Stephane Roy");
        QCOMPARE(RatingChecks::faultsOf({.number = 5, .name = "Bo Lee", .country = "XYZ", .isNew = true}),
                 QStringList{"no ISO country code"});

        Division division;
        VERIFY_OK(PlayerCommands::addRows(division, readAs<EntryList>("name,country\nAnn Lee,Japan").value(), true));
        VERIFY_OK(PlayerCommands::addRows(division, readAs<EntryList>("name,country\nAnn Lee,JPN\nBo,").value(), true));
        QCOMPARE(division.players.size(), 2);
    }

    void aDateOfBirthGivesItsYear() {
        const auto yearOf = [](const QByteArray& file) {
            return readAs<EntryList>(file).value().entries[0].person.birthYear;
        };
        for (const char* date : {"2010", "2010-05-03", "03/05/2010", "3.5.2010", "20100503", "2010년 5월 3일", "2010年",
                                 "May 3, 2010", "3 mai 2010", "2010/05/03 00:00"}) {
            QCOMPARE(yearOf(QByteArray("Your full name;Date of birth\nAda;") + date), 2010);
        }

        auto parts = workbookParts({"<row>" + inlineCell("A1", "Name") + inlineCell("B1", "Born") + "</row><row>" +
                                    inlineCell("A2", "Ada") + R"(<c s="1"><v>40301</v></c></row>)"});
        parts["xl/_rels/workbook.xml.rels"].replace("</Rel",
                                                    R"(<Relationship Type="a/styles" Target="styles.xml"/></Rel)");
        parts["xl/styles.xml"] =
            R"(<s><numFmt numFmtId="164" formatCode="dd/mm/yy"/><cellStyleXfs><xf/></cellStyleXfs>)"
            R"(<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></s>)";
        QCOMPARE(yearOf(zipOf(parts)), 2010);
        parts["xl/styles.xml"].replace("dd/mm/yy", "[$-411]ggge.m.d");
        QCOMPARE(yearOf(zipOf(parts)), 2010);
        parts["xl/workbook.xml"].replace("<sheets>", R"(<workbookPr date1904="1"/><sheets>)");
        QCOMPARE(yearOf(zipOf(parts)), 2014);
    }

    void aFreeNumberFollowsTheCountrysOwn() {
        QCOMPARE(smallFederation().freeNumber("France", {}), 50008);
        QCOMPARE(smallFederation().freeNumber("FRA", {50008}), 50009);
        QCOMPARE(smallFederation().freeNumber("JPN", {}), 10000);
    }

    void aShownNameIsPartedForTheFederation() {
        const std::vector<std::pair<const char*, QString>> cases{{"Léa Roy", "ROY|Léa"},
                                                                 {"ROY Léa", "ROY|Léa"},
                                                                 {"Roy, Léa", "ROY|Léa"},
                                                                 {"Jean Paul LE GALL", "LE GALL|Jean Paul"},
                                                                 {"Jan van der Berg", "VAN DER BERG|Jan"},
                                                                 {"Ada", "Ada|"},
                                                                 {"高橋 一郎", "高橋 一郎|"}};
        for (const auto& [shown, expected] : cases) {
            const FederationName name = FederationName::of({.name = shown});
            QCOMPARE(name.family + '|' + name.given, expected);
        }
        QVERIFY(FederationName::of({.name = "Łukasz O’Brien-Ørsted"}).isLatin());
        QVERIFY(!FederationName::of({.name = "김민수"}).isLatin());
    }
};

OUTFLANK_TEST(EntrySourcesTest)
#include "entry_sources_test.moc"
