#pragma once

#include "app/cli/report.h"
#include "app/service/event_session.h"

#include <QCoreApplication>

#include <map>
#include <optional>
#include <string>

namespace outflank {

/// Every command's arguments; each uses a few.
struct Arguments {
    std::string event;
    std::string file;
    std::map<QString, std::optional<std::string>> settings; ///< by the key of a SettingField
    std::optional<std::string> eventTemplate;
    std::optional<std::string> rules;
    std::optional<std::string> time;
    std::optional<std::uint64_t> seed;

    std::optional<int> roundsPlayed;
    std::optional<int> afterRound;
    bool practice = false;
    int player = 0;
    int round = 0;
    int table = 0;
    std::string score;
    std::string reason;
    std::string match;
    std::optional<int> game;
    std::optional<int> drawWinner;

    std::string encoding;
    std::string sheet;
    std::string columns;
    std::optional<int> firstLine;
    std::string federationList;

    std::string format;
    std::string output;
    std::vector<std::string> parts;
    std::string paper;
    std::optional<int> empties;
    bool decimalComma = false;

    std::string listen;
};

Expected<Report> withEvent(const Arguments& arguments, const std::function<Expected<Report>(EventSession&)>& work);
/// With the settings that the options give.
Expected<Report> createEvent(const Arguments& arguments, Event event, const QStringList& warnings);
Report summaryOf(const Change& change);
/// For a step that builds on the results: like the desk, it waits while a clock has another.
Outcome runUnlessInConflict(EventSession& session, const std::function<Outcome(Event&)>& command);
/// Runs one command on the event and reports its summary.
Expected<Report> runCommand(const Arguments& arguments, const std::function<Outcome(Event&)>& command);
/// Follows a recorded score. One that was given with a reason stands against a clock that has another.
Outcome settleConflict(const Arguments& arguments, Event& event, GameId game, const Change& recorded);

class Actions {
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    static Expected<Report> create(const Arguments& arguments);
    static Expected<Report> configure(const Arguments& arguments);
    static Expected<Report> finish(const Arguments& arguments);
    static Expected<Report> reopen(const Arguments& arguments);
    static Expected<Report> withdraw(const Arguments& arguments);
    static Expected<Report> pair(const Arguments& arguments);
    static Expected<Report> result(const Arguments& arguments);
    static Expected<Report> simulate(const Arguments& arguments);
    static Expected<Report> standings(const Arguments& arguments);
    static Expected<Report> rule(const Arguments& arguments);
};

} // namespace outflank
