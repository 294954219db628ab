#include "app/ui/desk/workspace.h"

#include "app/host/commands/list_commands.h"
#include "app/text/text.h"

#include <QFileInfo>

namespace outflank {
namespace {

/// Up to here a round is paired before a sheet could be read.
constexpr int largestFieldPairedAtOnce = 1000;
constexpr int mostEntriesOfSmallEvent = 300;
constexpr qint64 largestFileOpenedAtOnce = 400'000;

} // namespace

Workspace::Workspace() {
    connect(&m_polling, &QTimer::timeout, this, &Workspace::poll);
    m_polling.start(std::chrono::milliseconds(500));
}

void Workspace::setHost(std::unique_ptr<Host> host) {
    cancelLongWork();
    emit leaving();
    m_host = std::move(host);
    m_locks.clear();
    lock();
    if (isOpen()) {
        EventFile& file = m_host->file();
        file.checkPlace();
        connect(m_host.get(), &Host::changed, this, &Workspace::followEvent);
        connect(&file, &EventFile::faultChanged, this, [this] {
            if (fault().isEmpty() && m_failed) {
                say(tr("Changes can be saved again. Repeat any step that was refused."));
            }
            emit faultChanged();
        });
        connect(&file, &EventFile::moved, this, [this] {
            lock();
            emit moved();
            emit changed();
        });
    }
    emit switched();
    m_shown = {};
    followEvent();
    emit faultChanged();
    dismiss();
}

void Workspace::followEvent() {
    if (std::exchange(m_shown, current().id) != current().id) {
        emit divisionSwitched();
    }
    emit changed();
}

void Workspace::select(DivisionId division) {
    if (isOpen() && division != current().id) {
        m_host->select(division);
        followEvent();
    }
}

bool Workspace::isLarge() const {
    return ListCommands::entriesIn(event()) > mostEntriesOfSmallEvent;
}

void Workspace::open(const QString& path, std::function<void(Expected<std::unique_ptr<Host>>)> then) {
    const bool isLong = QFileInfo(path).size() > largestFileOpenedAtOnce;
    setLongWork(isLong ? formatText(tr("Opening %1…"), QFileInfo(path).completeBaseName()) : QString());
    const auto read = [path] {
        auto opened = Host::read(path);
        if (opened) {
            opened->prepareNames();
        }
        return opened;
    };
    const auto take = [this, done = std::move(then)](Expected<Host::Opened>&& opened) {
        setLongWork({});
        done(std::move(opened).map([](Host::Opened&& file) { return std::make_unique<Host>(std::move(file)); }));
    };
    m_job.compute(read, take, isLong);
}

void Workspace::lock() {
    m_isReadOnly = isOpen() && !m_locks.emplace_back(path()).take();
    if (isOpen()) {
        m_host->file().setReadOnly(m_isReadOnly ? whyReadOnly() : QString());
    }
}

void Workspace::runPairing(DivisionCommand command, const std::function<void()>& then) {
    const int field = current().fieldSize();
    if (field <= largestFieldPairedAtOnce) {
        if (run(command)) {
            then();
        }
        return;
    }
    poll();
    setLongWork(formatText(tr("Pairing %1 players…"), field));
    m_job.compute(m_host->prepare(Host::inDivision(current().id, std::move(command))), [this, then](auto&& prepared) {
        setLongWork({});
        if (show(prepared ? m_host->complete(std::move(*prepared)) : refuse(prepared.error()))) {
            then();
        }
    });
}

void Workspace::cancelLongWork() {
    m_job.cancel();
    if (!m_longWork.isEmpty()) {
        setLongWork({});
        say(tr("Cancelled. Nothing has changed."));
    }
}

void Workspace::setLongWork(const QString& what) {
    m_longWork = what;
    emit longWorkChanged();
}

void Workspace::undo() {
    if (canUndo()) {
        show(m_host->undo());
    }
}

void Workspace::redo() {
    if (canRedo()) {
        show(m_host->redo());
    }
}

void Workspace::poll() {
    if (!isOpen()) {
        return;
    }
    m_host->poll();
    if (m_isReadOnly && fault().isEmpty() && m_locks.back().take()) {
        // Opened again, for the sake of the logs that the other desk has stored.
        if (auto host = Host::open(path())) {
            (*host)->select(current().id);
            setHost(*std::move(host));
            say(tr("The other desk has closed this event. You can work on it here now."));
        }
    }
}

bool Workspace::show(const Outcome& outcome) {
    if (!outcome) {
        return fail(outcome.error());
    }
    say(outcome->summary, outcome->notes);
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
