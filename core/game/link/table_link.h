#pragma once

#include "core/game/link/hall_messages.h"

namespace outflank {

/// A table's end of the link, in the program and in the browser: it gets its games from the desk and sends their logs
/// back. The clock keeps its own time, and needs the link for nothing else.
class TableLink {
    DECLARE_PLAIN_TR(TableLink)

    /// How many games a table sends when it comes back.
    static constexpr std::size_t mostKeptGames = 20;

    explicit TableLink(TableGame& live) : m_live(live) {}
    virtual ~TableLink() = default;
    TableLink(const TableLink&) = delete;
    TableLink& operator=(const TableLink&) = delete;

    /// The socket has opened.
    void greet();
    void receive(const message::Any& message);
    /// Every second while it is open.
    void keepInTouch();
    /// After each change to the game but its digits.
    void reportGame();
    void goToNextGame();
    /// `number` is new each time, and not 0.
    void callArbiter(int number);
    /// Nobody can press a clock that is out of sight. It pauses, takes no game, and gives the table up as soon as the
    /// desk can do without it.
    void setHidden(bool isHidden);

    const message::State& desk() const { return m_state; }
    /// There is no game to show.
    bool isWaiting() const;
    /// The title of a game that waits while another is on the clock.
    std::string nextGame() const { return hasNextGame() ? m_state.title : std::string(); }
    /// The desk has said what it makes of the game on the screen.
    bool isJudged() const { return m_verdict.game == own().id; }
    bool isCalling() const { return m_call != 0; }
    const std::string& refusal() const { return m_refusal; }
    /// That, or else what keeps this game from the desk.
    std::string trouble() const;
    /// What the desk has done that the game on the screen does not show: typed its result, or gone on without it.
    std::string remark() const;
    /// Where the confirmed result stands. `unsent` is for one that will go by itself.
    std::string delivery(const std::string& unsent) const;
    bool isRecorded() const { return isVerdictCurrent() && m_verdict.recorded; }

protected:
    /// Dropped while the socket is down.
    virtual void send(const message::Any& message) = 0;
    /// The socket is not to come back by itself.
    virtual void hangUp() = 0;
    virtual std::string device() const = 0;
    virtual std::string language() const = 0;
    /// The latest first.
    virtual std::vector<GameId> keptGames() const = 0;
    /// Null if there is none, or it cannot be read.
    virtual const StoredGame* findKept(GameId id) = 0;
    /// For a game that another device has begun.
    virtual void keepCopy(const StoredGame& game) = 0;
    virtual PlayMode usualMode() const = 0;
    virtual void showTitle(const std::string& title) = 0;
    void setRefusal(std::string why) { m_refusal = std::move(why); }
    TableGame& live() const { return m_live; }

private:
    const StoredGame& own() const { return m_live.stored(); }
    bool hasNextGame() const { return m_state.offer.game != GameId::Unassigned && m_state.offer.game != own().id; }
    /// The desk has judged the log as it is now.
    bool isVerdictCurrent() const;
    void sendLog(const StoredGame& game);
    void beat();
    void follow(const message::State& state);
    void hear(const message::Verdict& judged);
    bool mayLeaveGame() const;
    bool isDispensable() const;
    /// Goes on to whatever the desk has now, unless the players or the desk still need this game.
    void moveOnIfFree();
    void obey(const message::Command& command);

    TableGame& m_live;
    message::State m_state;
    message::Verdict m_verdict;
    message::Done m_lastOrder;
    std::string m_refusal;
    int m_call = 0;
    GameId m_closedGame = GameId::Unassigned; ///< the one whose end at the desk has been heard of
    bool m_isHidden = false;
};

} // namespace outflank
