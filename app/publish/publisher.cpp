#include "app/publish/publisher.h"

#include "app/host/diagnostics.h"
#include "app/platform/keychain.h"
#include "app/platform/platform.h"
#include "app/publish/site_mirror.h"
#include "app/web/site/site.h"

#include <QDeadlineTimer>

namespace outflank {
namespace {

constexpr std::chrono::seconds surveyEvery{60};
constexpr std::chrono::seconds firstRetry{1};
constexpr std::chrono::seconds longestRetry{15};
constexpr std::chrono::seconds boardsAfterAMove{5};
constexpr std::chrono::seconds boardsForTimeAlone{30};

std::vector<LiveBoard> withoutTimes(std::vector<LiveBoard> boards) {
    for (LiveBoard& board : boards) {
        board.times = {};
        board.timeLeft = {};
    }
    return boards;
}

void noteOutcome(Publisher::Status& status, const Sent<bool>& sent) {
    using enum Publisher::State;
    status.failure = sent ? PublishFailure() : sent.error();
    if (sent) {
        status.state = *sent ? UpToDate : Sending;
        status.currentAt = *sent ? QDateTime::currentDateTime() : status.currentAt;
    } else {
        status.state = sent.error().kind == PublishFailure::Kind::Passing ? Waiting : Halted;
    }
}

} // namespace

void Publisher::run(SiteAccess access, const std::stop_token& stop) {
    giveWay();
    const auto isOver = [&] { return stop.stop_requested(); };
    const bool hasLogin = !access.address.user.isEmpty();
    const bool keeps = access.keepsPassword == true;
    bool isKeychainDue = hasLogin && (access.keepsPassword == false || (keeps && !access.password.isEmpty()));
    if (hasLogin && access.password.isEmpty()) {
        access.password = Keychain::find(access.address.account(), isOver);
    }
    Site site;
    SiteMirror mirror(access, isOver);
    Status status;
    QDeadlineTimer nextSurvey(surveyEvery);
    std::chrono::seconds pause{};
    while (std::optional<Mail> mail = takeMail(stop, status.state == State::UpToDate, pause)) {
        if (mail->boards) {
            site.show(*std::move(mail->boards));
        }
        if (mail->event) {
            site.show(*mail->event);
        }
        if (nextSurvey.hasExpired()) {
            nextSurvey.setRemainingTime(surveyEvery);
            mirror.surveyAgain();
        }
        const Sent<bool> sent = mirror.update(site.files(), [this] {
            const std::scoped_lock lock(m_mailMutex);
            return m_mail.event != nullptr;
        });
        pause = sent ? std::chrono::seconds() : std::clamp(2 * pause, firstRetry, longestRetry);
        status.bytesSent = mirror.bytesSent();
        noteOutcome(status, sent);
        report(stop, mail->serial, status);
        if (status.state == State::Halted) {
            return;
        }
        if (sent && std::exchange(isKeychainDue, false)) {
            status.lacksKeychain =
                !Keychain::keep(access.address.account(), keeps ? access.password : "", isOver) && keeps;
            report(stop, mail->serial, status);
        }
    }
}

std::optional<Publisher::Mail> Publisher::takeMail(const std::stop_token& stop, bool isDone,
                                                   std::chrono::seconds pause) {
    std::unique_lock lock(m_mailMutex);
    m_wake.wait_for(lock, stop, pause, [] { return false; });
    m_wake.wait(lock, stop, [&] { return !isDone || m_mail.event || m_mail.boards; });
    return stop.stop_requested() ? std::nullopt : std::optional(std::exchange(m_mail, {.serial = m_mail.serial}));
}

void Publisher::report(const std::stop_token& stop, int serial, const Status& status) {
    QMetaObject::invokeMethod(this, [=, this] {
        if (stop.stop_requested()) {
            return;
        }
        m_status = status;
        if (const std::scoped_lock lock(m_mailMutex); serial != m_mail.serial && status.state == State::UpToDate) {
            m_status.state = State::Sending;
        }
        emit changed();
    });
}

void Publisher::start(SiteAccess access, const Event& event) {
    Diagnostics::note("publish", "kind", static_cast<int>(access.address.kind));
    std::exchange(m_stop, {}).request_stop();
    m_thread.clear();
    m_boards.clear();
    m_boardsAt = {};
    m_status = {State::Sending};
    post([copy = std::make_shared<const Event>(event)](Mail& mail) { mail = {copy}; });
    m_thread.start([this, own = std::move(access), token = m_stop.get_token()] { run(own, token); });
    emit changed();
}

void Publisher::stop() {
    m_stop.request_stop();
    m_thread.clear();
    m_status = {};
    emit changed();
}

void Publisher::show(const Event& event) {
    if (isOn()) {
        post([copy = std::make_shared<const Event>(event)](Mail& mail) { mail.event = copy; });
    }
}

void Publisher::post(const std::function<void(Mail&)>& change) {
    std::unique_lock lock(m_mailMutex);
    change(m_mail);
    ++m_mail.serial;
    lock.unlock();
    m_wake.notify_all();
    if (m_status.state == State::UpToDate) {
        m_status.state = State::Sending;
        emit changed();
    }
}

void Publisher::show(std::vector<LiveBoard> boards) {
    if (!isOn()) {
        return;
    }
    boards.resize(std::min(boards.size(), Site::mostBoards));
    const auto now = std::chrono::steady_clock::now();
    const auto pace = withoutTimes(boards) == withoutTimes(m_boards) ? boardsForTimeAlone : boardsAfterAMove;
    // No later call may follow the one that clears them.
    if (boards != m_boards && (boards.empty() || now - m_boardsAt >= pace)) {
        m_boardsAt = now;
        m_boards = std::move(boards);
        post([this](Mail& mail) { mail.boards = m_boards; });
    }
}

} // namespace outflank
