#include "app/ui/clock/stand_alone_table.h"
#include "tests/support/fake_time.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>
#include <thread>

namespace {

using namespace outflank;

void carryOut(const QStringList& words, StandAloneTable& program, testing::FakeTime& time) {
    Table& table = *program.table();
    const qint64 number = words.value(1).toLongLong();
    const auto propose = [&](Ruling::Kind kind) {
        table.ruling()->begin(kind);
        table.ruling()->setProperty("black", words[1]);
        table.ruling()->setProperty("reason", "A dispute");
    };
    const std::map<QString, std::function<void()>> commands{
        {"start", [&] { table.start(); }},
        {"press", [&] { table.press(static_cast<int>(table.live().game().turn())); }},
        {"answer", [&] { table.hiddenDisc()->answer(static_cast<int>(number)); }},
        {"mode", [&] { table.chooseMode(static_cast<int>(number)); }},
        {"restart", [&] { table.startAgain(); }},
        {"pause", [&] { table.pause(); }},
        {"resume", [&] { table.resume(); }},
        {"count",
         [&] {
             propose(Ruling::Count);
             table.ruling()->confirm();
         }},
        {"score", [&] { propose(Ruling::Score); }},
        {"confirm", [&] { std::ranges::for_each(std::array{0, 1}, [&](int side) { table.confirm(side); }); }},
        {"pass", [&] { time.pass(Millis(number)); }},
        {"date", [&] { time.changeDate(Millis(number)); }},
        {"desk", [&] { program.joinForm()->submit(words[1], {}); }},
        {"next", [&] { program.link()->goToNextGame(); }},
        {"leave", [&] { program.leaveDesk(); }},
        {"call", [&] { program.link()->callArbiter(); }},
        {"save", [&] { table.live().archive().flush(); }},
        {"look", [] {}}};
    commands.at(words.first())();
    table.live().tick();
}

QJsonObject screenOf(StandAloneTable& program) {
    Table& table = *program.table();
    if (program.link() == nullptr) {
        return {{"phase", "alone"}};
    }
    const LinkedTable& link = *program.link();
    return {{"title", link.isWaiting() ? link.notice() : table.title()},
            {"phase", link.isWaiting() ? "waiting" : toText(nameOf(table.live().game().phase()))},
            {"names", table.black()->name() + ' ' + table.white()->name()},
            {"times", table.black()->face() + ' ' + table.white()->face()},
            {"question", table.hiddenDisc()->question()},
            {"status", link.status()},
            {"proposal", table.ruling()->text()},
            {"pause", table.pauseReason()},
            {"trouble", link.trouble()},
            {"delivery", link.delivery()},
            {"next", link.nextGame()}};
}

} // namespace

// A linked table with no window, on fake time. It answers each line of commands, parted by commas, with a line of JSON
// that tells what its screen would show. Its arguments are a link to join, if any, and how many hours later it is.
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    testing::FakeTime time;
    time.changeDate(std::chrono::hours(QCoreApplication::arguments().value(2).toInt()));
    StandAloneTable program(time);
    if (const QString link = QCoreApplication::arguments().value(1); !link.isEmpty()) {
        program.join(DeskAddress::parse(link).value());
    }
    const auto answer = [&](const std::string& line) {
        for (const QString& command : toText(line).split(", ")) {
            carryOut(command.split(' '), program, time);
        }
        std::cout << QJsonDocument(screenOf(program)).toJson(QJsonDocument::Compact).toStdString() << '\n'
                  << std::flush;
    };
    // On Windows an event loop cannot watch standard input.
    const std::jthread reader([&] {
        for (std::string line; std::getline(std::cin, line);) {
            QMetaObject::invokeMethod(&program, [&answer, line] { answer(line); }, Qt::QueuedConnection);
        }
        QMetaObject::invokeMethod(&program, &QCoreApplication::quit, Qt::QueuedConnection);
    });
    return QCoreApplication::exec();
}
