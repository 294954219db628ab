#include "app/ui/rounds/paper_transcript.h"

#include "app/exchange/games/sheet_text.h"

namespace outflank {

PaperTranscript::PaperTranscript(Workspace& workspace) : DeskModel(workspace) {
    m_storing.setSingleShot(true);
    m_storing.setInterval(std::chrono::seconds(2));
    connect(&m_storing, &QTimer::timeout, this, &PaperTranscript::store);
    connect(&workspace, &Workspace::leaving, this, [this] {
        store();
        m_isStored = true; // or it would go into the next event
    });
}

void PaperTranscript::show(const Game& game, Start start) {
    m_start = start;
    m_scores = SheetReading::scoresOf(game.result, game.coloursKnown);
    // What could not be stored is still here.
    if (std::exchange(m_game, game.id) != game.id || m_isStored) {
        m_cells = toText(m_workspace.host().paperSheetOf(game.id).value_or(std::string())).split(u',');
        m_cells.resize(squareCount);
        m_isStored = true;
    }
    showReading({});
}

void PaperTranscript::store() {
    if (m_isStored || !m_workspace.isOpen()) {
        return;
    }
    const auto stored = m_workspace.host().keepPaperSheet(m_game, m_cells.join(u',').toStdString());
    m_isStored = stored || m_workspace.fail(formatText(tr("The paper transcript is not saved: %1"), stored.error()));
}

void PaperTranscript::type(int square, const QString& text) {
    const QString cell = text.normalized(QString::NormalizationForm_KC).replace(u',', u'.').trimmed();
    if (square >= 0 && square < squareCount && std::exchange(m_cells[square], cell) != cell) {
        m_isStored = false;
        m_storing.start();
        showReading({});
    }
}

void PaperTranscript::clear() {
    for (int square = 0; square < squareCount; ++square) {
        type(square, {});
    }
}

int PaperTranscript::beside(int square, int step) const {
    const auto isOnBoard = [](int index) { return index >= 0 && index < squareCount; };
    for (square += step; isOnBoard(square) && startsFilled(square);) {
        square += step;
    }
    return isOnBoard(square) ? square : -1;
}

void PaperTranscript::findGames() {
    store();
    const auto sheet = SheetText::ofCells(m_cells, m_start);
    SheetReading refusal;
    refusal.verdict = sheet ? QString() : sheet.error();
    showReading(refusal);
    if (sheet) {
        m_isSearching = true;
        m_job.compute([typed = *sheet, scores = m_scores] { return SheetReading(typed, scores).withSheetAsWritten(); },
                      std::bind_front(&PaperTranscript::showReading, this));
        emit changed();
    }
}

void PaperTranscript::showReading(SheetReading reading) {
    m_job.cancel();
    m_isSearching = false;
    m_candidateRows.refresh(0);
    m_reading = std::move(reading);
    m_candidateRows.show({{.wraps = true}}, m_reading.candidates.size());
    choose(m_reading.isClear ? 0 : -1);
}

void PaperTranscript::choose(int candidate) {
    m_chosen = m_candidateRows.has(candidate) ? candidate : -1;
    m_cellRows.refresh(squareCount);
    emit changed();
}

std::optional<Transcript> PaperTranscript::chosenGame() const {
    return m_chosen < 0 ? std::nullopt : std::optional(Transcript{m_start, m_reading.candidates[m_chosen].moves});
}

QString PaperTranscript::verdict() const {
    if (m_reading.candidates.size() > 1) {
        return formatText(tr("%1 %2"), m_reading.verdict, tr("Choose one to see what differs."));
    }
    return m_isSearching ? tr("Searching…") : m_reading.verdict;
}

SheetCell PaperTranscript::cellAt(int square) const {
    const bool hasChosen = m_chosen >= 0 && m_chosen < std::ssize(m_reading.candidates);
    const int number = hasChosen ? m_reading.candidates[m_chosen].corrections[square] : 0;
    return {m_cells[square], number > 0 ? toText(number) : QString(), startsFilled(square)};
}

} // namespace outflank
