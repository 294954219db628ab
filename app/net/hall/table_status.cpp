#include "app/net/hall/table_status.h"

#include "app/host/inbox.h"
#include "app/net/protocol/hall_limits.h"
#include "app/text/text.h"
#include "app/text/wording.h"
#include "app/views/division_text.h"
#include "core/game/table/game_words.h"
#include "core/game/table/hidden_disc_text.h"
#include "core/game/table/ruling_text.h"

namespace outflank {
namespace {

using Need = TableStatus::Need;

PerSide<QString> timesOf(const GameState& game) {
    return {toText(formatDuration(game.clock().remaining(Side::Black))),
            toText(formatDuration(game.clock().remaining(Side::White)))};
}

/// What the arbiter has done. Before the colours are chosen, it names the players.
QStringList rulingsIn(const StoredGame& stored) {
    QStringList rulings;
    GameState opening(stored.log.setup, stored.log.edition);
    for (const LogEvent& event : stored.log.events) {
        if (event.action == Action::HiddenDisc) {
            opening.apply(event);
        } else if (!isRoutine(event.action) && event.action != Action::Count && event.action != Action::Erase) {
            const RulingText words(HiddenDiscText(opening, stored.names, GameWords::sides()).sides());
            rulings.append(toText(words.logLine(event)));
        }
    }
    return rulings;
}

void raise(TableStatus& status, Need need, const QString& text) {
    if (need < status.need) {
        status.need = need;
        status.text = text;
    }
}

} // namespace

TableStatus TableStatuses::of(int table) const {
    TableStatus status{.text = tr("No game")};
    addLink(status, table);
    if (const Game* pairing = m_hall.plan().gameAt(table)) {
        addGame(status, *pairing);
    }
    addClaim(status, table);
    addRequests(status, table);
    return status;
}

bool TableStatuses::mayNeedDirector(int table) const {
    const Requests& requests = m_hall.requestsOf(table);
    return m_hall.plan().claimAt(table) != nullptr || requests.call || !requests.typedCodes.empty() ||
           !requests.remarks.isEmpty() || !m_hall.devices().claimants(table).empty();
}

void TableStatuses::addLink(TableStatus& status, int table) const {
    using enum TableStatus::Link;
    const auto holder = m_hall.devices().holderOf(table);
    const Device* device = m_hall.devices().connectedHolderOf(table);
    const Game* game = m_hall.plan().gameAt(table);
    const bool isOver = game == nullptr || game->result;
    if (device != nullptr && m_hall.now() - device->heardAt <= limits::staleAfter) {
        status.link = Linked;
        status.linkText = formatText(tr("Linked: %1"), deviceTag(device->id));
    } else if (holder == "") {
        status.linkText = tr("This computer");
    } else if (holder && !isOver) {
        status.link = Lost;
        status.linkText = tr("No signal");
    } else {
        status.linkText = tr("No device");
    }
}

void TableStatuses::addGame(TableStatus& status, const Game& pairing) const {
    const StoredGame* stored = m_hall.logs().findStanding(pairing.id);
    status.game = pairing.id;
    status.division =
        m_hall.plan().event().hasSeveralDivisions() ? DivisionText::name(m_hall.plan().divisionOf(pairing)) : QString();
    status.names = m_hall.plan().names(pairing);
    status.hasColours = pairing.coloursKnown;
    status.text = pairing.result ? ResultText(pairing, status.names).brief(pairing.result) : tr("Not started");
    if (stored == nullptr) {
        const bool wasTurnedDown = !pairing.result && m_hall.logs().find(pairing.id) != nullptr;
        status.text = wasTurnedDown ? tr("A result was turned down. The table is free for this game.") : status.text;
        return;
    }
    const GameState game = m_hall.logs().shown(*stored);
    status.names = game.byColour(asNamed(pairing, status.names));
    status.hasColours = !game.lacksColours();
    status.times = timesOf(game);
    const bool isRunning = game.phase() == Phase::Running && !m_hall.logs().isSilent(*stored);
    status.running = isRunning ? std::optional(game.turn()) : std::nullopt;
    if (!pairing.result) {
        const QString phase = phaseText(game, status.names);
        status.text = status.link == TableStatus::Link::Lost ? formatText(tr("When last heard: %1"), phase) : phase;
    }
    if (stored->attempt > 0) {
        status.rulings.append(tr("Moved or started again"));
    }
    status.rulings += rulingsIn(*stored);
}

void TableStatuses::addClaim(TableStatus& status, int table) const {
    const SeatingPlan& plan = m_hall.plan();
    const Claim* claim = plan.claimAt(table);
    if (claim == nullptr) {
        return;
    }
    const QString text = Inbox::describe(plan.event(), *claim);
    const Game* game = plan.game(claim->game);
    if (game == nullptr) {
        raise(status, Need::Remark, text);
        return;
    }
    if (!plan.isOnNow(*game)) {
        status.names = plan.names(*game);
        status.hasColours = game->coloursKnown;
        status.times = {};
        status.running.reset();
    }
    status.isFromStranger = Inbox::isFromStranger(plan.event(), *claim);
    if (status.isFromStranger && !game->result) {
        // The director picks one of the two by their place.
        const PerSide<QString> named = asNamed(*game, plan.names(*game));
        status.names = claim->firstNamed() == Side::Black ? named : PerSide{named.white, named.black};
    }
    const QString placed = plan.isOnNow(*game) ? text : formatText(tr("%1: %2"), plan.title(*game), text);
    const StoredGame* stored = game->result || !claim->isFromClock() ? nullptr : m_hall.logs().find(game->id);
    const QString doubt = stored != nullptr ? m_hall.logs().doubtAbout(*game, fold(stored->log).game) : QString();
    status.isDoubtful = status.isFromStranger || !doubt.isEmpty() || (claim->isFromClock() && stored == nullptr) ||
                        !isPlain(*claim, *game);
    const bool isSentence = placed.endsWith(u'.') || placed.endsWith(u'。');
    raise(status, game->result ? Need::Conflict : Need::Tick, joinedTexts({placed, doubt}, isSentence ? " " : " · "));
}

bool TableStatuses::isPlain(const Claim& claim, const Game& game) const {
    std::vector<const Claim*> open = m_hall.plan().event().claimsOn(claim.game);
    std::erase_if(open, [](const Claim* each) { return !each->isOpen(); });
    const auto agrees = [&](const Claim* each) { return each->resultFor(game).scoresLike(claim.resultFor(game)); };
    const auto isAnothers = [&](const Claim* each) { return each->from != claim.from || each->sender != claim.sender; };
    return !claim.isFromSecondDevice() && std::ranges::all_of(open, agrees) &&
           (claim.from != Actor::Kind::Player || std::ranges::any_of(open, isAnothers));
}

void TableStatuses::addRequests(TableStatus& status, int table) const {
    const Requests& requests = m_hall.requestsOf(table);
    if (requests.call) {
        raise(status, Need::Call, tr("Arbiter called"));
    }
    if (!requests.typedCodes.empty()) {
        raise(status, Need::Admission,
              formatText(tr("Device %1 has typed this table’s code"), requests.typedCodes.begin()->second.tag));
    }
    if (const auto others = m_hall.devices().claimants(table); !others.empty()) {
        raise(status, Need::Choice, formatText(tr("Device %1 asks for this table"), deviceTag(others.front()->id)));
    }
    if (!requests.remarks.isEmpty()) {
        raise(status, Need::Remark, requests.remarks.join(u' '));
    }
}

QString TableStatuses::phaseText(const GameState& game, const PerSide<QString>& names) {
    if (game.phase() == Phase::Ready && game.lacksColours()) {
        return tr("Choosing the colours");
    }
    if (game.phase() != Phase::Finished) {
        return Wording::phase(game.phase());
    }
    return formatText(game.isConfirmed() ? tr("Confirmed: %1") : tr("Not yet confirmed: %1"),
                      ResultText(game.setup().coloursAtTable, names).brief(game.result()));
}

QString TableStatuses::describe(const GameLog& log, const PerSide<std::string>& names) {
    const GameState game = fold(log).game;
    const auto [black, white] = game.byColour(names);
    QString phase = phaseText(game, {toText(black), toText(white)});
    if (game.lacksColours()) {
        return phase;
    }
    const Action turnEnd = log.setup.mode == PlayMode::Board ? Action::Move : Action::Press;
    const QString progress = formatText(tr("%1. Turns: %2. Black has %3, White %4."), phase,
                                        std::ranges::count(log.events, turnEnd, &LogEvent::action), timesOf(game).black,
                                        timesOf(game).white);
    return (progress + u' ' + toText(HiddenDiscText(game, names, GameWords::sides()).outcome())).trimmed();
}

} // namespace outflank
