#include "app/host/inbox.h"

#include "app/host/commands/access_commands.h"
#include "app/host/commands/player_commands.h"
#include "app/host/commands/result_commands.h"
#include "app/host/follow_ups.h"
#include "app/host/key_ring.h"
#include "app/host/result_text.h"
#include "app/text/text.h"
#include "app/text/wording.h"
#include "app/views/division_text.h"
#include "app/views/player_names.h"

#include <algorithm>

namespace outflank {
namespace {

/// Runs `command` on the published game and its division.
Outcome withGame(Event& event, GameId id, const std::function<Outcome(Division&, GamePlace)>& command) {
    for (const Division& each : event.divisions) {
        if (const auto place = each.findGame(id)) {
            return FollowUps::runIn(event, each.id, [&](Division& division) { return command(division, *place); });
        }
    }
    return refuse(refused::gameGone);
}

QString atPlace(const Division& division, GamePlace place, const QString& text) {
    return formatText(Inbox::tr("%1: %2"), ResultCommands::placeName(division, place), text);
}

QString namesAndScore(const Claim& claim) {
    return Wording::game({toText(claim.names.black), toText(claim.names.white)}, claim.result);
}

/// Whether the two give each player the same.
bool claimTheSame(const Claim& one, const Claim& other) {
    return one.result == (one.firstNamed() == other.firstNamed() ? other.result : other.result.reversed());
}

/// Whether its sender has sent the same before, and the director has turned that down.
bool wasTurnedDown(const Event& event, const Claim& claim) {
    return std::ranges::any_of(event.claimsOn(claim.game), [&](const Claim* each) {
        // Under trusted cards, only a claim that was turned down names its device.
        const bool isOwn = each->key() == claim.key()
                               ? claim.device.empty() || each->device == claim.device
                               : claim.isFromClock() && each->isFromSecondDevice() && each->device == claim.device;
        return isOwn && each->isTurnedDown && claimTheSame(*each, claim);
    });
}

/// Before a clock's claim is filed. It replaces what its device sent as a second one, and a former clock's claim that
/// was turned down stays so.
void followChangeOfClock(Event& event, const Claim& claim) {
    std::erase_if(event.inbox, [&](const auto& entry) {
        const Claim& each = entry.second;
        // A trusted card names no device, so there the result has to tell.
        return each.game == claim.game && each.isFromSecondDevice() &&
               (claim.device.empty() ? !each.isTurnedDown && claimTheSame(each, claim) : each.device == claim.device);
    });
    if (const Claim* former = event.clocksClaimOn(claim.game);
        former != nullptr && former->isTurnedDown && !former->device.empty() && former->device != claim.device) {
        Claim kept = *former;
        kept.sender = tagOfFingerprint(kept.device);
        event.inbox[kept.key()] = kept;
    }
}

/// The director rules against the claims that differ, unless one that is still open was not in view: that comes up as a
/// conflict.
Outcome takeClaim(Event& event, const Claim& claim, bool areAllInView) {
    return withGame(event, claim.game, [&](Division& division, GamePlace place) {
        Change change = ResultCommands::recordClaim(division, place, claim);
        Game& game = division.game(place);
        std::vector<const Claim*> others = event.claimsOn(claim.game);
        std::erase_if(others, [&](const Claim* other) { return stateOf(*other, game) != ClaimState::Disputed; });
        if (!others.empty() && (areAllInView || std::ranges::none_of(others, &Claim::isOpen))) {
            game.source = ResultSource::Director;
        }
        return change;
    });
}

QString describeOne(const Claim& claim, const Game& game) {
    const ResultText text(game, claim);
    const QString claimed = text.brief(claim.resultFor(game));
    if (!claim.isFromClock()) {
        const QString offer = Inbox::offer(claim, claimed);
        return game.result ? formatText(Inbox::tr("%1, but the desk has %2"), offer, text.brief(game.result)) : offer;
    }
    return game.result
               ? formatText(Inbox::tr("The table has %1, but the desk has %2"), claimed, text.brief(game.result))
               : formatText(Inbox::tr("Result waiting: %1."), claimed);
}

/// For the journal, of a claim that does not count.
QString arrivalText(const Claim& claim, const Game& game) {
    if (game.result) {
        return claim.isFromClock() ? Inbox::disagreement(claim, game) : describeOne(claim, game);
    }
    return claim.isFromClock() ? formatText(Inbox::tr("%1 waits for the director"),
                                            ResultText(game, claim).brief(claim.resultFor(game)))
                               : formatText(Inbox::tr("%1, which waits for the director"), describeOne(claim, game));
}

} // namespace

Outcome Inbox::receive(Event& event, const Claim& claim) {
    const Claim* earlier = event.claimWith(claim.key());
    const bool isNews = earlier == nullptr || !claimTheSame(*earlier, claim);
    if (event.divisionWith(claim.game) == nullptr) {
        if (isNews) {
            event.inbox[claim.key()] = claim;
        }
        return Change{"claim", formatText(tr("Table %1: %2"), claim.table, describe(event, claim))};
    }
    const bool staysTurnedDown = wasTurnedDown(event, claim);
    const bool isStrangers = claim.isFromSecondDevice() || isFromStranger(event, claim);
    if (claim.isFromClock()) {
        followChangeOfClock(event, claim);
    }
    Claim& filed = event.inbox[claim.key()] = claim;
    filed.isTurnedDown = staysTurnedDown;
    filed.needsTick = claim.needsTick || isStrangers;
    return withGame(event, claim.game, [&](Division& division, GamePlace place) -> Outcome {
        Game& game = division.game(place);
        const bool agrees = game.result && game.result->scoresLike(claim.resultFor(game));
        if (agrees && isStrangers) {
            // completeGames() takes what it may from it.
            return Change{.command = "claim",
                          .summary = atPlace(division, place, offer(claim, ResultText(game, claim).brief(game.result))),
                          .allowedWhenLocked = true};
        }
        if (agrees || (!game.result && !filed.needsTick)) {
            Change change = ResultCommands::recordClaim(division, place, claim);
            change.allowedWhenLocked = agrees;
            return change;
        }
        if (game.result && isNews) {
            game.source = ResultSource::Desk; // no ruling so far was on this claim
        }
        return Change{.command = game.result ? "dispute" : "claim",
                      .summary = atPlace(division, place, arrivalText(claim, game)),
                      .reason = claim.device.empty() ? QString()
                                                     : formatText(tr("From device %1"), tagOfFingerprint(claim.device)),
                      .allowedWhenLocked = true};
    });
}

bool Inbox::hasRoomFor(const Event& event, const Claim& claim) {
    constexpr int mostSecondDevices = 4;
    if (const Claim* earlier = event.claimWith(claim.key())) {
        return earlier->state != ClaimState::Overruled || claimTheSame(*earlier, claim);
    }
    const Claim* clocks = event.clocksClaimOn(claim.game);
    const bool cameAsClocks = clocks != nullptr && clocks->device == claim.device && claimTheSame(*clocks, claim);
    const Game& game = *event.divisionWith(claim.game)->gamesWith({claim.game}).front();
    return !cameAsClocks && stateOf(claim, game) != ClaimState::Accepted &&
           std::ranges::count_if(event.claimsOn(claim.game), &Claim::isFromSecondDevice) < mostSecondDevices;
}

Outcome Inbox::withdraw(Event& event, GameId game) {
    return withGame(event, game, [&](const Division& division, GamePlace place) {
        if (const Claim* claim = event.clocksClaimOn(game); claim != nullptr && claim->state == ClaimState::Waiting) {
            event.inbox.erase(claim->key());
        }
        return Change{"claim", atPlace(division, place, tr("the clock has taken its result back"))};
    });
}

Outcome Inbox::dismiss(Event& event, GameId game, const std::string& clock) {
    const Claim* first = event.claimOn(game);
    if (first == nullptr) {
        return refuse(refused::claimGone);
    }
    Claim& claim = event.inbox[first->key()];
    claim.state = ClaimState::Overruled;
    claim.device = claim.isFromClock() && claim.device.empty() ? clock : claim.device;
    claim.isTurnedDown = event.divisionWith(game) != nullptr;
    return Change{"dismiss", formatText(tr("Table %1: %2"), claim.table,
                                        formatText(tr("Not recorded: %1."), namesAndScore(claim)))};
}

Outcome Inbox::accept(Event& event, const Claim& claim) {
    return takeClaim(event, claim, false);
}

Outcome Inbox::choose(Event& event, const Claim& claim) {
    return takeClaim(event, claim, true);
}

Outcome Inbox::acceptFrom(Event& event, const Claim& claim, const DeviceOwner& owner) {
    if (!claim.isFromClock() || claim.device.empty()) {
        return refuse(refused::noDeviceToLearn);
    }
    return accept(event, claim).and_then([&](Change change) -> Outcome {
        const Outcome taught = AccessCommands::teach(event, claim.device, owner);
        if (!taught || isFromStranger(event, claim)) {
            return refuse(refused::notOfThatGame, owner.person);
        }
        change.summary += " · " + taught->summary;
        return change;
    });
}

Outcome Inbox::overrule(Event& event, GameId game) {
    const Claim* claim = event.claimOn(game);
    return withGame(event, game, [&](Division& division, GamePlace place) {
        Game& kept = division.game(place);
        kept.source = ResultSource::Director;
        const QString result = ResultText(kept, PlayerNames(division)(kept)).brief(kept.result);
        const QString text = claim == nullptr || claim->from == Actor::Kind::Table
                                 ? formatText(tr("%1 stands against the clock"), result)
                                 : formatText(tr("%1 stands against %2"), result, claim->sender);
        return Change{.command = "uphold", .summary = atPlace(division, place, text), .allowedWhenLocked = true};
    });
}

void Inbox::completeGames(Event& event) {
    for (const auto& [key, claim] : event.inbox) {
        const Division* owner = claim.isOpen() && !claim.isTurnedDown ? event.divisionWith(claim.game) : nullptr;
        if (const auto place =
                owner != nullptr && !owner->settings.locked ? owner->findGame(claim.game) : std::nullopt) {
            if (Game& game = event.find(owner->id)->game(*place); stateOf(claim, game) == ClaimState::Accepted) {
                ResultCommands::completeFromClaim(game, claim);
            }
        }
    }
}

void Inbox::keepCurrent(Event& event) {
    if (event.inbox.empty()) {
        return;
    }
    for (auto& [key, claim] : event.inbox) {
        // It stays so if its pairing has gone.
        claim.state = claim.state == ClaimState::Disputed ? ClaimState::Waiting : claim.state;
    }
    for (const Division& division : event.divisions) {
        for (const GamePlace place : division.places()) {
            const Game& game = division.game(place);
            for (auto each = event.inbox.lower_bound({game.id, {}, {}});
                 each != event.inbox.end() && each->second.game == game.id; ++each) {
                each->second.state = stateOf(each->second, game);
            }
        }
    }
}

Outcome Inbox::receiveMoves(Event& event, GameId game, const Transcript& moves) {
    return withGame(event, game, [&](Division& division, GamePlace place) {
        return moves.goesOnFrom(division.game(place).transcript) ? ResultCommands::setTranscript(division, game, moves)
                                                                 : refuse(refused::hasOtherMoves);
    });
}

Outcome Inbox::checkIn(Event& event, const std::map<DivisionId, Player>& entries, bool isPresent) {
    Outcome outcome = Change{"check-in"};
    for (const auto& [id, entry] : entries) {
        const Player* player = event.find(id) != nullptr ? event.find(id)->findPlayer(entry.key) : nullptr;
        const bool isSame = player != nullptr &&
                            (player->person.number == entry.person.number || player->person.name == entry.person.name);
        if (outcome && isSame && player->attendance.checkedIn != isPresent) {
            outcome = FollowUps::runIn(event, id, [&](Division& division) {
                return PlayerCommands::setCheckedIn(division, player->key, isPresent);
            });
        }
    }
    return outcome;
}

bool Inbox::isFromStranger(const Event& event, const Claim& claim) {
    const Division* division = claim.isFromClock() && !claim.device.empty() ? event.divisionWith(claim.game) : nullptr;
    return division != nullptr &&
           !event.access.belongsTo(claim.device, *division, *division->gamesWith({claim.game}).front());
}

std::vector<const Claim*> Inbox::openClaims(const Event& event) {
    std::vector<const Claim*> open;
    for (const auto& [key, claim] : event.inbox) {
        if (claim.isOpen()) {
            open.push_back(&claim);
        }
    }
    std::ranges::sort(open, {}, [](const Claim* claim) {
        return std::tuple(claim->state != ClaimState::Disputed, claim->table, claim->key());
    });
    return open;
}

QString Inbox::describe(const Event& event, const Claim& claim) {
    const Division* division = event.divisionWith(claim.game);
    if (division == nullptr) {
        return formatText(tr("A result came for a pairing that was taken back or changed: %1."), namesAndScore(claim));
    }
    const Game& game = *division->gamesWith({claim.game}).front();
    QStringList parts{describeOne(claim, game)};
    for (const Claim* other : event.claimsOn(claim.game)) {
        if (other->isOpen() && other->key() != claim.key()) {
            parts.append(offer(*other, ResultText(game, *other).brief(other->resultFor(game))));
        }
    }
    if (isFromStranger(event, claim)) {
        const DeviceOwner* owner = event.access.ownerOf(claim.device);
        parts.append(owner != nullptr ? AccessCommands::sentenceOn(event, claim.device, *owner)
                                      : formatText(tr("Device %1 is new to the desk"), tagOfFingerprint(claim.device)));
    }
    if (QString& first = parts.first(); parts.size() > 1 && (first.endsWith(u'.') || first.endsWith(u'。'))) {
        first.chop(1);
    }
    return parts.join(QStringLiteral(" · "));
}

QString Inbox::offer(const Claim& claim, const QString& result) {
    if (claim.isFromClock()) {
        return formatText(tr("The clock has %1"), result);
    }
    if (claim.isFromSecondDevice()) {
        return formatText(tr("Device %1 has %2"), claim.sender, result);
    }
    return formatText(claim.from == Actor::Kind::Assistant ? tr("Assistant %1 has %2") : tr("%1 reports: %2"),
                      claim.sender, result);
}

QString Inbox::disagreement(const Claim& claim, const Game& game) {
    const ResultText text(game, claim);
    return formatText(tr("the clock has %1, but the desk has %2. The director decides."),
                      text.brief(claim.resultFor(game)), text.brief(game.result));
}

std::optional<GamePlace> Inbox::conflictIn(const Event& event, const Division& division) {
    for (const Claim* claim : openClaims(event)) {
        if (const auto place = claim->state == ClaimState::Disputed ? division.findGame(claim->game) : std::nullopt) {
            return place;
        }
    }
    return std::nullopt;
}

QString Inbox::obstacle(const Event& event, const Division& division) {
    const auto place = conflictIn(event, division);
    if (!place) {
        return {};
    }
    const Claim& claim = *event.claimOn(division.game(*place).id);
    return atPlace(division, *place,
                   claim.from == Actor::Kind::Table ? tr("clock and desk disagree")
                                                    : formatText(tr("%1 and the desk disagree"), claim.sender));
}

Checked<void> Inbox::requireNoConflict(const Event& event, const Division& division) {
    const QString conflict = obstacle(event, division);
    if (conflict.isEmpty()) {
        return {};
    }
    return refuse(CommandRefusal(refused::openConflict, {conflict}).in(division));
}

} // namespace outflank
