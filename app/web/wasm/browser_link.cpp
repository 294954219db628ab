#include "app/web/wasm/browser_link.h"

namespace outflank {

bool BrowserLink::act(const std::string& call, RecordReader& fields) {
    fields.optional("usualMode", m_usualMode);
    if (call == "remember") {
        if (Kept kept; fields("log", kept.game.log).error().empty()) {
            kept.fields(fields);
            m_kept.push_back(std::move(kept));
        }
    } else if (call == "begin") {
        m_device = fields.text("device");
        if (!m_kept.empty()) {
            m_title = m_kept.front().title;
            live().load(m_kept.front().game);
        }
    } else if (call == "greet") {
        greet();
    } else if (call == "receive") {
        receive(HallMessages::fromDesk(fields.value("message")));
    } else if (call == "keepInTouch") {
        keepInTouch();
    } else if (call == "hide" || call == "show") {
        setHidden(call == "hide");
    } else if (call == "nextGame") {
        goToNextGame();
    } else if (call == "callArbiter") {
        callArbiter(static_cast<int>(fields.number("number", 1, message::largestNumber)));
    } else {
        return false;
    }
    return true;
}

void BrowserLink::keepCopy(const StoredGame& game) {
    Kept kept{game, m_title, true};
    kept.game.savedAt = std::max(game.savedAt, Millis::zero());
    std::erase_if(m_kept, [&](const Kept& each) { return each.game.id == kept.game.id; });
    m_kept.insert(m_kept.begin(), std::move(kept));
    m_kept.resize(std::min(m_kept.size(), mostKeptGames));
}

std::vector<GameId> BrowserLink::keptGames() const {
    std::vector<GameId> ids;
    std::ranges::transform(m_kept, std::back_inserter(ids), [](const Kept& each) { return each.game.id; });
    return ids;
}

const StoredGame* BrowserLink::findKept(GameId id) {
    const auto found = std::ranges::find(m_kept, id, [](const Kept& each) { return each.game.id; });
    return found == m_kept.end() ? nullptr : &found->game;
}

Json BrowserLink::takeView() {
    Json unsaved = Json::array();
    for (Kept& kept : m_kept) {
        if (std::exchange(kept.isUnsaved, false) && kept.game.id != GameId::Unassigned) {
            RecordWriter record;
            kept.fields(record("log", kept.game.log));
            unsaved.push_back(std::move(record.json));
        }
    }
    const std::string unsent = tr("The desk does not have the result yet. Keep this page open: it is sent by itself.");
    return {{"outbox", std::exchange(m_outbox, Json::array())},
            {"hangsUp", std::exchange(m_hangsUp, false)},
            {"unsaved", unsaved},
            {"table", desk().table},
            {"event", desk().event},
            {"title", m_title},
            {"tag", desk().tag},
            {"notice", desk().notice},
            {"nextGame", nextGame()},
            {"waiting", isWaiting()},
            {"calling", isCalling()},
            {"judged", isJudged()},
            {"refusal", refusal()},
            {"trouble", trouble()},
            {"remark", remark()},
            {"delivery", delivery(unsent)},
            {"recorded", isRecorded()}};
}

} // namespace outflank
