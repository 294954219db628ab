#include "app/desk/desk.h"

#include "app/service/new_file.h"
#include "app/service/practice_event.h"
#include "app/service/result_commands.h"
#include "app/service/round_commands.h"
#include "app/service/settings_commands.h"
#include "app/service/text.h"
#include "app/service/transcript_commands.h"
#include "app/service/wording.h"
#include "app/table/retranslation.h"
#include "core/pairing/pair_round.h"

#include <QProcess>

namespace outflank {
namespace {

/// A longer list in that layout is the federation's own.
constexpr std::size_t mostEntriesInPappsLayout = 1000;

bool isMeantAsEvent(const QString& path) {
    return path.endsWith(".outflank") || InputFile::isDatabaseAt(path);
}

} // namespace

Desk::Desk(const TimeSource& time)
    : m_files(m_preferences),
      m_backups(m_workspace, m_preferences),
      m_club(m_workspace),
      m_clocks(m_workspace, time, m_preferences),
      m_players(m_workspace, m_club),
      m_rounds(m_workspace, m_clocks),
      m_standings(m_workspace),
      m_finals(m_workspace, m_clocks),
      m_prizes(m_workspace),
      m_journal(m_workspace),
      m_settings(m_workspace),
      m_season(m_club),
      m_exports(m_workspace, m_preferences, m_files, m_players.search()->federation()),
      m_printing(m_workspace, m_preferences, m_files),
      m_hall(m_workspace, m_clocks, m_printing, m_preferences, time) {
    m_clocks.setParent(this);
    connect(&m_workspace, &Workspace::changed, this, &Desk::changed);
    connect(&m_clocks, &OpenClocks::changed, this, &Desk::changed, Qt::QueuedConnection);
    connect(this, &Desk::pageChanged, this, [this] {
        m_players.rows()->setHidden(m_page != Players);
        m_standings.rows()->setHidden(m_page != Standings);
        m_standings.teams()->setHidden(m_page != Standings);
        m_hall.rows()->setHidden(m_page != InTheHall);
        emit changed();
    });
    connect(&m_backups, &BackupPage::restoreAsked, this, &Desk::restore);
    connect(&m_preferences, &Preferences::languageChanged, this, [this] {
        m_workspace.dismiss();
        if (m_workspace.isOpen()) {
            m_workspace.session().retranslate();
        }
        retranslate(*this);
    });
}

QString Desk::name() const {
    return toText(m_workspace.current().settings.name);
}

QStringList Desk::templateNames() {
    return wordsFor(Wording::eventTemplate);
}

QString Desk::subtitle() const {
    const Event& event = m_workspace.current();
    const auto& [rules, time, start] = event.settings.stage(event.plannedRounds() == 0 ? Stage::Final : Stage::Main);
    const int planned = event.plannedRounds();
    QString rounds = phrase(tr("Round %1 of %2"), event.publishedRounds(), planned);
    if (event.rounds.empty()) {
        rounds = phrase(event.settings.rounds ? tr("Rounds: %1") : tr("Rounds suggested for this field: %1"), planned);
    }
    QStringList parts{Wording::system(event.settings.system), rounds,
                      phrase(tr("%1 rules, %2"), Wording::preset(rules.preset), time.text())};
    if (planned == 0 || (!event.settings.rounds && event.players.size() < 2)) {
        parts.removeAt(1);
    }
    if (m_practiceFolder && m_workspace.path().startsWith(m_practiceFolder->path())) {
        parts.append(tr("Invented players; gone when you close it"));
    }
    return parts.join(QStringLiteral("  ·  "));
}

QString Desk::nextStep() const {
    const Event& event = m_workspace.current();
    if (isLocked() || !obstacle().isEmpty()) {
        return {};
    }
    if (isMainStageOver(event)) {
        return m_finals.finals().isDecided ? tr("Finish the event") : tr("Go to the finals");
    }
    return phrase(event.draft ? tr("Publish round %1") : tr("Pair round %1"), event.nextRound());
}

QString Desk::obstacle() const {
    const Event& event = m_workspace.current();
    if (const auto conflict = isLocked() ? std::nullopt : m_clocks.firstConflict()) {
        return phrase(tr("%1: clock and desk disagree"), ResultCommands::placeName(event, *conflict));
    }
    if (isMainStageOver(event)) {
        return m_page == Finals ? m_finals.pending() : QString();
    }
    return RoundCommands::obstacle(event);
}

bool Desk::canSimulate() const {
    const Event& event = m_workspace.current();
    const auto isOpen = [](const Round& round) { return !round.openTables().empty(); };
    return event.settings.practice && (firstOpenRound(event) || std::ranges::any_of(event.finals, isOpen));
}

void Desk::takeNextStep() {
    const Event& event = m_workspace.current();
    const auto conflict = m_clocks.firstConflict();
    const auto open = conflict && conflict->part == Part::Main ? conflict->round : firstOpenRound(event);
    if (open) {
        m_rounds.setRound(*open);
        showPage(Rounds);
    } else if (conflict || (isMainStageOver(event) && !m_finals.finals().isDecided)) {
        m_finals.showMatch(conflict ? event.game(*conflict).match : std::nullopt);
        showPage(Finals);
    } else if (isMainStageOver(event)) {
        finish();
    } else if (obstacleToPairing(event)) {
        showPage(Players);
    } else if (!event.draft) {
        m_workspace.runPairing(
            [round = event.nextRound()](Event& changed) { return RoundCommands::draft(changed, round); },
            [this] { showLatestRound(); });
    } else if (m_workspace.run(RoundCommands::publish, event.nextRound())) {
        m_club.remember();
        showLatestRound();
    }
}

void Desk::showLatestRound() {
    m_rounds.setRound(m_rounds.paired());
    showPage(Rounds);
}

void Desk::finish() {
    const Event& event = m_workspace.current();
    if (m_workspace.run(SettingsCommands::finish)) {
        m_club.remember();
        m_standings.setRound(event.publishedRounds());
        showPage(m_finals.finals().matches.empty() && event.settings.categories.empty() ? Standings : Prizes);
    }
}

bool Desk::reopen(const QString& reason) {
    return m_workspace.run(SettingsCommands::reopen, reason);
}

void Desk::openAnotherDesk() {
    if (!QProcess::startDetached(QCoreApplication::applicationFilePath(), {})) {
        m_workspace.fail(tr("Another desk could not be started."));
    }
}

void Desk::simulate() {
    m_workspace.run(ResultCommands::simulate, newSeed());
}

void Desk::createEvent(const QString& name, int kind) {
    Event event{.settings = SettingsCommands::defaults(name)};
    useTemplate(event.settings, static_cast<Template>(kind));
    adopt(m_files.create(event));
}

void Desk::openPractice() {
    auto session =
        EventSession::create(m_practiceFolder.emplace().filePath("practice.outflank"), PracticeEvent::inMidPlay());
    if (session) {
        (*session)->file().backups().switchOff();
    }
    adopt(std::move(session), false);
}

void Desk::openEvent(const QString& path) {
    auto session = EventSession::open(path);
    if ((session || !m_backups.offerFor(path, session.error())) && adopt(std::move(session))) {
        if (const QString successor = m_files.successorOf(m_workspace.path()); !successor.isEmpty()) {
            m_workspace.fail(phrase(tr("This file may lack results: the event has carried on in %1."), successor));
        }
    }
}

void Desk::restore(const QString& backupPath) {
    if (!m_clocks.closeAll()) {
        m_backups.complain(m_workspace.message());
        return;
    }
    auto session = m_files.restore(Backup{backupPath});
    if (!session) {
        m_backups.complain(session.error());
    }
    if (adopt(std::move(session))) {
        if (!m_workspace.current().rounds.empty()) {
            m_club.remember();
        }
        m_workspace.say(phrase(tr("Restored as %1. Check the latest results against the slips."), m_workspace.path()));
    }
}

void Desk::carryOnIn(const QUrl& folder) {
    if (!m_workspace.isOpen() || !m_workspace.requireWritable()) {
        return;
    }
    const QString former = m_workspace.path();
    const QString path = NewFile::freeEventPath(folder.toLocalFile(), QFileInfo(former).completeBaseName());
    if (const auto moved = m_workspace.session().file().carryOnAt(path); !moved) {
        m_workspace.fail(moved.error());
        return;
    }
    m_files.noteMove(former, path);
    m_club.noteMove(former, path);
    m_workspace.say(phrase(tr("The event is now saved in %1. Repeat any step that was refused."), path));
}

void Desk::openPath(const QString& path) {
    if (path.endsWith(Backup::suffix)) {
        restore(path);
        return;
    }
    if (isMeantAsEvent(path)) {
        openEvent(path);
        return;
    }
    const auto file = FileReader::load(path);
    const auto format = file.and_then(FileReader::formatOf);
    if (!format) {
        m_workspace.fail(format.error());
        return;
    }
    // A list that cannot be read as it is still gets its preview, where the director can say how.
    const auto contents =
        *format == FileReader::Format::EntryList ? FileContents(EntryList{}) : FileReader::read(*file);
    if (!contents) {
        m_workspace.fail(contents.error());
    } else if (const auto* imported = std::get_if<ImportedEvent>(&*contents)) {
        importEvent(*imported);
    } else if (const auto* games = std::get_if<GameCollection>(&*contents)) {
        attachGames(*games);
    } else if (std::get<EntryList>(*contents).entries.size() > mostEntriesInPappsLayout) {
        m_players.search()->loadList(QUrl::fromLocalFile(path));
    } else {
        previewList(*file);
    }
}

void Desk::takeDrop(const QList<QUrl>& files, const QString& text) {
    if (files.size() > 1) {
        m_workspace.fail(tr("Drop one file at a time. Names for PAPP or WTHOR are found beside it."));
    } else if (files.isEmpty()) {
        previewList({tr("dropped cells"), text.toUtf8()});
    } else if (!files.first().isLocalFile()) {
        m_workspace.fail(tr("Save the file on this computer first, then drop it here."));
    } else {
        openUrl(files.first());
    }
}

void Desk::importEvent(const ImportedEvent& imported) {
    if (adopt(m_files.create(imported.event))) {
        m_workspace.say(phrase(tr("Imported as %1"), m_workspace.path()), imported.warnings);
    }
}

void Desk::previewList(const InputFile& file) {
    if (!m_workspace.isOpen()) {
        m_workspace.fail(
            phrase(tr("%1 is no event. If it lists players, create or open their event first."), file.name));
        return;
    }
    showPage(Players);
    m_players.preview()->show(file);
}

void Desk::attachGames(const GameCollection& games) {
    TranscriptCommands::Attached attached;
    if (!m_workspace.isOpen()) {
        m_workspace.fail(phrase(tr("%1 holds game records. Open their event first."), games.source));
    } else if (m_workspace.run([&](Event& event) { return TranscriptCommands::attach(event, games, attached); })) {
        m_workspace.say(m_workspace.message(), attached.notes);
    }
}

void Desk::print() {
    switch (m_page) {
    case Players:
        m_printing.show(Printable::Players, 0);
        break;
    case Rounds:
        m_printing.show(Printable::Pairings, m_rounds.round());
        break;
    case Finals:
        m_printing.show(Printable::Bracket, 0);
        break;
    case InTheHall:
        m_hall.isShared() ? m_hall.printCards() : m_printing.show(Printable::Pairings, 0);
        break;
    case Prizes:
        m_printing.show(Printable::Prizes, 0);
        break;
    default:
        m_printing.show(Printable::Standings, m_standings.round());
        break;
    }
}

void Desk::closeEvent() {
    adopt(nullptr, false);
}

bool Desk::adopt(Expected<std::unique_ptr<EventSession>> session, bool remember) {
    if (!session) {
        return m_workspace.fail(session.error());
    }
    if (!m_clocks.closeAll()) {
        return false;
    }
    m_workspace.setSession(*std::move(session));
    if (remember) {
        m_files.remember(m_workspace.path());
    }
    const Event& event = m_workspace.current();
    const Page inPlay = m_rounds.paired() == 0 ? Players : Rounds;
    const Page afterwards = m_finals.finals().matches.empty() ? Standings : Finals;
    showPage(isMainStageOver(event) ? afterwards : inPlay);
    return true;
}

void Desk::showPage(Page page) {
    m_page = page;
    emit pageChanged();
}

} // namespace outflank
