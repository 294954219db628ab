#include "app/web/wasm/browser_table.h"

#include "core/game/table/board_letters.h"
#include "core/game/table/seat_text.h"

#include <utility>

namespace outflank {
namespace {

Json failure(const std::string& why) {
    return {{"error", why}};
}

RulingEntries entriesIn(RecordReader& fields) {
    RulingEntries entries;
    fields("kind", entries.kind)("side", entries.side)("add", entries.adds)("time", entries.time);
    fields("foul", entries.foul, 0, std::ssize(foulKeys) - 1)("sanction", entries.sanction)("winner", entries.winner);
    fields("black", entries.discs.black)("white", entries.discs.white)("reason", entries.reason);
    return entries;
}

} // namespace

Json BrowserTable::answer(const Json& request) {
    RecordReader fields(request);
    const std::string call = fields.text("call");
    if (call == "fouls") {
        return RulingText::foulNames();
    }
    // No page asks for a ruling. It lets a test compare the module's with the program's.
    if (call == "rule") {
        const auto log = LogJson::read(fields.value("log"));
        return log ? LogJson::ruling(fold(*log)) : failure(log.error());
    }
    bool answer = false;
    if (m_link.act(call, fields)) {
        tick(); // the page sets its timer by each view
    } else {
        answer = act(call, fields);
    }
    return fields.error().empty() ? view(answer) : failure(fields.error());
}

void BrowserTable::announce(News news) {
    if (news == News::More) {
        m_link.keepCopy(stored());
        m_link.reportGame();
        m_notice.clear();
    }
}

bool BrowserTable::act(const std::string& call, RecordReader& fields) {
    std::string notice;
    if (call == "tick") {
        tick();
    } else if (call == "start" || call == "resume") {
        notice = call == "start" ? start() : resume();
    } else if (call == "press") {
        notice = press(fields.choice<Side>("side"));
    } else if (call == "play") {
        notice = play({static_cast<int>(fields.number("square", 0, squareCount - 1))});
    } else if (call == "pause" || call == "erase") {
        submit({.action = fields.choice<Action>("call")});
    } else if (call == "confirm") {
        confirm(fields.choice<Side>("side"));
    } else if (call == "answerDisc") {
        answerHiddenDisc(fields.number("option"));
    } else if (call == "takeBackDisc") {
        takeBackHiddenDisc();
    } else if (call == "speak") {
        m_link.setLanguage(fields.text("language"));
        m_notice.clear(); // it is in the language before
    } else if (call == "setUp") {
        GameSetup setup = game().setup();
        fields.optional("mode", setup.mode);
        fields.optional("drawWinner", setup.drawWinner);
        changeSetup(setup.mode, setup.drawWinner);
    } else if (call == "startAgain") {
        startAgain();
    } else if (call == "propose") {
        propose(entriesIn(fields));
    } else if (call == "record") {
        return recordProposal();
    } else {
        fields.fail("There is no call " + call);
    }
    m_notice = notice.empty() ? m_notice : notice;
    return false;
}

Json BrowserTable::hiddenDisc() const {
    const HiddenDiscText text = names();
    return {{"question", text.question()},
            {"explanation", text.explanation()},
            {"options", text.options()},
            {"outcome", text.outcome()},
            {"canGoBack", game().hiddenDisc().canGoBack()}};
}

Json BrowserTable::view(bool answer) {
    const GameSetup& setup = game().setup();
    const auto cue = std::exchange(m_cue, std::nullopt);
    return {{"answer", answer},
            {"link", m_link.takeView()},
            {"cue", plain(cue ? nameOf(*cue) : "")},
            {"nextTick", untilNextTick().value_or(Millis(-1)).count()},
            {"game", static_cast<std::int64_t>(stored().id)},
            {"serial", stored().attempt},
            {"phase", plain(nameOf(game().phase()))},
            {"mode", plain(nameOf(setup.mode))},
            {"showsBoard", showsBoard(game())},
            {"squares", squareLetters(game().position())},
            {"lastMove", lastSquare(game().transcript().moves)},
            {"hiddenDisc", hiddenDisc()},
            {"needsDrawRight", needsDrawRight()},
            {"drawWinner", plain(setup.drawWinner ? nameOf(*setup.drawWinner) : "")},
            {"canClaim", game().canClaim()},
            {"canPlayOut", game().canPlayOut()},
            {"canRecount", game().canRecount()},
            {"canReopen", game().canReopen()},
            {"canTranscribe", game().canTranscribe()},
            {"stoppedByLastMove", game().isStoppedByLastMove()},
            {"confirmed", game().isConfirmed()},
            {"summary", words().summary(game(), m_link.title())},
            {"notice", m_notice},
            {"pauseReason", words().pauseReason(*this)},
            {"headline", headline()},
            {"explanation", words().ending(game())},
            {"usualPenalty", formatDuration(setup.rules.foulTime)},
            {"proposal", proposal().text},
            {"resultStands", Proposals::resultStands()},
            {"warning", proposal().warning},
            {"possible", proposal().event.has_value()},
            {"black", seat(Side::Black)},
            {"white", seat(Side::White)}};
}

Json BrowserTable::seat(Side side) const {
    const SeatText text(game(), side);
    return {{"name", names().players()[side]},
            {"colour", names().sides()[side]},
            {"hasColour", !game().lacksColours()},
            {"running", text.isRunning()},
            {"low", text.isLow()},
            {"flagDown", game().clock().isFlagDown(side)},
            {"face", text.face()},
            {"status", joined({game().lacksColours() ? std::string() : GameWords::side(side),
                               text.status(tr("Press here to start")), text.bonus()},
                              " · ")},
            {"mustConfirm", game().awaitsConfirmation(side)},
            {"confirmed", game().hasConfirmed(side)},
            {"counted", text.counted()},
            {"emptySquares", text.emptySquares()},
            {"recorded", text.recorded()}};
}

} // namespace outflank
