#include "app/cli/actions.h"
#include "app/host/commands/division_commands.h"
#include "app/host/commands/settings_commands.h"
#include "app/host/joining.h"
#include "app/text/text.h"
#include "app/views/division_text.h"
#include "core/event/table_plan.h"

#include <QJsonArray>

namespace outflank {

Checked<Report> DivisionActions::list(const Arguments& arguments, Host& host) {
    const TablePlan plan(host.event());
    QList<QStringList> rows{{tr("Division"), tr("Players"), tr("Rounds"), tr("Played"), tr("Tables")}};
    QJsonArray json;
    for (const Division& division : chosenDivisions(arguments, host)) {
        const std::set<int>& tables = plan.tablesOf(division.id);
        rows.append({DivisionText::name(division), toText(division.players.size()), toText(division.plannedRounds()),
                     toText(division.publishedRounds()), DivisionText::tables(tables)});
        json.append(QJsonObject{{"name", DivisionText::name(division)},
                                {"players", static_cast<int>(division.players.size())},
                                {"rounds", division.plannedRounds()},
                                {"rounds_played", division.publishedRounds()},
                                {"tables", QJsonArray::fromVariantList({tables.begin(), tables.end()})},
                                {"finished", division.settings.locked}});
    }
    return Report{textTable(rows, "lrrrl"), {{"divisions", json}}};
}

Checked<Report> DivisionActions::add(const Arguments& arguments, Host& host) {
    const auto command = [&](Event& event) {
        return DivisionCommands::add(event, arguments.name).and_then([&](const Change& added) {
            Settings& settings = event.divisions.back().settings;
            const auto rounds =
                std::exchange(settings.rounds, arguments.eventTemplate ? std::nullopt : settings.rounds);
            return applyOptions(arguments, settings)
                .and_then([&] { return SettingsCommands::check(settings); })
                .and_then([&]() -> Outcome {
                    settings.rounds = settings.rounds ? settings.rounds : rounds;
                    if (static_cast<const EventSettings&>(settings) != event.settings()) {
                        return refuse(tr("That setting holds for the whole event. Change it with configure."));
                    }
                    return added;
                });
        });
    };
    return host.run(command).map(summaryOf);
}

Checked<Report> DivisionActions::remove(const Arguments& arguments, Host& host) {
    return DivisionText::require(host.event(), arguments.name)
        .and_then([&](DivisionId id) { return host.run(DivisionCommands::remove, id); })
        .map(summaryOf);
}

Checked<Report> DivisionActions::move(const Arguments& arguments, Host& host) {
    return DivisionText::require(host.event(), arguments.name).and_then([&](DivisionId to) {
        return selectPlayer(arguments, host).and_then([&](PlayerKey key) {
            const DivisionId from = host.current().id;
            const auto command = arguments.staysToo ? DivisionCommands::enterToo : DivisionCommands::move;
            return host.run(command, from, std::vector{key}, to).map(summaryOf);
        });
    });
}

Checked<Report> DivisionActions::join(const Arguments& arguments, Host& host) {
    return joinFile(host, arguments.file, arguments.name).map(summaryOf);
}

} // namespace outflank
