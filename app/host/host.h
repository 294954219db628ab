#pragma once

#include "app/host/event_file.h"
#include "app/host/follow_ups.h"
#include "app/host/review_archive.h"
#include "app/host/undo_history.h"
#include "app/views/division_views.h"

#include <memory>

namespace outflank {

/// An open event. It alone writes to the file: commands, the results that clocks send, and their logs. The desk, the
/// command line and the hall are its clients. Where another program has the same file open, each catches up with the
/// other before it commits.
class Host : public QObject {
    Q_OBJECT

public:
    /// A file that has been checked and read. That takes long for a large one, and any thread may do it.
    struct Opened {
        QString path;
        EventStore store;
        EventStore::Snapshot snapshot;
        EventViews views;

        /// Does now what the first look at the players would.
        void prepareNames();
    };
    /// A command that has been worked out but not stored.
    struct Prepared {
        Event event;
        Change change;
        std::int64_t revision = 0; ///< of the event that it began from
    };

    static Expected<Opened> read(const QString& path);
    static Expected<std::unique_ptr<Host>> open(const QString& path);
    /// An event of one division. Never overwrites, and leaves no file behind when it fails; nor does restore().
    static Expected<std::unique_ptr<Host>> create(const QString& path, Division division);
    /// Opens a copy of the backup at `path`.
    static Expected<std::unique_ptr<Host>> restore(EventStore& backup, const QString& path);

    explicit Host(Opened opened);

    EventFile& file() { return m_file; }
    const QString& path() const { return m_file.path(); }
    const Event& event() const { return m_file.event(); }
    using QObject::event;
    Expected<std::vector<JournalEntry>> journal() { return m_file.journal(); }
    const std::shared_ptr<GameArchive>& logs();
    ReviewArchive& reviews();
    /// What has been typed of a game's paper transcript. It is a draft, so keeping it is no command.
    Expected<std::string> paperSheetOf(GameId game) const;
    Expected<void> keepPaperSheet(GameId game, const std::string& cells);
    /// For one of event()'s own divisions. They last until it changes.
    const std::shared_ptr<const DivisionViews>& views(const Division& division) const { return m_views.of(division); }
    const PlayerNames& names(const Division& division) const { return views(division)->names(); }

    /// The division that run() works on; at first, and when that one goes, the first.
    const Division& current() const;
    void select(DivisionId division) { m_selected = division; }

    /// One transaction and one journal entry, or a refusal and no change.
    template <class Function, class... Arguments>
    Outcome run(Function command, const Arguments&... arguments) {
        if constexpr (std::is_invocable_v<Function, Event&, const Arguments&...>) {
            return apply([&](Event& event) { return command(event, arguments...); }, Actor{}, Undoable::Yes);
        } else {
            return run(inDivision(current().id, [&](Division& division) { return command(division, arguments...); }));
        }
    }
    static Command inDivision(DivisionId id, DivisionCommand command);
    /// run() in two halves, for a long command. What this returns owns all that it needs, so any thread may call it.
    std::function<Checked<Prepared>()> prepare(Command command) const;
    /// Refused if the event has changed meanwhile.
    Outcome complete(Prepared prepared);
    /// The event as it would be after the command. Nothing is stored.
    Checked<Event> preview(const Command& command) const;

    /// As run(), for what Undo must not bring back, such as a link that is revoked. It changes no division.
    Outcome runForGood(const Command& command, const Actor& actor = {}) { return apply(command, actor, Undoable::No); }

    /// Takes a result into the inbox. A clock's that the file cannot take now is kept until it can.
    Outcome receive(const Claim& claim);
    /// Inbox::checkIn() or Inbox::receiveMoves(), from a phone. The command must own its arguments.
    Outcome receive(const Command& command, const Actor& actor);
    /// The fingerprint of the linked device that has the game's log; empty if none has.
    std::string clockOf(GameId game);
    /// Inbox::dismiss(). Having seen a result whose pairing is gone is no step to undo.
    Outcome dismiss(GameId game);
    bool hasUnsavedClaims() const { return !m_unsaved.empty(); }

    /// Takes in what another process has committed.
    Expected<void> refresh();
    /// The same, unless that means waiting for the file. It also looks whether the file is still in its place.
    void poll();
    /// After a change of language, which names and their order follow.
    void retranslate();

    bool canUndo() const { return m_history.canGo(UndoHistory::Direction::Back); }
    bool canRedo() const { return m_history.canGo(UndoHistory::Direction::Forward); }
    Outcome undo() { return applyHistoryStep(UndoHistory::Direction::Back); }
    Outcome redo() { return applyHistoryStep(UndoHistory::Direction::Forward); }

signals:
    /// Just before changed(), for dropping what was derived from the event.
    void changing();
    void changed();
    /// What has become of something that a clock or a phone has sent.
    void received(const QString& summary);

private:
    enum class Undoable : std::uint8_t { No, Yes };

    /// Runs the command again on the newer event if another program commits first.
    Outcome apply(const Command& command, const Actor& actor, Undoable undoable);
    Outcome applyHistoryStep(UndoHistory::Direction direction);
    /// `remember` gets the event as it was, before the clients hear of the change.
    Outcome commit(Event changed, Change change, const std::function<void(Event&&)>& remember);
    void receiveUnsaved();
    void followLog(GameId game);
    void announce();

    EventFile m_file;
    std::shared_ptr<GameArchive> m_logs;    ///< opened when first needed
    std::optional<ReviewArchive> m_reviews; ///< likewise
    DivisionId m_selected;
    EventViews m_views;
    UndoHistory m_history;
    std::map<ClaimKey, Claim> m_unsaved;
};

} // namespace outflank
