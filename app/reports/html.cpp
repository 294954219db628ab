#include "app/reports/html.h"

#include "app/reports/numbered_board.h"
#include "app/text/wording.h"

#include <QStringBuilder>

namespace outflank {
namespace {

QString classOf(Listing::Kind kind) {
    constexpr std::array classes{"", "class=\"code\"", "class=\"figure\"", "class=\"centred\""};
    return classes[static_cast<std::size_t>(kind)];
}

QString linkOf(Listing::Link link, const Listing::Subject& subject, DivisionId division) {
    const auto player = link == Listing::Link::Player ? subject.player : subject.opponent;
    if (link == Listing::Link::Moves) {
        return subject.moves ? "#game/" + toText(static_cast<qint64>(*subject.moves)) : QString();
    }
    return link != Listing::Link::None && player
               ? QString("#player/" + toText(static_cast<int>(division)) + u'/' + toText(static_cast<int>(*player)))
               : QString();
}

/// What a page's button for jumping there says.
QString jumpTo(const QString& label) {
    return "data-jump=\"" + label.toHtmlEscaped() + u'"';
}

QString roundOf(const BracketLayout::Card& card) {
    const auto round = roundsBeforeFinal(card.key.kind);
    return round ? Wording::knockoutRound(*round) : Wording::match({Bracket::Open, card.key.kind, card.key.slot});
}

Html cardOf(const BracketLayout::Card& card) {
    Html lines = Html::element("h4", card.title);
    for (const BracketLayout::Line& line : card.lines) {
        lines += Html::element("p",
                               Html::element("small", line.seed) + Html::element("span", line.name) +
                                   Html::element("span", line.discs, classOf(Listing::Kind::Figure)),
                               line.won ? "class=\"won\"" : "");
    }
    return Html::element("article", lines);
}

} // namespace

Html Html::text(const QString& plain) {
    return Html(plain.toHtmlEscaped());
}

Html Html::element(const char* tag, const Html& content, const QString& attributes) {
    const QLatin1String name(tag);
    const QLatin1String space(attributes.isEmpty() ? "" : " ");
    return Html(u'<' % name % space % attributes % u'>' % content.m_markup % u"</" % name % u'>');
}

QByteArray Html::page(const QString& language, const QString& head, const QString& body) {
    constexpr auto frame = R"(<!DOCTYPE html>
<html lang="%1">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
%2
</head>
<body>%3</body>
</html>
)";
    return formatText(frame, language, head, body).toUtf8();
}

Html& Html::operator+=(const Html& more) {
    m_markup += more.m_markup;
    return *this;
}

Html Html::table(const Listing& listing, std::optional<DivisionId> linksInto) {
    Html headings;
    // Straight into one string: the live page makes a crosstable again after every result.
    QStringList cellStarts;
    for (auto left = std::ssize(listing.columns); const Listing::Column& column : listing.columns) {
        const QString jump = left-- <= listing.roundColumns ? QString(u' ' + jumpTo(column.heading)) : QString();
        headings += element("th", column.heading, classOf(column.kind) + jump);
        cellStarts.append(element("td", Html(), classOf(column.kind)).m_markup.chopped(5));
    }
    Html rows;
    for (qsizetype index = 0; index < std::ssize(listing.rows); ++index) {
        const QString words = listing.searchWords.value(index);
        rows.m_markup +=
            words.isEmpty() ? QStringLiteral("<tr>") : QString(u"<tr data-words=\"" % words.toHtmlEscaped() % u"\">");
        for (qsizetype column = 0; const QString& cell : listing.rows[index]) {
            const QString link = linksInto && !listing.subjects.empty()
                                     ? linkOf(listing.columns[column].link, listing.subjects[index], *linksInto)
                                     : QString();
            const Html content = link.isEmpty() ? text(cell) : element("a", cell, "href=\"" + link + u'"');
            rows.m_markup += cellStarts[column++] % content.m_markup % u"</td>";
        }
        rows.m_markup += u"</tr>\n";
    }
    const Html note = listing.note.isEmpty() ? Html() : element("p", listing.note, "class=\"note\"");
    return element("h2", listing.title) + note +
           element("div", element("table", element("thead", element("tr", headings)) + element("tbody", rows)),
                   listing.roundColumns > 0 ? R"(class="scroll crosstable")" : R"(class="scroll")");
}

Html Html::bracket(const BracketLayout& layout) {
    std::vector<BracketLayout::Card> cards = layout.cards;
    std::ranges::sort(cards, {}, &BracketLayout::Card::level);
    int current = layout.columns - 1;
    for (const BracketLayout::Card& card : cards) {
        current = card.lines[0].won || card.lines[1].won ? current : std::min(current, card.column);
    }
    Html columns;
    for (int column = 0; column < layout.columns; ++column) {
        Html inColumn;
        QString round;
        for (const BracketLayout::Card& card : cards) {
            if (card.column == column) {
                inColumn += cardOf(card) + text("\n");
                round = round.isEmpty() ? roundOf(card) : round;
            }
        }
        columns += element("div", inColumn, jumpTo(round) + (column == current ? " data-current" : ""));
    }
    return element("div", columns, "class=\"bracket scroll\"");
}

Html Html::board(const Transcript& transcript) {
    Html squares;
    for (const auto& disc : numberedBoard(transcript)) {
        // One short tag a square keeps the report of a large event small.
        squares +=
            disc ? element(disc->side == Side::Black ? "b" : "i", disc->number > 0 ? toText(disc->number) : QString())
                 : element("s", QString());
    }
    return element("div", squares, R"(class="board" aria-hidden="true")");
}

} // namespace outflank
