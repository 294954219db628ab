#pragma once

#include <QObject>

#include <functional>
#include <thread>

namespace outflank {

/// One piece of long work at a time, off the interface thread. Declare it after whatever its results touch.
class BackgroundJob {
public:
    /// Runs a function on the interface thread, unless the job is cancelled by then.
    using Post = std::function<void(std::function<void()>)>;
    using Work = std::function<void(const std::stop_token&, const Post&)>;

    /// Cancels the one before. `work` must own what it reads.
    void start(Work work) {
        m_thread = std::jthread([this, run = std::move(work)](const std::stop_token& stop) {
            run(stop, [&](std::function<void()> step) {
                QMetaObject::invokeMethod(&m_home, [stop, deliver = std::move(step)] {
                    if (!stop.stop_requested()) {
                        deliver();
                    }
                });
            });
        });
    }

    void cancel() { m_thread.request_stop(); }

private:
    QObject m_home;
    std::jthread m_thread;
};

} // namespace outflank
