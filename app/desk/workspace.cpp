#include "app/desk/workspace.h"

namespace outflank {

void Workspace::setSession(std::unique_ptr<EventSession> session) {
    emit leaving();
    m_session = std::move(session);
    if (isOpen()) {
        connect(m_session.get(), &EventSession::changed, this, &Workspace::changed);
    }
    emit switched();
    emit changed();
    dismiss();
}

void Workspace::undo() {
    if (canUndo()) {
        show(m_session->undo());
    }
}

void Workspace::redo() {
    if (canRedo()) {
        show(m_session->redo());
    }
}

void Workspace::refresh() {
    if (const auto fresh = isOpen() ? m_session->refresh() : Expected<void>(); !fresh) {
        fail(fresh.error());
    }
}

bool Workspace::show(const Outcome& outcome) {
    if (!outcome) {
        return fail(outcome.error());
    }
    say(outcome->summary);
    return true;
}

void Workspace::say(const QString& message, const QStringList& warnings) {
    m_message = message;
    m_warnings = warnings;
    m_failed = false;
    emit messageChanged();
}

bool Workspace::fail(const QString& why) {
    m_message = why;
    m_warnings.clear();
    m_failed = true;
    emit messageChanged();
    return false;
}

} // namespace outflank
