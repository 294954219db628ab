#include "app/ui/desk/desk.h"

#include "app/exchange/output_file.h"
#include "app/host/commands/result_commands.h"
#include "app/host/commands/round_commands.h"
#include "app/host/commands/settings_commands.h"
#include "app/host/diagnostics.h"
#include "app/host/inbox.h"
#include "app/text/system_text.h"
#include "app/text/text.h"
#include "app/text/wording.h"
#include "app/ui/common/retranslation.h"
#include "app/views/division_text.h"
#include "core/formats/pair_round.h"

#include <QDateTime>

namespace outflank {

Desk::Desk(const TimeSource& time)
    : m_clocks(m_workspace, time, m_preferences), m_hall(m_workspace, m_clocks, m_printing, m_preferences, time) {
    m_clocks.setParent(this);
    connect(&m_workspace, &Workspace::changed, this, &Desk::changed);
    connect(&m_workspace, &Workspace::changed, this, &Desk::refreshPage);
    connect(&m_divisions, &DivisionList::switched, this, &Desk::followDivision);
    connect(&m_clocks, &OpenClocks::changed, this, &Desk::changed, Qt::QueuedConnection);
    connect(this, &Desk::pageChanged, this, [this] {
        m_players.list()->setHidden(m_page != Players);
        m_standings.rows()->setHidden(m_page != Standings);
        m_standings.teams()->setHidden(m_page != Standings);
        m_hall.rows()->setHidden(m_page != InTheHall);
        m_review.setShown(m_page == GameReview);
        refreshPage();
        emit changed();
    });
    connect(&m_workspace, &Workspace::reviewAsked, this, [this](GameId game) {
        m_review.showGame(game);
        showPage(GameReview);
    });
    connect(m_players.search(), &PlayerSearch::listLoaded, &m_exports, &ExportPage::refresh);
    connect(&m_backups, &BackupPage::restoreAsked, this, &Desk::restore);
    connect(&m_preferences, &Preferences::languageChanged, this, [this] {
        m_workspace.dismiss();
        if (m_workspace.isOpen()) {
            m_workspace.host().retranslate();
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
    const Division& division = m_workspace.current();
    const std::vector<Match>& matches = m_finals.finals().matches;
    const auto [rules, time, start] = division.settings.rulesOf(
        division.format().hasRounds() || matches.empty() ? std::nullopt : std::optional(matches.front().key));
    const int planned = division.plannedRounds();
    QString rounds = formatText(tr("Round %1 of %2"), division.publishedRounds(), planned);
    if (division.rounds.empty()) {
        rounds = formatText(division.settings.rounds || division.format().hasSchedule()
                                ? tr("Rounds: %1")
                                : tr("Rounds suggested for this field: %1"),
                            planned);
    }
    QStringList parts{Wording::system(division.settings.system), rounds,
                      formatText(tr("%1 rules, %2"), Wording::preset(rules.preset), time.text())};
    if (planned == 0 || (!division.settings.rounds && division.players.size() < 2)) {
        parts.removeAt(1);
    }
    if (m_workspace.hasSeveralDivisions()) {
        parts.prepend(DivisionText::name(division));
    }
    if (m_practiceFolder && m_workspace.path().startsWith(m_practiceFolder->path())) {
        parts.append(tr("Invented players; gone when you close it"));
    }
    return parts.join(QStringLiteral("  ·  "));
}

QString Desk::nextStep() const {
    const Division& division = m_workspace.current();
    if (isLocked() || !obstacle().isEmpty()) {
        return {};
    }
    if (isMainStageOver(division)) {
        const QString finish = m_workspace.hasSeveralDivisions() ? tr("Finish the division") : tr("Finish the event");
        return m_finals.finals().isDecided ? finish : tr("Go to the finals");
    }
    return formatText(division.draft ? tr("Publish round %1") : tr("Pair round %1"), division.nextRound());
}

QString Desk::obstacle() const {
    const Division& division = m_workspace.current();
    if (QString conflict = Inbox::obstacle(m_workspace.event(), division); !conflict.isEmpty()) {
        return conflict;
    }
    if (isMainStageOver(division)) {
        return m_page == Finals ? m_finals.pending() : QString();
    }
    return RoundCommands::obstacle(division);
}

bool Desk::canSimulate() const {
    const Division& division = m_workspace.current();
    const auto isOpen = [](const Round& round) { return !round.openTables().empty(); };
    return division.settings.practice && (firstOpenRound(division) || std::ranges::any_of(division.finals, isOpen));
}

void Desk::takeNextStep() {
    const Division& division = m_workspace.current();
    const auto conflict = Inbox::conflictIn(m_workspace.event(), division);
    const auto open = conflict && conflict->part == Part::Main ? conflict->round : firstOpenRound(division);
    if (open) {
        m_rounds.setRound(*open);
        showPage(Rounds);
    } else if (conflict || (isMainStageOver(division) && !m_finals.finals().isDecided)) {
        m_finals.showMatch(conflict ? division.game(*conflict).match : std::nullopt);
        showPage(Finals);
    } else if (isMainStageOver(division)) {
        finish();
    } else if (obstacleToPairing(division)) {
        showPage(Players);
    } else if (!division.draft) {
        m_workspace.runPairing(
            [round = division.nextRound()](Division& changed) { return RoundCommands::draft(changed, round); },
            [this] { showLatestRound(); });
    } else if (m_workspace.run(RoundCommands::publish, division.nextRound())) {
        m_club.remember();
        showLatestRound();
    }
}

void Desk::showLatestRound() {
    m_rounds.setRound(m_rounds.paired());
    showPage(Rounds);
}

void Desk::finish() {
    const Division& division = m_workspace.current();
    if (m_workspace.run(SettingsCommands::finish)) {
        m_club.remember();
        m_standings.setRound(division.publishedRounds());
        const bool hasAwards = !division.settings.categories.empty() || !division.settings.entry.promotions.empty();
        showPage(m_finals.finals().matches.empty() && !hasAwards ? Standings : Prizes);
    }
}

bool Desk::reopen(const QString& reason) {
    return m_workspace.run(SettingsCommands::reopen, reason);
}

void Desk::saveReport() {
    const QByteArray report = Diagnostics::report(m_workspace.isOpen() ? &m_workspace.event() : nullptr,
                                                  m_workspace.journal().value_or(std::vector<JournalEntry>()));
    const QDir folder(m_files.folder());
    folder.mkpath(QStringLiteral("."));
    const QString path =
        folder.filePath("Outflank report " + QDateTime::currentDateTime().toString(u"yyyy-MM-dd HHmmss") + ".txt");
    if (m_workspace.accepts(OutputFile::save({report}, path))) {
        m_workspace.say(formatText(tr("Wrote %1. It holds no names and no keys."), shownPath(path)));
    }
}

void Desk::simulate() {
    m_workspace.run(ResultCommands::simulate, newSeed());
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
    case GameReview:
        m_printing.show(Printable::Reports, 0);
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

bool Desk::adopt(Expected<std::unique_ptr<Host>> host, bool remember) {
    if (!m_workspace.accepts(host) || !m_clocks.closeAll()) {
        return false;
    }
    m_workspace.setHost(*std::move(host));
    if (remember) {
        m_files.remember(m_workspace.path());
    }
    showUsualPage();
    return true;
}

void Desk::showUsualPage() {
    const Page inPlay = m_rounds.paired() == 0 ? Players : Rounds;
    const Page afterwards = m_finals.finals().matches.empty() ? Standings : Finals;
    showPage(isMainStageOver(m_workspace.current()) ? afterwards : inPlay);
}

void Desk::followDivision() {
    // Results are typed on one of these two, whichever the division has reached.
    const bool isInFinals = isMainStageOver(m_workspace.current()) && !m_finals.finals().matches.empty();
    if (m_page == Finals && !isInFinals) {
        showUsualPage();
    } else {
        showPage(m_page == Rounds && isInFinals ? Finals : m_page);
    }
}

void Desk::refreshPage() {
    if (m_page == Prizes) {
        m_prizes.refresh();
    } else if (m_page == Journal) {
        m_journal.refresh();
    }
}

void Desk::showPage(Page page) {
    m_page = page;
    if (m_workspace.isLarge()) {
        // Making a page and storing a large event would be felt together, so keys and frames get a turn in between.
        QTimer::singleShot(std::chrono::milliseconds(5), this, &Desk::pageChanged);
    } else {
        emit pageChanged();
    }
}

} // namespace outflank
