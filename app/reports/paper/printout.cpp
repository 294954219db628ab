#include "app/reports/paper/printout.h"

#include "app/reports/paper/print_style.h"
#include "app/views/division_text.h"
#include "core/formats/stage_format.h"

#include <QBuffer>
#include <QPdfWriter>

namespace outflank {
namespace {

constexpr double pageMargin = 36;
constexpr double headerHeight = 64;
constexpr double footerHeight = 18;
constexpr double pointsPerInch = 72;
constexpr int roundsOnAPage = 13;

QPageSize sizeOf(Paper paper) {
    return QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter);
}

PaperRoom roomOn(Paper paper) {
    const QSizeF whole = sizeOf(paper).sizePoints();
    const QSizeF taken(2 * pageMargin, (2 * pageMargin) + headerHeight + footerHeight);
    return {whole - taken, whole.transposed() - taken, whole};
}

bool needsARound(Printable part) {
    using enum Printable;
    return part != Players && part != BlankSheets && part != Bracket && part != NameCards && part != PlayerCards;
}

Expected<PaperPages> pagesOf(Printable part, const Listings& listings, std::optional<int> chosen,
                             const Letterhead& head, const PaperRoom& room) {
    const auto wall = [&](const Listing& listing) { return PaperLayouts::wallTable(listing, room); };
    const auto framed = [&](const std::vector<Certificate>& all) {
        return PaperLayouts::certificates(all, head, room);
    };
    const int round = chosen.value_or(listings.lastRound());
    PaperPages pages;
    if (round == 0 && needsARound(part)) {
        return pages;
    }
    switch (part) {
    case Printable::Players:
        return PaperLayouts::table(listings.players(), room);
    case Printable::Pairings:
        return wall(listings.pairings(round));
    case Printable::ByName:
        return wall(listings.pairingsByName(round));
    case Printable::Slips:
        return PaperLayouts::slips(listings, round, room);
    case Printable::BlankSheets:
        return PaperLayouts::transcripts(listings, round, false, room);
    case Printable::Transcripts:
        for (int each = chosen.value_or(1); each <= round; ++each) {
            pages += PaperLayouts::transcripts(listings, each, true, room);
        }
        return pages;
    case Printable::Standings:
        pages = listings.division().rounds.empty() ? pages : wall(listings.standings(round));
        return listings.division().format().isForTeams() ? wall(listings.teams(round)) + pages
                                                         : pages + wall(listings.teams(round));
    case Printable::Crosstable:
        for (const Listing& listing : listings.crosstable(round, roundsOnAPage)) {
            pages += PaperLayouts::crosstable(listing, room);
        }
        return pages;
    case Printable::Results:
        for (int each = 1; each <= round; ++each) {
            pages += PaperLayouts::table(listings.pairings(each), room);
        }
        return pages;
    case Printable::Bracket:
        return PaperLayouts::brackets(listings, room);
    case Printable::Certificates:
        return Certificates::ofPrizes(listings.division()).map(framed);
    case Printable::Promotions:
        return Certificates::ofPromotions(listings.division()).map(framed);
    case Printable::NameCards:
        return PaperLayouts::nameCards(listings, head, room);
    case Printable::PlayerCards:
        return PaperLayouts::playerCards(listings, round, head, room);
    case Printable::Reports:
        return PaperLayouts::playerReports(listings, room);
    case Printable::Prizes:
        break;
    }
    return wall(listings.prizes());
}

QString whyEmpty(Printable part, const Listings& listings) {
    if (part == Printable::Reports) {
        return Printout::tr("No game has been reviewed yet. Review the games first.");
    }
    return part == Printable::Promotions && listings.lastRound() > 0
               ? Printout::tr("Nobody has earned a promotion, so there is no certificate to print.")
               : formatText(Printout::tr("%1: there is nothing to print yet."), Printout::nameOf(part));
}

/// The final ranking comes once, before the first part that shows the event's latest order.
bool followsRanking(Printable part, const Listings& listings, std::optional<int> round) {
    const bool isLatest = round.value_or(listings.lastRound()) >= listings.division().publishedRounds();
    const Division& division = listings.division();
    // A knockout that is printed to be played from has no ranking to show yet.
    const bool hasResults = std::ranges::any_of(
        division.places(), [&](GamePlace place) { return division.game(place).result.has_value(); });
    return hasResults && (part == Printable::Bracket || (part == Printable::Standings && isLatest)) &&
           hasFinalRanking(division);
}

std::vector<Printable> reportOf(const Listings& listings) {
    using enum Printable;
    if (listings.isOver()) {
        return {Bracket, Standings, Prizes, Crosstable, Results};
    }
    return listings.lastRound() == 0 ? std::vector{Players} : std::vector{Pairings, Bracket, Standings, Crosstable};
}

} // namespace

QString Printout::nameOf(Printable part) {
    const std::array names{tr("List of players"),
                           tr("Pairings by table"),
                           tr("Pairings by name"),
                           tr("Score slips"),
                           tr("Blank transcript sheets"),
                           tr("Filled transcript sheets"),
                           tr("Standings"),
                           tr("Crosstable"),
                           tr("Results of all rounds"),
                           tr("Bracket and final ranking"),
                           tr("Prize list"),
                           tr("Prize certificates"),
                           tr("Promotion certificates"),
                           tr("Name cards"),
                           tr("Players’ cards"),
                           tr("Players’ reports")};
    return names[static_cast<std::size_t>(part)];
}

QStringList Printout::addDivision(const Listings& listings, std::vector<Printable> parts, std::optional<int> round) {
    if (round && (*round < 1 || *round > listings.lastRound())) {
        return {formatText(tr("Round %1 is not published."), *round)};
    }
    const Letterhead head(listings.division().settings);
    const bool areChosen = !parts.empty();
    parts = areChosen ? parts : reportOf(listings);
    const int firstPage = pageCount();
    QStringList notes;
    for (bool hasRanking = false; const Printable part : parts) {
        const int before = pageCount();
        if (followsRanking(part, listings, round) && !std::exchange(hasRanking, true)) {
            add(PaperLayouts::wallTable(listings.ranking(), roomOn(m_paper)), head);
        }
        const auto pages = pagesOf(part, listings, round, head, roomOn(m_paper));
        add(pages.value_or(PaperPages()), head);
        if (pageCount() == before && areChosen) {
            notes.append(pages ? whyEmpty(part, listings) : pages.error());
        }
    }
    return pageCount() > firstPage ? notes : QStringList{notes.value(0, whyEmpty(parts.front(), listings))};
}

Expected<Printout> Printout::of(std::span<const Division> divisions, const std::vector<Printable>& parts,
                                std::optional<int> round, Paper paper) {
    Printout whole(paper);
    for (const Division& division : divisions) {
        for (const QString& note : whole.addDivision(Listings(division), parts, round)) {
            whole.m_notes.append(divisions.size() == 1 ? note : DivisionText::about(division, note));
        }
    }
    return whole.m_pages.empty() ? refuse(whole.m_notes.first()) : Expected<Printout>(whole);
}

Printout Printout::of(const EventSettings& event, const std::vector<HallCard>& cards, Paper paper) {
    Printout printout(paper);
    printout.add(PaperLayouts::cards(toText(event.name), cards, roomOn(paper)), Letterhead(event));
    return printout;
}

bool Printout::showsResults(Printable part) {
    using enum Printable;
    return part != Players && part != Pairings && part != ByName && part != Slips && part != BlankSheets &&
           part != NameCards;
}

void Printout::add(const PaperPages& pages, const Letterhead& head) {
    m_pages += pages;
    m_heads.resize(m_pages.size(), head);
}

QPageLayout Printout::layoutOf(int page) const {
    return {sizeOf(m_paper), m_pages[page].isLandscape ? QPageLayout::Landscape : QPageLayout::Portrait, QMarginsF()};
}

void Printout::paint(QPainter& painter, int page) const {
    if (!m_pages[page].isBare) {
        const QRectF inner =
            QRectF(layoutOf(page).fullRectPoints()).adjusted(pageMargin, pageMargin, -pageMargin, -pageMargin);
        paintMargins(painter, page, inner);
        painter.translate(inner.left(), inner.top() + headerHeight);
    }
    m_pages[page].paint(painter);
}

void Printout::paintMargins(QPainter& painter, int page, const QRectF& inner) const {
    const Letterhead& head = m_heads[page];
    const print_style::Type quiet{9, false, print_style::grey};
    const double logo = print_style::picture(painter, {inner.right() - 110, inner.top(), 110, 44}, head.logo);
    const double width = inner.width() - (logo > 0 ? logo + 10 : 0);
    print_style::write(painter, {inner.left(), inner.top(), width, 16}, head.title, {12, false, print_style::grey});
    print_style::write(painter, {inner.left(), inner.top() + 16, width, 31}, m_pages[page].title, {24, true});
    print_style::write(painter, {inner.left(), inner.top() + 47, inner.width(), 13}, m_pages[page].note, quiet);
    const QRectF footer(inner.left(), inner.bottom() - 12, inner.width(), 12);
    print_style::write(painter, footer.adjusted(0, 0, -100, 0), head.footer, quiet);
    print_style::write(painter, footer, formatText(tr("Page %1 of %2"), page + 1, pageCount()), quiet, Qt::AlignRight);
}

bool Printout::printOn(QPagedPaintDevice& device) const {
    QPainter painter;
    for (int page = 0; page < pageCount(); ++page) {
        // Not the whole layout at once: a printer refuses margins of nothing.
        device.setPageSize(sizeOf(m_paper));
        device.setPageOrientation(layoutOf(page).orientation());
        if (!(page == 0 ? painter.begin(&device) : device.newPage())) {
            return false;
        }
        const QPageLayout actual = device.pageLayout();
        painter.resetTransform();
        painter.scale(device.logicalDpiX() / pointsPerInch, device.logicalDpiY() / pointsPerInch);
        painter.translate(-actual.paintRectPoints().topLeft());
        paint(painter, page);
    }
    return painter.end();
}

Expected<QByteArray> Printout::pdf() const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(m_heads.empty() ? QString() : m_heads.front().event);
    writer.setCreator(QStringLiteral("Outflank " OUTFLANK_VERSION));
    writer.setPageMargins({});
    if (!printOn(writer)) {
        return refuse(tr("The PDF could not be made."));
    }
    return buffer.data();
}

QImage Printout::picture(int page, int longerSide) const {
    const QSizeF size = layoutOf(page).fullRectPoints().size();
    const double scale = longerSide / std::max(size.width(), size.height());
    QImage image((size * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    paint(painter, page);
    return image;
}

} // namespace outflank
