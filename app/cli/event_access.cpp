#include "app/cli/event_access.h"

#include "app/service/clock_conflicts.h"
#include "app/service/result_commands.h"
#include "app/service/text.h"

namespace outflank {

Report summaryOf(const Change& change) {
    return {change.summary, {{"done", change.summary}}};
}

Outcome runUnlessInConflict(EventSession& session, const std::function<Outcome(Event&)>& command) {
    GameArchive logs(session.path(), eventSchema(), IfMissing::Fail);
    if (const auto place = ClockConflicts::first(session.current(), logs);
        place && !session.current().settings.locked) {
        return refuse(phrase(QCoreApplication::translate("EventAccess", "%1. Record the right score with --reason."),
                             ClockConflicts::describe(session.current(), *place)));
    }
    return session.run(command);
}

Expected<Report> withEvent(const Arguments& arguments, const std::function<Expected<Report>(EventSession&)>& work) {
    const QString path = toText(arguments.event);
    const auto session = EventSession::open(path);
    if (!session) {
        const auto backup = BackupShelf::isNeededFor(path) ? BackupShelf::of(path).newestSound() : std::nullopt;
        return refuse(backup ? phrase(QCoreApplication::translate("EventAccess",
                                                                  "%1 To go on from the newest sound backup, copy %2"),
                                      session.error(), backup->path)
                             : session.error());
    }
    Backups& backups = (*session)->file().backups();
    backups.follow();
    return work(**session).map([&](Report report) {
        if (backups.finish(); !backups.failure().isEmpty()) {
            tell(backups.failure());
        }
        return report;
    });
}

Expected<Report> runCommand(const Arguments& arguments, const std::function<Outcome(Event&)>& command) {
    return withEvent(arguments, [&](EventSession& session) { return session.run(command).map(summaryOf); });
}

Outcome settleConflict(const Arguments& arguments, Event& event, GameId game, const Change& recorded) {
    if (toText(arguments.reason).trimmed().isEmpty()) {
        return recorded;
    }
    GameArchive logs(toText(arguments.event), eventSchema(), IfMissing::Fail);
    if (!ClockConflicts::exists(*event.gamesWith({game}).front(), logs)) {
        return recorded;
    }
    return ResultCommands::uphold(event, game).map([&](const Change& upheld) {
        return Change{upheld.command, upheld.summary, recorded.oldValue, recorded.newValue, recorded.reason};
    });
}

} // namespace outflank
