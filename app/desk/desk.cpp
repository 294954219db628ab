#include "app/desk/desk.h"

#include "app/formats/event_import.h"
#include "app/service/practice_event.h"
#include "app/service/result_commands.h"
#include "app/service/round_commands.h"
#include "app/service/settings_commands.h"
#include "app/service/text.h"
#include "app/service/wording.h"
#include "core/pairing/pair_round.h"

namespace outflank {
namespace {

bool isFinished(const Event& event) {
    return obstacleToPairing(event) == PairingObstacle::AllRoundsPaired;
}

bool isMeantAsEvent(const QString& path) {
    QFile file(path);
    return path.endsWith(".outflank") || !file.open(QIODevice::ReadOnly) || file.read(15) == "SQLite format 3";
}

} // namespace

Desk::Desk(const TimeSource& time)
    : m_files(m_preferences),
      m_clocks(m_workspace, time, m_preferences),
      m_players(m_workspace),
      m_rounds(m_workspace, m_clocks),
      m_standings(m_workspace),
      m_settings(m_workspace) {
    m_clocks.setParent(this);
    connect(&m_workspace, &Workspace::changed, this, &Desk::changed);
}

QString Desk::subtitle() const {
    const Event& event = m_workspace.current();
    const auto& [rules, time, start] = event.settings.stage(Stage::Main);
    const int planned = event.plannedRounds();
    QString rounds = phrase(tr("Round %1 of %2"), event.publishedRounds(), planned);
    if (event.rounds.empty()) {
        rounds = phrase(event.settings.rounds ? tr("Rounds: %1") : tr("Rounds suggested for this field: %1"), planned);
    }
    QStringList parts{Wording::system(event.settings.system), rounds,
                      phrase(tr("%1 rules, %2"), Wording::preset(rules.preset), time.text())};
    if (!event.settings.rounds && event.players.size() < 2) {
        parts.removeAt(1);
    }
    if (m_practiceFolder && m_workspace.path().startsWith(m_practiceFolder->path())) {
        parts.append(tr("Invented players; gone when you close it"));
    }
    return parts.join(QStringLiteral("  ·  "));
}

QString Desk::nextStep() const {
    const Event& event = m_workspace.current();
    if (isFinished(event)) {
        return tr("Final standings");
    }
    if (obstacleToPairing(event)) {
        return {};
    }
    return phrase(event.draft ? tr("Publish round %1") : tr("Pair round %1"), event.nextRound());
}

QString Desk::obstacle() const {
    return isFinished(m_workspace.current()) ? QString() : RoundCommands::obstacle(m_workspace.current());
}

bool Desk::canSimulate() const {
    return m_workspace.current().settings.practice && firstOpenRound(m_workspace.current());
}

void Desk::takeNextStep() {
    const Event& event = m_workspace.current();
    if (isFinished(event)) {
        m_standings.setRound(event.publishedRounds());
        showPage(Standings);
    } else if (const auto open = firstOpenRound(event)) {
        m_rounds.setRound(*open);
        showPage(Rounds);
    } else if (obstacleToPairing(event)) {
        showPage(Players);
    } else if (m_workspace.run(event.draft ? RoundCommands::publish : RoundCommands::draft, event.nextRound())) {
        m_rounds.setRound(m_rounds.paired());
        showPage(Rounds);
    }
}

void Desk::simulate() {
    m_workspace.run(ResultCommands::simulate, newSeed());
}

void Desk::createEvent(const QString& name, int preset) {
    Event event{.settings = SettingsCommands::defaults(name)};
    event.settings.usePreset(static_cast<Preset>(preset));
    adopt(m_files.create(event));
}

void Desk::openPractice() {
    adopt(EventSession::create(m_practiceFolder.emplace().filePath("practice.outflank"), PracticeEvent::inMidPlay()),
          false);
}

void Desk::openPath(const QString& path) {
    if (isMeantAsEvent(path)) {
        adopt(EventSession::open(path));
        return;
    }
    const auto imported = EventImport::read(path);
    if (adopt(imported.and_then([&](const ImportedEvent& each) { return m_files.create(each.event); }))) {
        m_workspace.say(phrase(tr("Imported as %1"), m_workspace.path()), imported->warnings);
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
    showPage(isFinished(event) ? Standings : inPlay);
    return true;
}

void Desk::showPage(Page page) {
    m_page = page;
    emit pageChanged();
}

} // namespace outflank
