#include "app/exchange/games/unknown_colours.h"
#include "app/reports/paper/paper_page.h"
#include "app/reports/paper/print_style.h"
#include "app/reports/player_reports.h"
#include "app/text/wording.h"
#include "app/views/review_text.h"

// A player's report: a strip for each game, in which time rises and lost discs fall, move by move.
namespace outflank {
namespace {

constexpr int stripsOnAPage = 6;
constexpr double totalsHeight = 52;
constexpr double stripMargin = 46; ///< on the left, for the scales
constexpr print_style::Type stripCaption{7.5, false, print_style::grey};

struct Strip {
    QString heading;
    PlayerReports::Played played;
};

/// The same on all of one player's pages, so that their games can be compared.
struct StripScale {
    double discs = 10;
    Millis time = std::chrono::seconds(10);
};

using StretchTotals = std::array<Spending, PlayerReports::stretches.size()>;

QRectF stretchBox(const QRectF& row, PlayerReports::Stretch stretch) {
    const double pitch = (row.width() - stripMargin) / 60;
    return {row.left() + stripMargin + ((stretch.first - 1) * pitch), row.top(),
            (std::min(stretch.last, 60) - stretch.first + 1) * pitch, row.height()};
}

void paintMoveBars(QPainter& painter, const ReviewedMove& move, const QRectF& column, const StripScale& scale) {
    const double half = column.height() / 2;
    const double rise = half * (move.time.value_or(Millis()) / std::chrono::duration<double>(scale.time));
    painter.fillRect(QRectF(column.left(), column.center().y() - rise, column.width(), rise), QColor(170, 170, 170));
    if (ReviewText::loss(move).isEmpty()) {
        return;
    }
    const QRectF fall(column.left(), column.center().y(), column.width(), half * move.loss() / scale.discs);
    move.before.isExact ? painter.fillRect(fall, Qt::black) : print_style::frame(painter, fall);
}

void paintStrip(QPainter& painter, const Strip& strip, const QRectF& box, const StripScale& scale) {
    const auto& [place, player, opponent, side, review] = strip.played;
    print_style::writeLine(painter, {box.left(), box.top(), 0.62 * box.width(), 14}, strip.heading, {10, true});
    if (const QString worst = PlayerReports::costliestMove(strip.played); !worst.isEmpty()) {
        print_style::writeLine(painter, {box.left() + (0.63 * box.width()), box.top(), 0.37 * box.width(), 14},
                               formatText(PaperLayouts::tr("Costliest move: %1"), QString(worst).replace(u'\n', " · ")),
                               {8.5}, Qt::AlignRight);
    }
    const QRectF chart = box.adjusted(0, 16, 0, -22);
    for (const PlayerReports::Stretch stretch : PlayerReports::stretches) {
        const QRectF part = stretchBox(chart, stretch);
        print_style::frame(painter, part, 0.3);
        print_style::write(
            painter, {part.left(), part.bottom(), part.width(), 12},
            PlayerReports::cell(review->spending(side, stretch.first, stretch.last)).replace(u'\n', " · "), {8.5},
            Qt::AlignHCenter);
    }
    print_style::rule(painter, {chart.left() + stripMargin, chart.center().y()}, {chart.right(), chart.center().y()});
    print_style::write(painter, {chart.left(), chart.top(), stripMargin - 4, 10},
                       review->times.empty() ? QString() : ReviewText::time(scale.time), stripCaption, Qt::AlignRight);
    print_style::write(painter, {chart.left(), chart.bottom() - 10, stripMargin - 4, 10},
                       ReviewText::loss(scale.discs, true), stripCaption, Qt::AlignRight);
    for (const ReviewedMove& move : review->moves()) {
        if (const int number = std::min(move.number, 60); move.side == side) {
            paintMoveBars(painter, move, stretchBox(chart, {number, number}).adjusted(0.5, 0, -0.5, 0), scale);
        }
    }
}

void paintTotals(QPainter& painter, const StretchTotals& totals, const QRectF& row) {
    print_style::write(painter, {row.left(), row.top() + 14, stripMargin - 4, 26}, PaperLayouts::tr("In all"),
                       {9, true});
    for (std::size_t part = 0; part < totals.size(); ++part) {
        const QRectF box = stretchBox(row, PlayerReports::stretches[part]).adjusted(1, 0, -1, -10);
        painter.fillRect(box, print_style::shade);
        print_style::write(painter, {box.topLeft(), QSizeF(box.width(), 14)},
                           PlayerReports::heading(PlayerReports::stretches[part]), {9}, Qt::AlignHCenter);
        print_style::write(painter, box.adjusted(0, 14, 0, 0), PlayerReports::cell(totals[part]).replace(u'\n', " · "),
                           {14, true}, Qt::AlignHCenter);
    }
}

PaperPages reportPages(const QString& name, const QList<Strip>& strips, QSizeF room) {
    StripScale scale;
    StretchTotals totals;
    for (const Strip& strip : strips) {
        for (const ReviewedMove& move : strip.played.review->moves()) {
            if (move.side == strip.played.side) {
                scale = {std::max(scale.discs, std::ceil(move.loss())),
                         std::max(scale.time, move.time.value_or(Millis()))};
                const auto isOver = [&](PlayerReports::Stretch stretch) { return stretch.last < move.number; };
                totals[std::ranges::count_if(PlayerReports::stretches, isOver)].add(move);
            }
        }
    }
    // The time of some games beside the discs of all would mislead.
    if (std::ranges::any_of(strips, [](const Strip& strip) { return strip.played.review->times.empty(); })) {
        std::ranges::for_each(totals, [](Spending& total) { total.time.reset(); });
    }
    PaperPages pages;
    const double height = (room.height() - totalsHeight - 14) / stripsOnAPage;
    const QString legend = PaperLayouts::tr("Grey bars rise with a move’s time. Bars fall with the discs that it lost: "
                                            "black if exact, hollow if estimated.");
    for (qsizetype first = 0; first < strips.size(); first += stripsOnAPage) {
        const auto paint = [=, shown = strips.mid(first, stripsOnAPage)](QPainter& painter) {
            paintTotals(painter, totals, {0, 0, room.width(), totalsHeight});
            for (double top = totalsHeight; const Strip& strip : shown) {
                paintStrip(painter, strip, {0, std::exchange(top, top + height), room.width(), height}, scale);
            }
            print_style::write(painter, {0, room.height() - 14, room.width(), 12}, legend, stripCaption);
        };
        pages.push_back({.title = name, .note = PlayerReports::note(), .paint = paint});
    }
    return pages;
}

} // namespace

PaperPages PaperLayouts::playerReports(const Listings& listings, const PaperRoom& room) {
    std::map<PlayerKey, QList<Strip>> strips;
    for (int round = 1; round <= listings.lastRound(); ++round) {
        for (const PlayerReports::Played& played : PlayerReports(listings).playedIn(round)) {
            const Game& game = listings.division().game(played.place);
            const QString result =
                game.result ? Wording::ownResult(*game.result, game.sideOf(played.player).value_or(played.side))
                            : QString();
            const QString against =
                formatText(tr("%1 against %2"), Wording::side(played.side), listings.names()(played.opponent));
            const QString remark = UnknownColours::remark(game, listings.names()(game));
            strips[played.player].push_back(
                {joinedTexts({listings.placeName(played.place), against, result, remark}), played});
        }
    }
    PaperPages pages;
    for (const PlayerKey player : listings.names().inOrder()) {
        pages += reportPages(listings.names().withGrade(player), strips[player], room.portrait);
    }
    return pages;
}

} // namespace outflank
