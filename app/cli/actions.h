#pragma once

#include "app/cli/report.h"

#include <QCoreApplication>

#include <optional>
#include <string>

namespace outflank {

/// Every command's arguments; each uses a few.
struct Arguments {
    std::string event;
    std::string file;
    std::string name;
    std::optional<std::string> rules;
    std::optional<std::string> system;
    std::optional<std::string> brightwell;
    std::optional<std::string> time;
    std::optional<std::uint64_t> seed;
    std::optional<int> rounds;
    std::optional<int> roundsPlayed;
    std::optional<int> afterRound;
    bool practice = false;
    int player = 0;
    int round = 0;
    int table = 0;
    std::string score;
    std::string reason;
};

class Actions {
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    static Expected<Report> create(const Arguments& arguments);
    static Expected<Report> import(const Arguments& arguments);
    static Expected<Report> addPlayers(const Arguments& arguments);
    static Expected<Report> withdraw(const Arguments& arguments);
    static Expected<Report> pair(const Arguments& arguments);
    static Expected<Report> result(const Arguments& arguments);
    static Expected<Report> simulate(const Arguments& arguments);
    static Expected<Report> standings(const Arguments& arguments);
    static Expected<Report> rule(const Arguments& arguments);
};

} // namespace outflank
