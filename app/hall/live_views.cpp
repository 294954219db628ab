#include "app/hall/live_views.h"

#include "app/reports/html_report.h"

namespace outflank {
namespace {

/// The live page gets only the lines that change.
Html lineBreak() {
    return Html::text("\n");
}

Html orElse(const Html& content, const QString& note) {
    return content.markup().isEmpty() ? Html::element("p", note, "class=\"empty\"") : content;
}

Html seatOf(const LiveBoard& board, Side side) {
    const QString classes = toText(nameOf(side)) + (board.running == side ? " running" : "");
    const Html name = Html::element("span", board.names[side]) + lineBreak();
    return Html::element("p", name + Html::element("time", board.times[side]) + lineBreak(),
                         phrase(QStringLiteral("class=\"%1\""), classes));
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

} // namespace

Html LiveViews::of(LiveView view, const Event& event, const std::vector<LiveBoard>& boards) {
    if (view == LiveView::Boards) {
        return ofBoards(boards, event.settings.liveDelay);
    }
    const Listings listings(event);
    const QString tooEarly = tr("No round has been published yet.");
    switch (view) {
    case LiveView::Find:
        return Html::table(listings.lastRound() > 0 ? listings.pairingsByName(listings.lastRound())
                                                    : listings.players());
    case LiveView::Standings:
        return orElse(HtmlReport::standings(listings), tooEarly);
    case LiveView::Crosstable:
        return orElse(HtmlReport::crosstable(listings), tooEarly);
    case LiveView::Finals:
        return orElse(HtmlReport::finals(listings), event.settings.finals.hasAny()
                                                        ? tr("The finals follow the last round.")
                                                        : tr("This event has no finals."));
    default:
        return orElse(HtmlReport::rounds(listings), tooEarly);
    }
}

Html LiveViews::ofBoards(const std::vector<LiveBoard>& boards, int delay) {
    Html cards;
    for (const LiveBoard& board : boards) {
        cards += Html::element("article", Html::element("h3", board.title) + lineBreak() + seatOf(board, Side::Black) +
                                              seatOf(board, Side::White) +
                                              (board.position ? squaresOf(*board.position, board.lastMove) : Html()) +
                                              Html::element("p", board.status, "class=\"note\"") + lineBreak());
    }
    const Html late = delay > 0 ? Html::element("p", phrase(tr("Shown %1 s late."), delay), "class=\"note\"") : Html();
    return late + orElse(boards.empty() ? Html() : Html::element("div", cards, "class=\"boards\""),
                         tr("No game is on a linked clock just now."));
}

} // namespace outflank
