#pragma once

#include "app/host/host.h"
#include "app/ui/common/background_job.h"
#include "app/ui/common/view_model.h"
#include "app/ui/desk/desk_lock.h"

#include <list>
#include <span>

namespace outflank {

/// The open event as every page sees it, and the line that says what has just happened.
/// With no event open, pages see an empty one.
class Workspace : public outflank::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    Q_PROPERTY(bool severalDivisions READ hasSeveralDivisions NOTIFY changed)
    Q_PROPERTY(QString path READ path NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    Q_PROPERTY(QString message READ message NOTIFY messageChanged)
    Q_PROPERTY(bool failed READ hasFailed NOTIFY messageChanged)
    Q_PROPERTY(QStringList warnings READ warnings NOTIFY messageChanged)
    Q_PROPERTY(QString wholeMessage READ wholeMessage NOTIFY messageChanged)

    Q_PROPERTY(QString fault READ fault NOTIFY faultChanged)
    Q_PROPERTY(bool readOnly READ isReadOnly NOTIFY faultChanged)
    Q_PROPERTY(QString longWork MEMBER m_longWork NOTIFY longWorkChanged)

public:
    Workspace();
    void setHost(std::unique_ptr<Host> host);
    bool isOpen() const { return m_host != nullptr; }
    QString path() const { return isOpen() ? m_host->path() : QString(); }
    const Event& event() const { return isOpen() ? m_host->event() : m_none; }
    using QObject::event;
    /// The division on show.
    const Division& current() const { return isOpen() ? m_host->current() : m_none.divisions.front(); }
    void select(DivisionId division);
    bool hasSeveralDivisions() const { return event().hasSeveralDivisions(); }
    /// That division, or with `all` every one.
    std::span<const Division> divisions(bool all) const {
        return all ? std::span(event().divisions) : std::span(&current(), 1);
    }
    /// Work on all of it would be felt.
    bool isLarge() const;
    /// Only while one is open.
    Host& host() { return *m_host; }
    const std::shared_ptr<const DivisionViews>& views(const Division& division) const {
        return isOpen() ? m_host->views(division) : m_noViews.of(division);
    }
    const DivisionViews& views() const { return *views(current()); }
    const PlayerNames& names() const { return views().names(); }
    const PlayerNames& names(const Division& division) const { return views(division)->names(); }

    /// Runs a command and shows its summary or its refusal.
    template <class Function, class... Arguments>
    bool run(const Function& command, const Arguments&... arguments) {
        return show(isOpen() ? m_host->run(command, arguments...) : refuse(tr("No event is open.")));
    }

    template <class Function, class... Arguments>
    bool runIn(DivisionId id, Function command, const Arguments&... arguments) {
        return run(Host::inDivision(id, [&](Division& division) { return command(division, arguments...); }));
    }
    /// Shows a command's summary or its refusal.
    bool show(const Outcome& outcome);
    /// Reads a large file off the interface thread.
    void open(const QString& path, std::function<void(Expected<std::unique_ptr<Host>>)> then);
    /// For a command that pairs. A large field is paired off the interface thread, so `command` must own its arguments.
    /// `then` follows a success.
    void runPairing(DivisionCommand command, const std::function<void()>& then = [] {});
    Q_INVOKABLE void cancelLongWork();

    Checked<Event> preview(const Command& command) const { return isOpen() ? m_host->preview(command) : m_none; }
    Checked<Division> preview(const DivisionCommand& command) const {
        return preview(Host::inDivision(current().id, command)).map([this](const Event& after) {
            return *after.find(current().id);
        });
    }
    /// Copies whose games carry their reviews.
    std::vector<Division> withReviews(std::span<const Division> divisions) const {
        return isOpen() ? m_host->reviews().attachedTo(divisions) : std::vector(divisions.begin(), divisions.end());
    }
    Event eventWithReviews() const { return isOpen() ? m_host->reviews().attachedToEvent() : m_none; }
    Expected<std::vector<JournalEntry>> journal() { return isOpen() ? m_host->journal() : std::vector<JournalEntry>(); }

    bool canUndo() const { return isOpen() && m_host->canUndo(); }
    bool canRedo() const { return isOpen() && m_host->canRedo(); }
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    /// Takes in what the command line has changed, and looks at the file. It also happens twice a second.
    Q_INVOKABLE void poll();

    /// Why changes cannot be saved; empty while all is well.
    QString fault() const { return isOpen() ? m_host->file().fault() : QString(); }
    /// Another desk has the event.
    bool isReadOnly() const { return m_isReadOnly; }
    /// False, with the reason shown, at a desk that may only look.
    bool requireWritable() { return !m_isReadOnly || fail(whyReadOnly()); }

    QString message() const { return m_message; }
    bool hasFailed() const { return m_failed; }
    /// What an import left out.
    QStringList warnings() const { return m_warnings; }
    /// The message and its warnings, a line each.
    QString wholeMessage() const { return (QStringList{m_message} + m_warnings).join(u'\n'); }
    void say(const QString& message, const QStringList& warnings = {});
    /// Returns false, for the caller to pass on.
    bool fail(const QString& why);
    bool fail(const CommandRefusal& why) { return fail(why.text()); }
    /// False, with the reason shown, if `attempt` holds a refusal.
    bool accepts(const auto& attempt) { return attempt.has_value() || fail(attempt.error()); }
    Q_INVOKABLE void dismiss() { say({}); }

signals:
    /// The session is about to end.
    void leaving();
    /// Another event, or none. changed() follows.
    void switched();
    /// Another division, of this event or another. changed() follows.
    void divisionSwitched();
    /// The same event, in another file.
    void moved();
    void messageChanged();
    void faultChanged();
    void longWorkChanged();
    /// From any page, for the Review page.
    void reviewAsked(outflank::GameId game);

private:
    static QString whyReadOnly() { return tr("Not possible here: this event is open at another desk."); }
    void lock();
    void followEvent();
    void setLongWork(const QString& what);
    std::list<DeskLock> m_locks; ///< also of the files that the event has left, which no other desk should take up
    bool m_isReadOnly = false;
    std::unique_ptr<Host> m_host;
    Event m_none{.divisions = {{}}};
    DivisionId m_shown{};
    EventViews m_noViews;
    QString m_message;
    QStringList m_warnings;
    bool m_failed = false;
    QTimer m_polling;
    QString m_longWork;
    BackgroundJob m_job;
};

} // namespace outflank
