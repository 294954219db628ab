#include "app/web/live/view_parts.h"

#include "app/reports/html_report.h"
#include "app/views/prize_list.h"
#include "app/web/live/player_listings.h"
#include "core/formats/stage_format.h"

namespace outflank {
namespace {

/// The live page gets only the lines that change.
Html lineBreak() {
    return Html::text("\n");
}

Html seatOf(const LiveBoard& board, Side side) {
    const QString classes =
        toText(nameOf(side)) + (board.running == side ? " running" : "") + (board.matchWinner == side ? " won" : "");
    const Html discs = board.position ? Html::element("strong", toText(board.position->count()[side])) : Html();
    const QString score = formatText(ViewParts::tr("Match points: %1"), board.matchPoints(side));
    const Html points = board.matchWins ? Html::element("small", score) : Html();
    const Html name = discs + Html::element("span", Html::text(board.names[side]) + points) + lineBreak();
    return Html::element("p", name + Html::element("time", board.times[side]) + lineBreak(),
                         formatText(QStringLiteral("class=\"%1\""), classes));
}

Html squaresOf(const Position& position, int lastMove) {
    Html squares;
    for (int index = 0; index < squareCount; ++index) {
        const auto holds = [&](Side side) { return (position.discs(side) & Square{index}.bit()) != 0; };
        const char* disc = holds(Side::Black) ? "b" : "i";
        squares += Html::element(holds(Side::Black) || holds(Side::White) ? disc : "s", index == lastMove ? "•" : "");
        squares += index % 8 == 7 ? lineBreak() : Html();
    }
    return Html::element("div", squares, R"(class="board" aria-hidden="true")");
}

std::vector<ViewParts::Part> tablesOrElse(const std::vector<Listing>& tables, const Html& note) {
    return tables.empty() ? std::vector<ViewParts::Part>{note}
                          : std::vector<ViewParts::Part>(tables.begin(), tables.end());
}

} // namespace

Html ViewParts::noResults() {
    return note(tr("No game has been paired yet."));
}

std::vector<ViewParts::Part> ViewParts::of(LiveView view) const {
    switch (view) {
    case LiveView::Standings:
        return tablesOrElse(m_listings.allStandings(), noResults());
    case LiveView::Crosstable:
        return tablesOrElse(m_listings.crosstable(m_listings.lastRound(), maxRounds),
                            m_division.format().hasRounds()
                                ? noResults()
                                : note(tr("A knockout has no crosstable. Its bracket is under Finals.")));
    case LiveView::Finals:
        return finals();
    case LiveView::Prizes:
        return {m_listings.isOver() ? Part(m_listings.prizes())
                                    : note(tr("Prizes are shown once the last game is over."))};
    default:
        return {PlayerListings(m_listings).whereToGo()};
    }
}

std::vector<ViewParts::Part> ViewParts::finals() const {
    std::vector<Part> parts;
    if (m_division.hasImportedFinals()) {
        parts.emplace_back(m_listings.pairings(m_listings.lastRound()));
    }
    std::ranges::move(HtmlReport::brackets(m_listings), std::back_inserter(parts));
    Listing won = m_listings.prizes();
    won.title = tr("Titles");
    const QStringList titles{PrizeList::tr("Women’s title"), PrizeList::tr("Youth title")};
    std::erase_if(won.rows, [&](const QStringList& row) { return !titles.contains(row.front()); });
    if (!won.rows.empty()) {
        parts.emplace_back(std::move(won).withoutEmptyColumns());
    }
    if (!parts.empty()) {
        parts.emplace_back(m_listings.ranking());
        return parts;
    }
    if (!m_division.format().hasRounds()) {
        return {noResults()};
    }
    const bool areToCome = m_division.settings.finals.hasAny() && !isMainStageOver(m_division);
    return {note(areToCome ? tr("The finals follow the last round.") : tr("This event has no finals."))};
}

Html ViewParts::boards(std::span<const LiveBoard> boards, int delay) {
    Html cards;
    for (const LiveBoard& board : boards) {
        const LiveBoard::Words words = board.wording();
        cards += Html::element("article",
                               Html::element("h3", words.title) + lineBreak() + seatOf(board, Side::Black) +
                                   seatOf(board, Side::White) +
                                   (board.position ? squaresOf(*board.position, board.lastMove) : Html()) +
                                   Html::element("p", words.status, "class=\"note\"") + lineBreak(),
                               "data-division=\"" + toText(static_cast<int>(board.division)) + u'"');
    }
    const Html late =
        delay > 0 ? Html::element("p", formatText(tr("Shown %1 s late."), delay), "class=\"note\"") : Html();
    return late + (boards.empty() ? note(tr("No game is on a linked clock just now."))
                                  : Html::element("div", cards, "class=\"boards\""));
}

} // namespace outflank
