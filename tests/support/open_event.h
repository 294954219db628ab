#pragma once

#include "app/service/event_session.h"
#include "app/service/result_commands.h"
#include "app/service/round_commands.h"
#include "tests/support/events.h"

#include <QTemporaryDir>

namespace outflank::testing {

/// An event in a real file of its own.
class OpenEvent {
public:
    explicit OpenEvent(const Event& event) : m_session(EventSession::create(path(), event).value()) {}

    QString path() const { return m_folder.filePath("test.outflank"); }
    EventSession* operator->() const { return m_session.get(); }
    const Event& now() const { return m_session->current(); }
    Event reopened() const { return EventSession::open(path()).value()->current(); }

    void pair() const { m_session->run(RoundCommands::pairAndPublish).value(); }
    void playRound() const {
        pair();
        m_session->run(ResultCommands::simulate, 1).value();
    }

private:
    QTemporaryDir m_folder;
    std::unique_ptr<EventSession> m_session;
};

} // namespace outflank::testing
