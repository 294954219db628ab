#include "app/exchange/games/kept_openings.h"
#include "app/host/commands/settings_commands.h"
#include "app/reports/certificates.h"
#include "app/reports/letterhead.h"
#include "app/text/grade_text.h"
#include "app/text/language.h"
#include "tests/support/cli.h"
#include "tests/support/open_event.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTest>

using namespace outflank;
using namespace outflank::testing;

namespace {

/// P1, P2, P3 and P4 finish in that order, and the winner rises to 2 dan.
Division springCup() {
    Division division = divisionOf(4, 1);
    division.settings.name = "Spring Cup";
    division.settings.date = "2027-03-14";
    division.settings.venue = "Town Hall";
    division.settings.organiser = "Harbour Club";
    division.settings.entry.promotions = {{.grade = {Grade::Kind::Dan, 2}}};
    addRound(division, {{1, 4, 60}, {2, 3, 44}});
    return division;
}

QByteArray pictureFile(QSize size, const char* format = "png") {
    QImage image(size, QImage::Format_Mono);
    image.fill(0);
    QBuffer file;
    image.save(&file, format);
    return file.data();
}

} // namespace

/// What hangs on the wall and what is handed out, printed by the real command line. Poppler reads it back.
class PaperTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString pdf() const { return m_folder.filePath("out.pdf"); }

    CliRun print(const Division& division, const QString& part, const QString& paper = "a4") const {
        QFile::remove(pdf());
        return cli(
            {"export", OpenEvent(division).path(), "--format", "pdf", "--part", part, "--paper", paper, "-o", pdf()});
    }

    QStringList pages(const Division& division, const QString& part, const QString& paper = "a4") const {
        print(division, part, paper);
        QStringList all = QString(outputOfTool("pdftotext", {"-raw", pdf(), "-"})).split('\f', Qt::SkipEmptyParts);
        std::ranges::for_each(
            all, [](QString& page) { page = page.normalized(QString::NormalizationForm_KC).simplified(); });
        return all;
    }

    /// Where the last PDF has the words that match, in points.
    QList<QRectF> boxesOf(const QString& word) const {
        const QRegularExpression pattern(R"re(xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)">)re" + word + '<');
        QList<QRectF> boxes;
        for (const auto& match : pattern.globalMatch(QString(outputOfTool("pdftotext", {"-bbox", pdf(), "-"})))) {
            const auto at = [&](int group) { return match.captured(group).toDouble(); };
            boxes.append(QRectF(QPointF(at(1), at(2)), QPointF(at(3), at(4))));
        }
        return boxes;
    }

private slots:
    void cleanup() { Language::use("en"); }

    void wallPagesAreFilledWhateverTheField() {
        std::map<int, double> heights;
        for (const auto& [players, count] : {std::pair{14, 1}, {40, 1}, {80, 2}}) {
            Division division = divisionOf(players, 3);
            playRound(division);
            QCOMPARE(pages(division, "pairings").size(), count);
            const QList<QRectF> names = boxesOf("P\\d+");
            QCOMPARE(names.size(), players);
            QVERIFY2(std::ranges::max(names, {}, &QRectF::bottom).bottom() > 700, qPrintable(QString::number(players)));
            heights[players] = names.first().height();
        }
        QVERIFY(heights[14] > 28 && heights[14] < 45 && heights[14] > heights[40] && heights[80] > 14);
    }

    void theCrosstableGivesItsWidthToTheRounds() {
        Division division = divisionOf(8, 3);
        for (int round = 0; round < 3; ++round) {
            playRound(division);
        }
        print(division, "crosstable");
        QVERIFY(boxesOf("Points").at(0).right() < 200);
        QVERIFY(std::ranges::max(boxesOf("#\\d"), {}, &QRectF::right).right() > 480);
    }

    void eachPrizeAndPromotionHasACertificate() {
        const QStringList prizes = pages(springCup(), "certificates");
        QCOMPARE(prizes.size(), 3);
        QCOMPARE(prizes[1], "Certificate of Achievement Second prize P2 in recognition of fine play at Spring Cup "
                            "14 March 2027 Town Hall Harbour Club");
        const QStringList promotions = pages(springCup(), "promotion-certificates");
        QCOMPARE(promotions.size(), 1);
        QVERIFY(promotions[0].contains(GradeText::of(Grade{Grade::Kind::Dan, 2}) + " P1 who has earned"));
        Division plain = springCup();
        plain.settings.entry.promotions.clear();
        QVERIFY(print(plain, "promotion-certificates").errors.contains("Nobody has earned a promotion"));
    }

    void noCertificateIsPrintedWhileTheOrderCanChange() {
        std::vector open(3, springCup());
        open[0].rounds[0].games[1].result.reset();
        open[1].settings.rounds = 2;
        open[2].settings.finals.size = 2;
        for (const Division& division : open) {
            for (const char* part : {"certificates", "promotion-certificates"}) {
                QVERIFY(print(division, part).errors.contains("Certificates need the final ranking"));
                QVERIFY(!QFile::exists(pdf()));
            }
        }
    }

    void certificatesHaveTheCustomaryWords() {
        Division division = springCup();
        division.settings.teams = TeamBasis::Club;
        for (const int namesake : {0, 1}) {
            division.players[namesake].person.name = "森 翔";
            division.players[namesake].person.club = namesake == 0 ? "港" : "丘";
        }
        Language::use("ja");
        const std::vector<Certificate> japanese = Certificates::ofPrizes(division).value();
        QCOMPARE(QStringList({japanese[0].title, japanese[0].award, japanese[0].recipient, japanese[0].date}),
                 QStringList({"賞　状", "優勝", "森 翔　殿", "令和9年3月14日"}));
        QVERIFY(japanese[0].citation.startsWith("あなたはSpring Cupにおいて\n") && japanese[0].group.isEmpty());
        QVERIFY(!japanese[0].citation.contains(QRegularExpression("[、。]")));
        QVERIFY(japanese.back().citation.startsWith("貴チームは"));
        QCOMPARE(Certificates::ofPromotions(division).value().at(0).title, "認　定　証");
        Language::use("ko");
        const Certificate korean = Certificates::ofPrizes(division).value().at(1);
        QCOMPARE(QStringList({korean.title, korean.award, korean.date}),
                 QStringList({"상　장", "준우승", "2027년 3월 14일"}));
        QVERIFY(korean.citation.endsWith("이 상장을 수여합니다."));
    }

    void aTeamThatHasAPlayersNameGetsATeamsCertificate() {
        Division division = springCup();
        division.settings.teams = TeamBasis::Club;
        for (Player& player : division.players) {
            player.person.club = "Kim";
        }
        division.players.front().person.name = "Kim";
        QCOMPARE(Certificates::ofPrizes(division).value().back().recipient, "The team Kim");
    }

    void everyoneHasANameCardOnEitherPaper() {
        Division division = divisionOf(11, 3);
        division.settings.venue = "Town Hall";
        division.players[0].attendance.checkedIn = false;
        division.players[1].attendance.withdrawnFrom = 1;
        division.players[2].person.details.set({.contact = "555-0100"});
        for (const auto& [paper, count] : {std::pair{"a4", 1}, {"letter", 2}}) {
            const QStringList all = pages(division, "name-cards", paper);
            QCOMPARE(all.size(), count);
            QCOMPARE(all.join(u' ').count(QRegularExpression("\\bP\\d+")), 10);
            QVERIFY(all[0].contains("Town Hall") && !all[0].contains("P2") && !all[0].contains("555"));
        }
    }

    void aPlayersCardIsFilledAsFarAsTheResultsGo() {
        Division division = divisionOf(3, 4);
        const QString blank = pages(division, "player-cards").value(0);
        QCOMPARE(blank.count("Total so far 1 2 3 4"), 4);
        addRound(division, {{1, 2, 44}}, {3});
        addRound(division, {{3, 1, 36}}, {2});
        addRound(division, {{2, 3, std::nullopt}}, {1});
        const QString filled = pages(division, "player-cards").value(0);
        for (const char* card :
             {"1 P2 ○ +24 +24 2 P3 × -8 +16 3 bye ○ +16 +32 4", "1 P1 × -24 -24 2 bye ○ +16 -8 3 P3 4"}) {
            QVERIFY2(filled.contains(card), qPrintable(filled));
        }
        QCOMPARE(pages(divisionOf(1, 30), "player-cards").join(u' ').count("27 28 29 30"), 1);
    }

    void slipsAskForWhatThePlayersSettleAtTheTable() {
        Division division = divisionOf(2, 1);
        addRound(division, {{1, 2, std::nullopt}});
        QVERIFY(!pages(division, "slips").value(0).contains("Had Black"));
        Game& game = division.rounds[0].games[0];
        game.chooseColoursAtTable();
        game.reverseColours();
        game.board = 3;
        division.settings.stage(Stage::Main).start = StartChoice::Drawn;
        writeFile(KeptOpenings::path(), "f5d6c3\n");
        const auto forgetList = qScopeGuard([] { QFile::remove(KeptOpenings::path()); });
        division.players[0].person.grade = Grade{Grade::Kind::Kyu, 4};
        const QString grade = GradeText::of(division.players[0].person.grade);
        for (const char* part : {"slips", "blank-sheets"}) {
            const QString page = pages(division, part).value(0);
            QVERIFY2(page.contains("P1 " + grade + " P2") && page.contains("Board 3") &&
                         page.contains("Opening: f5 d6 c3") && page.contains("had Black", Qt::CaseInsensitive),
                     qPrintable(page));
            QVERIFY(!page.contains("32–32"));
        }
        division.settings.stage(Stage::Main).rules.drawRight = true;
        QVERIFY(pages(division, "slips").value(0).contains("Wins at 32–32"));
    }

    void aLogoIsKeptSmallAndPrintedEvenOnceTheEventIsLocked() {
        const OpenEvent event(springCup());
        VERIFY_OK(event->run(SettingsCommands::finish));
        const QString file = writeFile(m_folder.filePath("logo.dat"), pictureFile({3000, 1500}, "jpeg"));
        VERIFY_OK(event->run(LetterheadCommands::setLogo, LetterheadCommands::readLogo(file).value()));
        VERIFY_OK(event->run(SettingsCommands::amend, "venue", " Library "));
        VERIFY_OK(event->run(SettingsCommands::amend, "organiser", "Hill Club"));
        const Division stored = event.reopened();
        QCOMPARE(Letterhead(stored.settings).logo.size(), QSize(600, 300));
        for (const char* part : {"certificates", "promotion-certificates", "name-cards", "player-cards", "standings"}) {
            const QString page = pages(stored, part).value(0);
            QVERIFY2(page.contains("Library") && page.contains("Hill Club"), part);
            QVERIFY2(QString(outputOfTool("pdfimages", {"-list", pdf()})).contains(QRegularExpression("600 +300")),
                     part);
        }
        VERIFY_OK(event->run(LetterheadCommands::setLogo, Picture()));
        QVERIFY(event.reopened().settings.logo.isEmpty());
        VERIFY_OK(event->undo());
        QVERIFY(event.reopened().settings.logo == stored.settings.logo);
    }

    void aFileThatIsNoLogoIsRefusedWithTheCause() {
        for (const auto& [bytes, cause] : {std::pair{QByteArray("Ada\nBo"), "is not a PNG, JPEG, GIF or BMP"},
                                           {QByteArray(), "is not a PNG"},
                                           {pictureFile({900, 900}).first(120), "is damaged"},
                                           {pictureFile({6000, 5000}), "has 6000 × 5000 pixels"},
                                           {QByteArray(20'000'001, 'x'), "20 MB at most"}}) {
            const auto logo = LetterheadCommands::readLogo(writeFile(m_folder.filePath("logo.png"), bytes));
            QVERIFY2(!logo && logo.error().contains(cause) && logo.error().contains("logo.png"), cause);
        }
    }
};

OUTFLANK_TEST(PaperTest)
#include "paper_test.moc"
