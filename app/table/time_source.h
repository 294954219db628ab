#pragma once

#include "core/clock/time_control.h"

#include <QtGlobal>

namespace outflank {

/// The only way that time reaches a table.
class TimeSource {
public:
    TimeSource() = default;
    virtual ~TimeSource() = default;
    Q_DISABLE_COPY_MOVE(TimeSource)

    /// Monotonic, and standing still while the machine sleeps. Games are timed by this alone.
    virtual Millis awake() const = 0;
    /// How long the machine has slept in all.
    virtual Millis asleep() const = 0;
    /// Since 1970, and free to jump.
    virtual Millis wall() const = 0;
};

} // namespace outflank
