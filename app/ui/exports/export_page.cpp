#include "app/ui/exports/export_page.h"

#include "app/reports/results_text.h"
#include "app/views/rating_checks.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLocale>

namespace outflank {
namespace {

constexpr std::array searchDepths{solvedEmpties, 22, 20, 18, 16};

} // namespace

ExportPage::ExportPage(Workspace& workspace, Preferences& preferences, const EventFiles& files,
                       const Federation& federation, Club& club)
    : DeskModel(workspace), m_destination(workspace, preferences, files), m_rating(workspace, federation, club) {
    connect(&workspace, &Workspace::divisionSwitched, this, [this] {
        if (m_shown) {
            setShown(true);
        }
    });
    connect(&workspace, &Workspace::changed, this, &ExportPage::refresh);
}

std::vector<ExportPage::Offer> ExportPage::offers() {
    using enum ExportFormat;
    return {
        {tr("Rating file (.ELO)"), tr("What you send to the federation, in PAPP’s layout."), {Elo}},
        {tr("Web page"),
         tr("One HTML file with standings, crosstable, rounds and games. It needs nothing else, so it can "
            "be mailed or put on any site."),
         {Html}},
        {tr("Excel workbook"), tr("A sheet each for the standings, the results and the players."), {Xlsx}},
        {tr("Standings as CSV"), tr("A row for each player."), {Csv, {Printable::Standings}}},
        {tr("Results as CSV"), tr("A row for each game and each bye."), {Csv, {Printable::Results}}},
        {tr("PAPP"),
         tr("A folder with the workfile and the names, to go on in PAPP from here, even in the middle of a round."),
         {Papp}},
        {tr("Games as PGN"), tr("Each game that has a transcript, with its players and result."), {Pgn}},
        {tr("Games as GGF"), tr("Each game that has a transcript, for analysis programs such as NBoard."), {Ggf}},
        {tr("Games for WTHOR"),
         tr("A folder for the French federation’s game base. Each game is searched for its score under perfect play."),
         {Wthor}},
        {tr("Plain transcripts"), tr("The moves of one game on each line."), {Transcripts}},
        {tr("Players as CSV"), tr("A row for each player."), {Csv, {Printable::Players}}},
        {tr("Japanese results text"),
         tr("Two lines for each player, with ○ and × and the margins, as clubs in Japan publish results."),
         {ExportFormat::ResultsText}},
    };
}

QStringList ExportPage::formatNames() {
    return toTexts(offers(), &Offer::name);
}

QStringList ExportPage::depthNames() {
    return toTexts(searchDepths, [](int empties) { return formatText(tr("%1 empty squares"), empties); });
}

QString ExportPage::description() const {
    return offers().at(m_format).description;
}

ExportRequest ExportPage::request() const {
    ExportRequest wanted = offers().at(m_format).request;
    wanted.empties = searchDepths.at(m_depth);
    wanted.decimalComma = QLocale::system().decimalPoint() == ",";
    wanted.destination = m_destination.path();
    return wanted;
}

Expected<void> ExportPage::checked(std::span<const Division> divisions, const ExportRequest& wanted) const {
    return Exports::check(m_workspace.event(), divisions, wanted).map_error(&CommandRefusal::text);
}

void ExportPage::setShown(bool shown) {
    m_shown = shown;
    m_rating.refresh(true);
    setFormat(m_format);
}

void ExportPage::chooseRatingFile() {
    setFormat(placeIn(offers(), ExportFormat::Elo, [](const Offer& offer) { return offer.request.format; }));
}

void ExportPage::setFormat(int format) {
    cancel();
    m_format = format;
    m_usualName = m_destination.name(); // so that even a typed one gives way
    refresh();
}

void ExportPage::setAllDivisions(bool all) {
    m_wantsAll = all;
    setFormat(m_format);
}

std::vector<Division> ExportPage::divisionsToWrite() const {
    return isOfAll() && m_workspace.hasSeveralDivisions() ? m_workspace.event().divisions
                                                          : std::vector{m_rating.asShown()};
}

void ExportPage::refresh() {
    if (!m_shown) {
        return;
    }
    m_rating.refresh(false);
    // What was saved before this change is out of date, and so is a name that the director has not typed.
    const bool isUsual = m_destination.name() == m_usualName;
    m_usualName = Exports::usualName(m_workspace.divisions(isOfAll()), request());
    m_destination.setName(isUsual ? m_usualName : m_destination.name());
    // A trial run tells what will be lost.
    ExportRequest trial = request();
    trial.isTrial = true;
    const std::span shown = m_workspace.divisions(isOfAll());
    const auto tryOut = [trial, allowed = checked(shown, trial), divisions = std::vector(shown.begin(), shown.end())] {
        return allowed.and_then([&] { return Exports::make(divisions, trial); }).map([&](Output output) {
            const QStringList onTheForm = RatingChecks::ofPlayers(divisions.front());
            output.notes.removeIf([all = QSet<QString>(onTheForm.begin(), onTheForm.end())](const QString& note) {
                return all.contains(note);
            });
            return output.notes;
        });
    };
    const auto show = [this](const Expected<QStringList>& notes) {
        m_obstacle = notes ? QString() : notes.error();
        m_notes = notes.value_or(QStringList());
        emit changed();
    };
    m_trial.compute(tryOut, show, m_workspace.isLarge());
    emit changed();
}

void ExportPage::setProgress(const QString& text) {
    m_progress = text;
    emit progressed();
}

void ExportPage::save() {
    if (!m_workspace.accepts(checked(m_workspace.divisions(isOfAll()), request()))) {
        return;
    }
    setProgress(tr("Writing…"));
    m_job.start([this, divisions = divisionsToWrite(), wanted = request()](const std::stop_token& stop,
                                                                           const BackgroundJob::Post& post) {
        const auto report = [&](int done, int total) {
            post([=, this] { setProgress(formatText(tr("Searching game %1 of %2…"), done + 1, total)); });
        };
        post([this, output = Exports::make(divisions, wanted, {report, stop})] {
            setProgress({});
            m_destination.save(output);
        });
    });
}

void ExportPage::copyResults(bool ofAll) {
    const std::span shown = m_workspace.divisions(ofAll);
    const auto write = [allowed = checked(shown, {ExportFormat::ResultsText}),
                        divisions = std::vector(shown.begin(), shown.end())] {
        return allowed.and_then([&] { return ResultsText::of(divisions); });
    };
    const auto copy = [this](const Expected<QString>& text) {
        if (m_workspace.accepts(text)) {
            QGuiApplication::clipboard()->setText(*text);
            m_workspace.say(tr("The results are copied. Paste them into a mail or a web page."));
            emit copied();
        }
    };
    m_copying.compute(write, copy, m_workspace.isLarge());
}

void ExportPage::cancel() {
    m_job.cancel();
    if (!m_progress.isEmpty()) {
        setProgress({});
        m_workspace.say(tr("Cancelled. Nothing was written."));
    }
}

} // namespace outflank
