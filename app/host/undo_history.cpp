#include "app/host/undo_history.h"

#include "app/host/inbox.h"

#include <algorithm>
#include <ranges>
#include <span>

namespace outflank {
namespace {

constexpr std::size_t undoDepth = 100;

/// A result in the finals may bring its match's next game with it, which a clock may have begun by now.
void keepFinalsIds(Event& rebuilt, const Event& beforeArrival, const Event& present) {
    for (Division& division : rebuilt.divisions) {
        const Division* now = present.find(division.id);
        for (Round& round : division.finals) {
            for (Game& game : round.games) {
                const bool isNew = now != nullptr && beforeArrival.divisionWith(game.id) == nullptr;
                for (const GamePlace place : isNew ? now->places() : std::vector<GamePlace>()) {
                    const Game& same = now->game(place);
                    game.id = same.match == game.match && asNamed(same, same.players) == asNamed(game, game.players)
                                  ? same.id
                                  : game.id;
                }
            }
        }
    }
}

std::map<std::string, std::optional<DeviceOwner>> changedDevices(const Access& before, const Access& after) {
    std::map<std::string, std::optional<DeviceOwner>> changed;
    for (const auto& [device, owner] : after.devices) {
        if (!before.devices.contains(device)) {
            changed[device] = std::nullopt;
        }
    }
    for (const auto& [device, owner] : before.devices) {
        if (const DeviceOwner* now = after.ownerOf(device); now == nullptr || *now != owner) {
            changed[device] = owner;
        }
    }
    return changed;
}

std::optional<UndoHistory::Ruling> rulingBetween(const Event& before, const Event& after) {
    for (const auto& [key, claim] : after.inbox) {
        if (const Claim* was = before.claimWith(key); was != nullptr && was->isTurnedDown != claim.isTurnedDown) {
            return UndoHistory::Ruling{*was, claim};
        }
    }
    return std::nullopt;
}

} // namespace

void UndoHistory::remember(std::deque<Step>& steps, Event event, const Event& next, const QString& summary) const {
    steps.push_back({{std::move(event.divisions), steps.empty() ? nullptr : &steps.back().snapshot},
                     summary,
                     m_arrivals.size(),
                     changedDevices(event.access, next.access),
                     rulingBetween(event, next)});
    if (steps.size() > undoDepth) {
        steps.pop_front();
    }
}

void UndoHistory::addStep(Event before, const Event& after, const QString& summary) {
    remember(m_steps[indexOf(Direction::Back)], std::move(before), after, summary);
    m_steps[indexOf(Direction::Forward)].clear();
}

void UndoHistory::cancelArrival(GameId game) {
    const auto latestFirst = std::views::reverse(m_arrivals);
    const auto last = std::ranges::find_if(latestFirst, [&](const Arrival& each) {
        const auto* claim = std::get_if<Claim>(&each);
        return claim != nullptr && claim->game == game && claim->isFromClock();
    });
    if (last != latestFirst.end()) {
        std::get<Claim>(*last).needsTick = true;
    }
}

Checked<void> UndoHistory::arriveAgain(const Arrival& arrival, Event& rebuilt, const Event& present,
                                       const QString& step) {
    const Event earlier = rebuilt;
    if (const auto* command = std::get_if<Command>(&arrival)) {
        return FollowUps::carryOut(*command, rebuilt, earlier) ? Checked<void>()
                                                               : refuse(refused::losesPhonesEntry, step);
    }
    Claim claim = std::get<Claim>(arrival);
    const Claim* latest = present.claimWith(claim.key());
    const bool counts =
        latest != nullptr && latest->state == ClaimState::Accepted && present.divisionWith(claim.game) != nullptr;
    // It was trusted when it came, whatever has been forgotten since.
    claim.device = claim.needsTick ? claim.device : std::string();
    if (!FollowUps::carryOut([&](Event& each) { return Inbox::receive(each, claim); }, rebuilt, earlier) ||
        (counts && rebuilt.divisionWith(claim.game) == nullptr)) {
        return refuse(refused::losesTablesResult, step);
    }
    keepFinalsIds(rebuilt, earlier, present);
    return {};
}

Outcome UndoHistory::rebuild(Event& event, Direction direction, const ClaimTest& isUpheldByItsClock) const {
    if (!canGo(direction)) {
        return refuse(refused::noStep);
    }
    const Step& step = m_steps[indexOf(direction)].back();
    Event rebuilt{event.uuid, step.snapshot.divisions(), {}, event.access};
    rebuilt.access.followPeople(rebuilt.divisions, event.divisions);
    for (const auto& [device, owner] : step.devices) {
        owner ? void(rebuilt.access.devices[device] = *owner) : void(rebuilt.access.devices.erase(device));
    }
    for (const Arrival& arrival : std::span(m_arrivals).subspan(step.arrivals)) {
        if (const auto arrived = arriveAgain(arrival, rebuilt, event, step.summary); !arrived) {
            return refuse(arrived.error());
        }
    }
    const Event& before = event;
    if (const auto allowed =
            direction == Direction::Forward ? FollowUps::checkConflicts(rebuilt, before) : Checked<void>();
        !allowed) {
        return refuse(allowed.error());
    }
    event.divisions = std::move(rebuilt.divisions);
    event.access = std::move(rebuilt.access);
    Inbox::keepCurrent(event);
    if (const std::optional<Ruling>& ruling = step.ruling) {
        // A turned-down result frees its table, where another game may be running by now.
        const Claim* now = event.claimWith(ruling->after.key());
        if (now == nullptr || now->result != ruling->after.result || now->device != ruling->after.device ||
            (now->isTurnedDown && now->isFromClock() && !isUpheldByItsClock(*now))) {
            return Change{"undo", formatText(tr("The table has gone on since, so this stays: %1"), step.summary)};
        }
        event.inbox[now->key()] = ruling->before;
        Inbox::keepCurrent(event);
    }
    return direction == Direction::Back ? Change{"undo", formatText(tr("Undone: %1"), step.summary)}
                                        : Change{"redo", formatText(tr("Redone: %1"), step.summary)};
}

void UndoHistory::go(Direction direction, Event left, const Event& reached) {
    std::deque<Step>& from = m_steps[indexOf(direction)];
    remember(m_steps[1 - indexOf(direction)], std::move(left), reached, from.back().summary);
    from.pop_back();
}

} // namespace outflank
