#pragma once

#include "app/host/follow_ups.h"
#include "core/event/event.h"
#include "core/event/undo_snapshot.h"

#include <QCoreApplication>

#include <deque>
#include <variant>

namespace outflank {

/// The director's steps. What clocks and phones have sent is no step: it outlasts any undoing, by arriving again.
class UndoHistory {
    Q_DECLARE_TR_FUNCTIONS(UndoHistory)

public:
    enum class Direction : std::uint8_t { Back, Forward };
    /// A claim that a step has turned down or brought back.
    struct Ruling {
        Claim before;
        Claim after;
    };
    using ClaimTest = std::function<bool(const Claim&)>;

    void addStep(Event before, const Event& after, const QString& summary);
    /// A claim, or a command that owns its arguments.
    using Arrival = std::variant<Claim, Command>;
    void addArrival(Arrival arrival) { m_arrivals.push_back(std::move(arrival)); }
    /// Its clock has taken the latest claim on the game back.
    void cancelArrival(GameId game);
    void clear() { *this = {}; }

    bool canGo(Direction direction) const { return !m_steps[indexOf(direction)].empty(); }
    /// Turns `event`, which is the present one, into the one a step away.
    Outcome rebuild(Event& event, Direction direction, const ClaimTest& isUpheldByItsClock) const;
    /// Once that has been stored in place of `left`.
    void go(Direction direction, Event left, const Event& reached);

private:
    struct Step {
        UndoSnapshot snapshot;
        QString summary;
        std::size_t arrivals = 0; ///< how many of them the snapshot holds
        /// The devices that the step has changed, as they were. The others stay as they are now.
        std::map<std::string, std::optional<DeviceOwner>> devices;
        std::optional<Ruling> ruling;
    };

    static std::size_t indexOf(Direction direction) { return static_cast<std::size_t>(direction); }
    void remember(std::deque<Step>& steps, Event event, const Event& next, const QString& summary) const;
    static Checked<void> arriveAgain(const Arrival& arrival, Event& rebuilt, const Event& present, const QString& step);

    std::array<std::deque<Step>, 2> m_steps;
    std::vector<Arrival> m_arrivals;
};

} // namespace outflank
