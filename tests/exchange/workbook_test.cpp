#include "app/exchange/spreadsheets/sheet_builder.h"
#include "app/exchange/spreadsheets/workbook.h"
#include "app/exchange/spreadsheets/workbook_xml.h"
#include "app/reports/spreadsheets.h"
#include "app/text/text.h"
#include "tests/support/files.h"
#include "tests/support/workbooks.h"

#include <QTest>

using namespace outflank;
using namespace outflank::testing;

/// Entry lists as xlsx and ods, and the limits of lists of every kind.
class WorkbookTest : public QObject {
    Q_OBJECT

    static QByteArray xlsxRow(const QByteArray& cells, const QByteArray& attributes = {}) {
        QByteArray xml = "<row " + attributes + ">";
        for (const QByteArray& cell : cells.split(',')) {
            xml += "<c t='str'><v>" + cell + "</v></c>";
        }
        return xml + "</row>";
    }

    static QByteArray odsCell(const QByteArray& text, const QByteArray& attributes = {}) {
        return "<table:table-cell " + attributes + "><text:p>" + text + "</text:p></table:table-cell>";
    }

    static QByteArray odsRow(const QByteArray& cells, const QByteArray& attributes = {}) {
        return "<table:table-row " + attributes + ">" + cells + "</table:table-row>";
    }

    static QString people(const QByteArray& file) {
        const auto list = readAs<EntryList>(file);
        QStringList shown;
        for (const Person& person : list.value_or(EntryList{}).people()) {
            shown.append(formatText("%1 %2 %3", person.name, person.club, person.birthYear).simplified());
        }
        return list ? shown.join("; ") : list.error();
    }

    static QString notes(const QByteArray& file) { return readAs<EntryList>(file).value().warnings.join(u'\n'); }

private slots:
    void mergedCellsHiddenRowsAndErrorsInXlsx() {
        const QByteArray book = zipOf(workbookParts(
            {xlsxRow("Name,,Club") + xlsxRow("Tokyo") + xlsxRow("Ada,Vale,Lyon") + xlsxRow("Bo,Lind") +
             xlsxRow("Cy,Moor,Nice", "hidden='1'") + "<row><c t='e'><v>#N/A</v></c></row>" + xlsxRow("Di,Orr") +
             "<mergeCell ref='A1:B1'/><mergeCell ref='A2:C2'/><mergeCell ref='C3:C4'/><mergeCell "
             "ref='D1:XFD1048576'/>"}));
        QCOMPARE(people(book), "Ada Vale Lyon; Bo Lind Lyon; Di Orr");
        QCOMPARE(notes(book), "file, line 2: “Tokyo” was left out, as it is a heading or a remark.\n"
                              "file, line 5: “Cy Moor” was left out, as the row is hidden.\n"
                              "file, line 6: “#N/A” was left out, as it is a formula’s error.");
    }

    void aNameMergedOverTwoRowsIsOnePlayer() {
        QCOMPARE(people(zipOf(workbookParts({xlsxRow("Name,Details") + xlsxRow(",Club") + xlsxRow("Ada,Lyon") +
                                             xlsxRow(",paid") + "<mergeCell ref='A1:A2'/><mergeCell ref='A3:A4'/>"}))),
                 "Ada Lyon");
    }

    void anOdsFileGivesWhatItsCellsShow() {
        const QByteArray rest = "<table:table-cell table:number-columns-repeated='16380'/>";
        const QByteArray book =
            odsOf({odsRow(odsCell("Name") + odsCell("Club") + odsCell("Born") + rest) +
                   odsRow(rest, "table:number-rows-repeated='3'") +
                   odsRow("<table:table-cell><office:annotation><text:p>paid</text:p></office:annotation>"
                          "<text:p>Ada<text:s/><text:span>Vale</text:span></text:p></table:table-cell>" +
                          odsCell("Lyon", "table:number-rows-spanned='2'") +
                          odsCell("03/05/10", "office:date-value='2010-05-03'")) +
                   odsRow(odsCell("<text:ruby><text:ruby-base>森</text:ruby-base><text:ruby-text>もり</"
                                  "text:ruby-text></text:ruby>") +
                          "<table:covered-table-cell/>" + odsCell("1.985,00", "office:value='1985'")) +
                   odsRow(odsCell("Cy"), "table:visibility='filter'") +
                   odsRow(rest, "table:number-rows-repeated='1048000'")});
        QCOMPARE(people(book), "Ada Vale Lyon 2010; 森 Lyon 1985");
        QCOMPARE(notes(book), "file, line 7: “Cy” was left out, as the row is hidden.");
        VERIFY_REFUSED(readAs<EntryList>(zipOf({{"content.xml", "<body><text><table/></text></body>"}})),
                       "This is no workbook");
        VERIFY_REFUSED(
            readAs<EntryList>(zipOf({{"content.xml", "\x93\x07"}, {"META-INF/manifest.xml", "<encryption-data/>"}})),
            "has a password");
    }

    void aFarAwayCellRefusesNothing() {
        for (const QByteArray& header : {xlsxRow("Name"), QByteArray()}) {
            for (const QByteArray place : {"XFD9", "Z9", "B9", "A1048576"}) {
                const QByteArray line = place.size() > 4 ? "1048576" : "9";
                const QByteArray book =
                    zipOf(workbookParts({header + xlsxRow("Ada") + xlsxRow("Bo") + "<row r='" + line + "'><c r='" +
                                         place + "' t='str'><v>x</v></c></row>"}));
                QCOMPARE(people(book), "Ada; Bo");
                QVERIFY(notes(book).contains("line " + line));
            }
        }
    }

    void anotherSheetRefusesNothing() {
        const QByteArray list = xlsxRow("Name") + xlsxRow("Ada");
        for (const QByteArray& other : {QByteArray("<row>"), QByteArray("<row><c t='s'><v>7</v></c></row>"),
                                        QByteArray(WorkbookXml::mostBytes, ' '), xlsxRow("Name")}) {
            const QByteArray book = zipOf(workbookParts({other, list}));
            QCOMPARE(people(book), "Ada");
            QVERIFY(notes(book).contains("The sheet “S1”"));
        }
        const QByteArray endless = odsRow(odsCell("x"), "table:number-rows-repeated='999999999999'");
        const QByteArray book = odsOf({endless, odsRow(odsCell("Name")) + odsRow(odsCell("Ada"))});
        QCOMPARE(people(book), "Ada");
        QCOMPARE(notes(book), "file: The sheet “S1” is damaged or too large; “S2” was read.");
    }

    void aLongNoteIsKeptWholeOrReported() {
        const auto filesWith = [](const QByteArray& note) {
            return QByteArrayList{
                "Name,Note\nAda," + note, zipOf(workbookParts({xlsxRow("Name,Note") + xlsxRow("Ada," + note)})),
                odsOf({odsRow(odsCell("Name") + odsCell("Note")) + odsRow(odsCell("Ada") + odsCell(note))})};
        };
        const QByteArray longest = QByteArray("語").repeated(2000);
        for (const QByteArray& file : filesWith(longest)) {
            QCOMPARE(readAs<EntryList>(file).value().entries.at(0).person.details->note, longest.toStdString());
        }
        for (const QByteArray& file : filesWith(longest + longest)) {
            QVERIFY(notes(file).contains("line 2: Note left empty"));
        }
        VERIFY_REFUSED(readAs<EntryList>(odsOf({odsRow(odsCell(longest, "table:number-columns-repeated='10'"),
                                                       "table:number-rows-repeated='20000'")})),
                       "at most 1000000 cells");
    }

    void aWorkbookPastALimitIsRefused() {
        const auto refusal = [](const QByteArray& rows) { return readAs<EntryList>(zipOf(workbookParts({rows}))); };
        VERIFY_REFUSED(refusal(QByteArray("<a>").repeated(101)), "nested more than 100 deep");
        VERIFY_REFUSED(refusal(QByteArray(WorkbookXml::mostBytes, ' ')), "The workbook is too large");
        VERIFY_REFUSED(refusal("<a b='" + QByteArray(2'000'000, 'x') + "'/>"), "A tag has more than");
        QByteArray kinds;
        for (int kind = 0; kind < 2 * WorkbookXml::mostKindsOfNames; ++kind) {
            kinds += "<a" + QByteArray::number(kind) + "/>";
        }
        VERIFY_REFUSED(refusal(kinds), "The workbook is too large");
        VERIFY_REFUSED(refusal(QByteArray("<row><c r='IV1'><v>1</v></c></row>").repeated(4000)),
                       "at most 1000000 cells");
        VERIFY_REFUSED(readAs<EntryList>(odsOf({odsRow(odsCell("x"), "table:number-rows-repeated='100001'")})),
                       "line 1: A list has at most 100000 rows");
        VERIFY_REFUSED(readAs<EntryList>(odsOf({odsRow(odsCell("x", "table:number-columns-repeated='999999999'"),
                                                       "table:number-rows-repeated='9000'")})),
                       "at most 1000000 cells");
        VERIFY_REFUSED(readAs<EntryList>(zipOf({{"content.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><a/>"}})),
                       "no document type");
    }

    void aTextPastALimitIsRefused() {
        const auto refusal = [](const QByteArray& text) { return EntryListReader::read({"file", text}); };
        VERIFY_REFUSED(refusal(QByteArray("A\n").repeated(mostRows + 1)),
                       "line 100001: A list has at most 100000 rows");
        VERIFY_REFUSED(refusal("Ada" + QByteArray(1'100'001, '\r')), "at most 1100000 lines");
        VERIFY_REFUSED(refusal(QByteArray(20'001, ',')), "line 1: The line has more than 20000 characters");
        VERIFY_REFUSED(refusal(QByteArray(QByteArray(255, ',') + "x\n").repeated(4000)), "at most 1000000 cells");
        VERIFY_REFUSED(refusal(QByteArray(20'000'001, 'x')), "A list has at most 20 MB");
        VERIFY_REFUSED(refusal("Name\n\"" + QByteArray("Ada Vale\n").repeated(200'000) + '"'),
                       "line 2: A quotation mark");
        const auto games = [](const QByteArray& rest) { return FileReader::read({"file", "[Black \"a\"]" + rest}); };
        VERIFY_REFUSED(games(QByteArray(10'000'001, '\n')), "at most 10000000 lines");
        VERIFY_REFUSED(games(QByteArray(100'000'000, 'x')), "at most 100 MB");
        QCOMPARE(people("Name" + QByteArray(16'383, ',') + "\nAda" + QByteArray(16'383, ',') + 'x'), "Ada");
    }

    void anyTextCanBeExportedAndReadAgain() {
        const QString awkward = QString("A") + QChar(0xffff) + QChar(0xfffe) + QChar(0) + "nn" + QChar(0x1b) + "Lee";
        const Listing sheet{"List", {}, {{awkward}}, {{awkward}, {"a_x0041_b"}, {"<r>&</r>"}}};
        const auto sheets = Workbook::read({"file", Spreadsheets::xlsx({sheet}).value()});
        QStringList cells;
        for (const CellRow& row : sheets.value().at(0).rows) {
            cells += row.cells;
        }
        QCOMPARE(cells, (QStringList{"Ann Lee", "Ann Lee", "a_x0041_b", "<r>&</r>"}));
        QCOMPARE(people("\u200eAnn \uffffLee\u200b"), "Ann Lee");
    }
};

OUTFLANK_TEST(WorkbookTest)
#include "workbook_test.moc"
