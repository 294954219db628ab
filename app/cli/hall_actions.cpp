#include "app/cli/actions.h"
#include "app/host/commands/access_commands.h"
#include "app/host/inbox.h"
#include "app/host/key_ring.h"
#include "app/text/system_text.h"

#include <QJsonArray>

namespace outflank {
namespace {

/// The most pressing, as on the Hall page.
Checked<Claim> openClaimAt(const Event& event, int table) {
    const std::vector<const Claim*> open = Inbox::openClaims(event);
    const auto found = std::ranges::find(open, table, &Claim::table);
    return found != open.end() ? Checked<Claim>(**found) : refuse(refused::nothingWaits, table);
}

Outcome forgetByTag(Event& event, const QString& tag) {
    Outcome outcome = refuse(refused::deviceUnknown, tag);
    for (const auto& [device, owner] : std::map(event.access.devices)) {
        if (toText(tagOfFingerprint(device)) == tag.toUpper()) {
            outcome = AccessCommands::forget(event, device);
        }
    }
    return outcome;
}

Outcome changePhones(Event& event, const Arguments& arguments) {
    std::vector<Outcome> steps;
    if (arguments.forgottenDevice) {
        steps.push_back(forgetByTag(event, *arguments.forgottenDevice));
    }
    if (arguments.revokedAssistant) {
        steps.push_back(AccessCommands::revokeAssistant(event, *arguments.revokedAssistant));
    }
    if (arguments.newAssistant) {
        steps.push_back(AccessCommands::addAssistant(event, *arguments.newAssistant));
    }
    if (arguments.selfService) {
        steps.push_back(AccessCommands::setSelfService(event, arguments.selfService == "yes"));
    }
    QStringList summaries;
    for (const Outcome& step : steps) {
        if (!step) {
            return step;
        }
        summaries.append(step->summary);
    }
    return Change{"phones", summaries.join(QStringLiteral(" · "))};
}

Report phonesOf(const Event& event) {
    QStringList lines{event.access.isSelfServiceOn ? Actions::tr("The players’ page is open.")
                                                   : Actions::tr("The players’ page is closed.")};
    QJsonArray assistants;
    for (const auto& [name, key] : event.access.assistants) {
        const QString path = "/a/" + toText(key);
        lines.append(formatText(Actions::tr("Assistant %1: %2"), name, path));
        assistants.append(QJsonObject{{"name", toText(name)}, {"path", path}});
    }
    QJsonArray devices;
    for (const auto& [device, owner] : event.access.devices) {
        lines.append(AccessCommands::sentenceOn(event, device, owner));
        QJsonObject row{{"device", toText(tagOfFingerprint(device))}, {"confirmed", owner.isConfirmed}};
        row[owner.table > 0 ? "table" : "player"] = owner.table > 0 ? owner.table : owner.person;
        devices.append(row);
    }
    return {lines.join(u'\n'),
            {{"self_service", event.access.isSelfServiceOn}, {"assistants", assistants}, {"devices", devices}}};
}

} // namespace

QString Actions::withAnswers(const Host& host, const Claim& claim) {
    const Event& event = host.event();
    QStringList lines{formatText(tr("Table %1: %2"), claim.table, Inbox::describe(event, claim))};
    const auto offer = [&](const QString& what, const char* command, const QString& option = {}) {
        const QString typed = formatText(QStringLiteral(R"(outflank-cli %1 "%2" --table %3%4)"), command,
                                         shownPath(host.path()), claim.table, option);
        lines.append("  " + formatText(tr("%1: %2"), what, typed));
    };
    if (const Checked<Claim> first = openClaimAt(event, claim.table); first && first->key() != claim.key()) {
        return lines.first() + "\n  " +
               tr("Another result of this table is to be answered first. See: outflank-cli inbox");
    }
    const Division* division = event.divisionWith(claim.game);
    if (division != nullptr) {
        offer(tr("To accept it"), "accept");
    }
    if (division != nullptr && Inbox::isFromStranger(event, claim)) {
        const Game& game = *division->gamesWith({claim.game}).front();
        const auto remember = [&](const DeviceOwner& owner, const QString& option) {
            offer(formatText(tr("If it is from %1"), AccessCommands::describe(event, owner)), "accept", option);
        };
        remember(DeviceOwner::clockOf(claim.table), " --clock");
        for (const Side side : bothSides) {
            const int number = division->player(game.players[side]).person.number;
            remember(DeviceOwner::phoneOf(number), " --phone " + toText(number));
        }
    }
    offer(tr("To turn it down"), "turn-down");
    return lines.join(u'\n');
}

Checked<Report> Actions::inbox(const Arguments& /*arguments*/, Host& host) {
    QStringList lines;
    QJsonArray claims;
    for (const Claim* claim : Inbox::openClaims(host.event())) {
        lines.append(withAnswers(host, *claim));
        claims.append(
            QJsonObject{{"table", claim->table},
                        {"state", toText(nameOf(claim->state))},
                        {"from", toText(nameOf(claim->from))},
                        {"sender", toText(claim->sender)},
                        {"device", claim->device.empty() ? QJsonValue() : toText(tagOfFingerprint(claim->device))},
                        {"unknown_device", Inbox::isFromStranger(host.event(), *claim)},
                        {"text", Inbox::describe(host.event(), *claim)}});
    }
    return Report{lines.isEmpty() ? tr("No result waits.") : lines.join(u'\n'), {{"claims", claims}}};
}

Checked<Report> Actions::accept(const Arguments& arguments, Host& host) {
    const auto command = [&](Event& event) {
        return openClaimAt(event, arguments.table).and_then([&](const Claim& claim) {
            if (arguments.phoneOf) {
                return Inbox::acceptFrom(event, claim, DeviceOwner::phoneOf(*arguments.phoneOf));
            }
            return arguments.isTablesClock ? Inbox::acceptFrom(event, claim, DeviceOwner::clockOf(claim.table))
                                           : Inbox::accept(event, claim);
        });
    };
    return host.run(command).map(summaryOf);
}

Checked<Report> Actions::turnDown(const Arguments& arguments, Host& host) {
    const auto command = [&](Event& event) {
        return openClaimAt(event, arguments.table).and_then([&](const Claim& claim) {
            return Inbox::dismiss(event, claim.game, host.clockOf(claim.game));
        });
    };
    return host.runForGood(command).map(summaryOf);
}

Checked<Report> Actions::phones(const Arguments& arguments, Host& host) {
    const auto command = [&](Event& event) { return changePhones(event, arguments); };
    return host.runForGood(command).map([&](const Change&) { return phonesOf(host.event()); });
}

} // namespace outflank
