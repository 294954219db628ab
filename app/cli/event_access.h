#pragma once

#include "app/cli/arguments.h"
#include "app/cli/report.h"
#include "app/service/event_session.h"

// How every command opens and changes its event.
namespace outflank {

Expected<Report> withEvent(const Arguments& arguments, const std::function<Expected<Report>(EventSession&)>& work);
Report summaryOf(const Change& change);
/// For a step that builds on the results: like the desk, it waits while a clock has another.
Outcome runUnlessInConflict(EventSession& session, const std::function<Outcome(Event&)>& command);
/// Runs one command on the event and reports its summary.
Expected<Report> runCommand(const Arguments& arguments, const std::function<Outcome(Event&)>& command);
/// Follows a recorded score. One that was given with a reason stands against a clock that has another.
Outcome settleConflict(const Arguments& arguments, Event& event, GameId game, const Change& recorded);

} // namespace outflank
