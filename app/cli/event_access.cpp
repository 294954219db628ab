#include "app/cli/event_access.h"

#include "app/host/commands/player_commands.h"
#include "app/host/inbox.h"
#include "app/text/system_text.h"
#include "app/views/division_text.h"

namespace outflank {

Report summaryOf(const Change& change) {
    return {change.summary, {{"done", change.summary}}, change.notes};
}

Checked<Report> withEvent(const Arguments& arguments, const EventAction& action) {
    const QString& path = arguments.event;
    const auto host = Host::open(path);
    if (!host) {
        const auto backup =
            BackupFolder::isNeededFor(path) ? BackupFolder::ofDamaged(path).newestSound() : std::nullopt;
        return refuse(backup ? formatText(QCoreApplication::translate(
                                              "EventAccess", "%1 To go on from the newest sound backup, copy %2"),
                                          host.error(), shownPath(backup->path))
                             : host.error());
    }
    if (arguments.division) {
        const auto division = DivisionText::require((*host)->event(), *arguments.division);
        if (!division) {
            return refuse(division.error());
        }
        (*host)->select(*division);
    }
    Backups& backups = (*host)->file().backups();
    backups.follow();

    return action(arguments, **host).map([&](Report report) {
        if (backups.finish(); !backups.failure().isEmpty()) {
            tell(backups.failure());
        }
        return report;
    });
}

Expected<void> requireDivision(const Arguments& arguments, const Event& event) {
    if (arguments.division || !event.hasSeveralDivisions()) {
        return {};
    }
    return refuse(formatText(
        QCoreApplication::translate("EventAccess", "The event has several divisions. Say which with --division: %1."),
        DivisionText::names(event).join(QStringLiteral(", "))));
}

Checked<Report> withDivision(const Arguments& arguments, const EventAction& action) {
    return withEvent(arguments, [&](const Arguments&, Host& host) {
        return requireDivision(arguments, host.event()).and_then([&] { return action(arguments, host); });
    });
}

std::span<const Division> chosenDivisions(const Arguments& arguments, const Host& host) {
    return arguments.division ? std::span(&host.current(), 1) : std::span(host.event().divisions);
}

Checked<PlayerKey> selectPlayer(const Arguments& arguments, Host& host) {
    std::vector<DivisionId> entered;
    std::vector<DivisionId> playing;
    for (const Division& division : host.event().divisions) {
        if (const Player* player = division.findByNumber(arguments.player)) {
            (player->attendance.hasLeft() ? entered : playing).push_back(division.id);
        }
    }
    const std::vector<DivisionId>& own = playing.empty() ? entered : playing;
    if (!arguments.division && own.size() == 1) {
        host.select(own.front());
    }
    return (own.size() > 1 ? requireDivision(arguments, host.event()) : Expected<void>()).and_then([&] {
        return PlayerCommands::findByNumber(host.current(), arguments.player);
    });
}

Checked<Report> recordScore(const Arguments& arguments, Host& host,
                            const std::function<Outcome(Division&, GameId& game)>& record) {
    const auto command = [&, id = host.current().id](Event& event) -> Outcome {
        GameId game{};
        Outcome recorded = FollowUps::runIn(event, id, [&](Division& division) { return record(division, game); });
        const Claim* claim = recorded ? event.claimOn(game) : nullptr;
        if (claim == nullptr || arguments.reason.trimmed().isEmpty() ||
            stateOf(*claim, *event.find(id)->gamesWith({game}).front()) != ClaimState::Disputed) {
            return recorded;
        }
        return Inbox::overrule(event, game).map([&](const Change& upheld) {
            return Change{upheld.command,     upheld.summary,   recorded->oldValue,
                          recorded->newValue, recorded->reason, recorded->oldValue == recorded->newValue};
        });
    };
    return host.run(command).map(summaryOf);
}

} // namespace outflank
