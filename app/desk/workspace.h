#pragma once

#include "app/service/event_session.h"

#include <QtQml/qqmlregistration.h>

namespace outflank {

/// The open event as every page sees it, and the line that says what has just happened.
/// With no event open, pages see an empty one.
class Workspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    Q_PROPERTY(QString path READ path NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    Q_PROPERTY(QString message READ message NOTIFY messageChanged)
    Q_PROPERTY(bool failed READ hasFailed NOTIFY messageChanged)
    Q_PROPERTY(QStringList warnings READ warnings NOTIFY messageChanged)

public:
    void setSession(std::unique_ptr<EventSession> session);
    bool isOpen() const { return m_session != nullptr; }
    QString path() const { return isOpen() ? m_session->path() : QString(); }
    const Event& current() const { return isOpen() ? m_session->current() : m_none; }
    /// Only while one is open.
    EventSession& session() { return *m_session; }
    const PlayerNames& names() const { return isOpen() ? m_session->names() : m_noNames; }

    /// Runs a command and shows its summary or its refusal.
    template <class Command, class... Arguments>
    bool run(Command command, const Arguments&... arguments) {
        return show(isOpen() ? m_session->run(command, arguments...) : refuse(tr("No event is open.")));
    }

    Expected<Event> preview(const std::function<Outcome(Event&)>& command) const {
        return isOpen() ? m_session->preview(command) : m_none;
    }
    Expected<std::vector<JournalEntry>> journal() {
        return isOpen() ? m_session->journal() : std::vector<JournalEntry>();
    }

    bool canUndo() const { return isOpen() && !m_session->undoSummary().isEmpty(); }
    bool canRedo() const { return isOpen() && !m_session->redoSummary().isEmpty(); }
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    /// Takes in what the command line has changed.
    Q_INVOKABLE void refresh();

    QString message() const { return m_message; }
    bool hasFailed() const { return m_failed; }
    /// What an import left out.
    QStringList warnings() const { return m_warnings; }
    void say(const QString& message, const QStringList& warnings = {});
    /// Returns false, for the caller to pass on.
    bool fail(const QString& why);
    Q_INVOKABLE void dismiss() { say({}); }

signals:
    /// The session is about to end.
    void leaving();
    /// Another event, or none. changed() follows.
    void switched();
    void changed();
    void messageChanged();

private:
    bool show(const Outcome& outcome);

    std::unique_ptr<EventSession> m_session;
    Event m_none;
    PlayerNames m_noNames;
    QString m_message;
    QStringList m_warnings;
    bool m_failed = false;
};

} // namespace outflank
