#include "app/reports/card_line.h"
#include "app/reports/paper/paper_page.h"
#include "app/reports/paper/print_style.h"
#include "app/text/grade_text.h"
#include "core/formats/stage_format.h"
#include "core/formats/teams/team_matches.h"

// The cards that each player is given at the door.
namespace outflank {
namespace {

using CardRows = QList<QStringList>;

struct CardHolder {
    PlayerKey key{};
    QString name;
    QString number;
    QString grade;
    QString region;
    CardRows rows; ///< of one player's card
};

/// By name. Cards are printed before anyone has checked in, so only those who left without playing get none.
QList<CardHolder> cardHolders(const Listings& listings) {
    const Division& division = listings.division();
    const std::set<PlayerKey> paired = division.everPaired();
    QList<CardHolder> holders;
    for (const PlayerKey key : listings.names().inOrder()) {
        if (const auto& [same, person, attendance] = division.player(key);
            !attendance.hasLeft() || paired.contains(key)) {
            holders.append({key, listings.names()(key),
                            person.hasFederationNumber() ? toText(person.number) : QString(),
                            GradeText::of(person.grade),
                            division.format().isForTeams() ? toText(teamOf(person, division.settings.teams))
                                                           : CardLine::regionOf(person)});
        }
    }
    return holders;
}

/// Blank cards fill the last page, for those who enter at the door.
qsizetype sparesAfter(qsizetype cards, QSize cuts) {
    const int perPage = cuts.width() * cuts.height();
    return (perPage - (cards % perPage)) % perPage;
}

/// Returns the rest of the box, between the event above and its hosts below.
QRectF paintCardFrame(QPainter& painter, const Letterhead& head, const QString& subtitle, const QRectF& box) {
    const QRectF top(box.topLeft(), QSizeF(box.width(), 30));
    const double logo = print_style::picture(painter, top.adjusted(box.width() - 64, 0, 0, 0), head.logo);
    const QRectF words = top.adjusted(0, 0, logo > 0 ? -logo - 6 : 0, 0);
    print_style::write(painter, words.adjusted(0, 0, 0, subtitle.isEmpty() ? 0 : -13), head.event, {11, true});
    print_style::writeLine(painter, words.adjusted(0, 17, 0, 0), subtitle, {9.5});
    print_style::rule(painter, {box.left(), top.bottom() + 3}, {box.right(), top.bottom() + 3}, 1);
    print_style::write(painter, box.adjusted(0, box.height() - 14, 0, 0), head.footer, {7.5, false, print_style::grey},
                       Qt::AlignHCenter);
    return box.adjusted(0, top.height() + 8, 0, -17);
}

void paintNameCard(QPainter& painter, const CardHolder& holder, const Letterhead& head, const QRectF& box) {
    const QRectF rest = paintCardFrame(painter, head, head.division, box.adjusted(4, 2, -4, -2));
    const QString details = joinedTexts({holder.grade, holder.region});
    const double below = details.isEmpty() ? 0 : 24;
    print_style::writeLine(painter, rest.adjusted(0, 0, 0, -below), holder.name, {36, true}, Qt::AlignHCenter);
    print_style::writeLine(painter, rest.adjusted(0, rest.height() - 26, 0, -4), details, {15}, Qt::AlignHCenter);
}

void paintCardField(QPainter& painter, const QRectF& box, const QString& label, const QString& value, double size) {
    print_style::frame(painter, box, 0.5);
    print_style::writeLine(painter, {box.left() + 3, box.top() + 1, box.width() - 6, 9}, label,
                           {6.5, false, print_style::grey});
    print_style::writeLine(painter, box.adjusted(3, 8, -3, -1), value, {size, true}, Qt::AlignHCenter);
}

void paintCardRow(QPainter& painter, const QRectF& box, const QStringList& cells, bool isHeading) {
    constexpr qsizetype markColumn = 2;
    constexpr std::array shares{0.12, 0.44, 0.12, 0.16, 0.16};
    double left = box.left();
    for (qsizetype column = 0; const double share : shares) {
        const QRectF cell(left, box.top(), share * box.width(), box.height());
        const double size = column == markColumn ? 16 : 12;
        const print_style::Type type{isHeading ? 7.5 : size, isHeading};
        print_style::frame(painter, cell, 0.5);
        print_style::writeLine(painter, cell.adjusted(2, 0, -2, 0), cells.value(column++), type, Qt::AlignHCenter);
        left = cell.right();
    }
}

void paintPlayerCard(QPainter& painter, const CardHolder& holder, const Letterhead& head, const QRectF& box) {
    const QRectF rest =
        paintCardFrame(painter, head, joinedTexts({PaperLayouts::tr("Player’s card"), head.division}), box);
    const double third = rest.width() / 3;
    paintCardField(painter, {rest.left(), rest.top(), rest.width(), 38}, PaperLayouts::tr("Name"), holder.name, 19);
    QRectF field(rest.left(), rest.top() + 38, third, 26);
    for (const auto& [label, value] : {std::pair{PaperLayouts::tr("Number"), holder.number},
                                       {PaperLayouts::tr("Grade"), holder.grade},
                                       {PaperLayouts::tr("Region or club"), holder.region}}) {
        paintCardField(painter, field, label, value, 11);
        field.translate(third, 0);
    }
    QRectF row(rest.left(), field.bottom() + 6, rest.width(), 15);
    painter.fillRect(row, print_style::shade);
    paintCardRow(painter, row,
                 {PaperLayouts::tr("Round"), PaperLayouts::tr("Opponent"), QStringLiteral("○ ×"),
                  PaperLayouts::tr("Margin"), PaperLayouts::tr("Total so far")},
                 true);
    const double height = std::min(44.0, (rest.bottom() - row.bottom()) / static_cast<double>(holder.rows.size()));
    for (const QStringList& cells : holder.rows) {
        row = {row.left(), row.bottom(), row.width(), height};
        paintCardRow(painter, row, cells, false);
    }
}

/// A row for each planned round, filled as far as the standing goes.
CardRows cardRowsOf(const Listings& listings, const Standing& standing) {
    const Division& division = listings.division();
    // A player may bring a total from their group.
    int total = standing.discDifference;
    for (const PlayerRound& round : standing.rounds) {
        total -= round.margin();
    }
    CardRows rows;
    for (const PlayerRound& round : standing.rounds) {
        const CardLine line(round);
        total += round.margin();
        const QString alone = round.kind == Participation::Bye ? Listings::tr("bye") : QStringLiteral("–");
        rows.push_back({toText(rows.size() + 1),
                        round.opponent < 0 ? alone : listings.names()(division.players[round.opponent].key), line.mark,
                        line.margin, line.mark.isEmpty() ? QString() : CardLine::withSign(total)});
    }
    for (int number = static_cast<int>(rows.size()) + 1; number <= division.plannedRounds(); ++number) {
        rows.push_back({toText(number)});
    }
    return rows;
}

} // namespace

PaperPages PaperLayouts::nameCards(const Listings& listings, const Letterhead& head, const PaperRoom& room) {
    // 91 by 55 mm: a business card in Japan, and what badge holders take.
    constexpr QSizeF card(257.95, 155.9);
    constexpr double leastMargin = 18;
    const QSize cuts(2, static_cast<int>((room.sheet.height() - (2 * leastMargin)) / card.height()));
    QRectF area(0, 0, cuts.width() * card.width(), cuts.height() * card.height());
    area.moveCenter(QRectF({}, room.sheet).center());

    const QList<CardHolder> cards = cardHolders(listings);
    const auto paint = [=](QPainter& painter, qsizetype index, const QRectF& box) {
        paintNameCard(painter, cards.value(index), head, box);
    };
    return cutPages({.isBare = true}, cards.size() + sparesAfter(cards.size(), cuts), cuts, area, paint);
}

PaperPages PaperLayouts::playerCards(const Listings& listings, int round, const Letterhead& head,
                                     const PaperRoom& room) {
    constexpr int rowsOnASmallCard = 10;
    constexpr int rowsOnATallCard = 26;
    const Division& division = listings.division();
    if (!division.format().hasRounds()) {
        return {};
    }
    const QSize cuts(2, division.plannedRounds() <= rowsOnASmallCard ? 2 : 1);
    QList<CardHolder> cards;
    const auto add = [&](const CardHolder& holder, const Standing& standing) {
        const CardRows all = cardRowsOf(listings, standing);
        for (qsizetype first = 0; first < all.size(); first += rowsOnATallCard) {
            cards.emplace_back(holder).rows = all.mid(first, rowsOnATallCard);
        }
    };
    std::map<PlayerKey, Standing> byPlayer;
    for (const Standing& standing : listings.views().table(std::min(round, division.publishedRounds()))) {
        byPlayer[standing.player] = standing;
    }
    for (const CardHolder& holder : cardHolders(listings)) {
        add(holder, byPlayer[holder.key]);
    }
    for (auto spare = sparesAfter(cards.size(), cuts); spare > 0; --spare) {
        add({}, {});
    }
    const auto paint = [=](QPainter& painter, qsizetype index, const QRectF& box) {
        paintPlayerCard(painter, cards[index], head, box.adjusted(4, 2, -4, 0));
    };
    return cutPages({.isBare = true}, cards.size(), cuts, QRectF({}, room.sheet).adjusted(24, 24, -24, -24), paint);
}

} // namespace outflank
