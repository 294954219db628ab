#pragma once

#include "app/publish/web_space.h"
#include "app/web/live/live_board.h"
#include "core/event/event.h"

#include <QDateTime>
#include <QThreadPool>

#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace outflank {

/// Keeps an event's public site up to date. The site is made and sent on a thread of its own, so every call returns at
/// once. Of changes that come faster than they can be sent, only the latest goes.
class Publisher : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Off,
        Sending,
        UpToDate,
        Waiting, ///< after a failure, until it tries again by itself
        Halted,  ///< by a failure that only the director can mend
    };
    struct Status {
        State state = State::Off;
        PublishFailure failure; ///< while waiting or halted
        QDateTime currentAt;    ///< when the site was last wholly up to date
        qint64 bytesSent = 0;
        bool lacksKeychain = false; ///< the password was to be kept, and could not be
    };

    Publisher() { m_thread.setMaxThreadCount(1); }
    /// Waits for a transfer to be given up, which takes a second at most.
    ~Publisher() override { m_stop.request_stop(); }
    Q_DISABLE_COPY_MOVE(Publisher)

    void start(SiteAccess access, const Event& event);
    /// What is on the site stays there.
    void stop();
    void show(const Event& event);
    /// They are sent at a slower pace than results.
    void show(std::vector<LiveBoard> boards);

    const Status& status() const { return m_status; }
    bool isOn() const { return m_status.state != State::Off && m_status.state != State::Halted; }

signals:
    void changed();

private:
    /// What the thread is still to take.
    struct Mail {
        std::shared_ptr<const Event> event;
        std::optional<std::vector<LiveBoard>> boards;
        int serial = 0; ///< counts the news
    };

    /// The site is not up to date until that has been sent.
    void post(const std::function<void(Mail&)>& change);
    /// On the thread, from a start to its stop.
    void run(SiteAccess access, const std::stop_token& stop);
    /// After the pause, and when all is done not before there is some. Nothing once the run is stopped.
    std::optional<Mail> takeMail(const std::stop_token& stop, bool isDone, std::chrono::seconds pause);
    /// Tells the desk how the mail up to `serial` has fared.
    void report(const std::stop_token& stop, int serial, const Status& status);

    Status m_status;
    std::vector<LiveBoard> m_boards;
    std::chrono::steady_clock::time_point m_boardsAt;
    Mail m_mail;
    std::mutex m_mailMutex;
    std::condition_variable_any m_wake;
    std::stop_source m_stop;
    QThreadPool m_thread; ///< of one, so that a run begins only once the one before has given up
};

} // namespace outflank
