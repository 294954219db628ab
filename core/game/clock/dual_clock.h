#pragma once

#include "core/game/board/side.h"
#include "core/game/clock/time_control.h"

namespace outflank {

/// Both sides' time as a value. It never reads a real clock: the referee tells it how much time has passed.
class DualClock {
public:
    /// What endTurn() gave, so that undo can take it back.
    struct TurnEnd {
        Millis increment{};
        Millis delayLeft{};
        Millis periodLeft{};

        bool operator==(const TurnEnd&) const = default;
    };

    explicit DualClock(const PerSide<TimeControl>& controls);

    Side turn() const { return m_turn; }
    /// The main time, or the byo-yomi period once that is gone. A delay counts only where there is no main time.
    Millis remaining(Side side) const;
    Millis delayLeft() const { return m_delayLeft; }
    bool isInByoYomi(Side side) const;
    bool isFlagDown(Side side) const { return remaining(side) == Millis::zero(); }
    /// How long the side to move can go on thinking.
    Millis untilFlag() const { return isFlagDown(m_turn) ? Millis() : m_delayLeft + m_main[m_turn] + m_period[m_turn]; }

    void beginTurn(Side side);
    /// Charges the side to move. Time stops at zero.
    void run(Millis elapsed);
    TurnEnd endTurn();
    /// Both sides' periods start afresh.
    void undoTurn(const TurnEnd& ended);
    /// Leaves the side to move no more of its period than that.
    void limitPeriod(Millis most);
    void adjust(Side side, Millis change);

    bool operator==(const DualClock&) const = default;

private:
    void take(Side side, Millis amount);
    void refillPeriod(Side side);

    PerSide<TimeControl> m_controls;
    PerSide<Millis> m_main;
    PerSide<Millis> m_period;
    Millis m_delayLeft{};
    Side m_turn = Side::Black;
};

} // namespace outflank
