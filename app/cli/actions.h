#pragma once

#include "app/cli/event_access.h"

#include <QCoreApplication>

namespace outflank {

/// What the commands do. main.cpp opens the event for those that take a Host.
class Actions {
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    static constexpr auto siteFormat = "site";

    // actions.cpp
    static Checked<Report> create(const Arguments& arguments);
    static Checked<Report> configure(const Arguments& arguments, Host& host);
    static Checked<Report> withdraw(const Arguments& arguments, Host& host);
    static Checked<Report> pair(const Arguments& arguments, Host& host);
    static Checked<Report> result(const Arguments& arguments, Host& host);
    static Checked<Report> simulate(const Arguments& arguments, Host& host);
    static Checked<Report> standings(const Arguments& arguments, Host& host);
    static Checked<Report> rule(const Arguments& arguments);
    /// With the settings that the options give.
    static Checked<Report> createFrom(const Arguments& arguments, Division division, const QStringList& warnings);

    // championship.cpp
    static Checked<Report> finals(const Arguments& arguments, Host& host);
    static Checked<Report> setUpGame(const Arguments& arguments, Host& host);
    static Checked<Report> consolation(const Arguments& arguments, Host& host);
    static Checked<Report> lineUp(const Arguments& arguments, Host& host);
    static Checked<Report> finalsResult(const Arguments& arguments, Host& host);
    static Checked<Report> ranking(const Arguments& arguments, Host& host);
    static Checked<Report> teams(const Arguments& arguments, Host& host);
    static Checked<Report> prizes(const Arguments& arguments, Host& host);
    static Report rankingOf(const DivisionViews& views);

    // promotions.cpp: stores the rules that are given, if any, and lists who has earned what.
    static Checked<Report> promotions(const Arguments& arguments, Host& host);

    // files.cpp
    static Checked<Report> inspect(const Arguments& arguments);
    /// Creates an event, or gives game records to one that exists.
    static Checked<Report> import(const Arguments& arguments);
    static Checked<Report> addPlayers(const Arguments& arguments, Host& host);
    static Checked<Report> setLogo(const Arguments& arguments);
    static Checked<Report> exportTo(const Arguments& arguments, Host& host);

    // game_actions.cpp
    static Checked<Report> solve(const Arguments& arguments);
    /// Of a file of games, or of an event, in which it stores them.
    static Checked<Report> review(const Arguments& arguments);
    static Checked<Report> repair(const Arguments& arguments);

    // hall_actions.cpp: the director's part in a hall that has no window.
    static Checked<Report> inbox(const Arguments& arguments, Host& host);
    static Checked<Report> accept(const Arguments& arguments, Host& host);
    static Checked<Report> turnDown(const Arguments& arguments, Host& host);
    static Checked<Report> phones(const Arguments& arguments, Host& host);
    /// What is open, and on further lines the commands that answer it.
    static QString withAnswers(const Host& host, const Claim& claim);

    // serve.cpp: prints the links, and runs the hall until the program is told to end.
    static Checked<Report> serve(const Arguments& arguments);
};

class DivisionActions {
    Q_DECLARE_TR_FUNCTIONS(DivisionActions)

public:
    static Checked<Report> list(const Arguments& arguments, Host& host);
    static Checked<Report> add(const Arguments& arguments, Host& host);
    static Checked<Report> remove(const Arguments& arguments, Host& host);
    static Checked<Report> move(const Arguments& arguments, Host& host);
    static Checked<Report> join(const Arguments& arguments, Host& host);
};

} // namespace outflank
