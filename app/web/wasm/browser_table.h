#pragma once

#include "app/web/wasm/browser_link.h"

namespace outflank {

/// The table as the browser's script sees it: JSON in, JSON out. table/referee.js lists the calls.
class BrowserTable : private TableGame {
    DECLARE_PLAIN_TR(BrowserTable)

    using TableGame::TableGame;

    Json answer(const Json& request);

private:
    void keep(const StoredGame& game) override { m_link.keepCopy(game); }
    void announce(News news) override;
    void cue(Cue cue) override { m_cue = cue; }

    /// Returns the answer of a call that has one.
    bool act(const std::string& call, RecordReader& fields);
    Json view(bool answer);
    Json seat(Side side) const;
    Json hiddenDisc() const;

    BrowserLink m_link{*this};
    std::string m_notice;
    std::optional<Cue> m_cue;
};

} // namespace outflank
