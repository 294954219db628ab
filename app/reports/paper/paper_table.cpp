#include "app/reports/paper/paper_page.h"
#include "app/reports/paper/print_style.h"

namespace outflank {
namespace {

/// The widths, heights and type of a table. QTextDocument could page a table too, but takes seconds over a
/// crosstable of 2,560 rows, and one document cannot be painted for the preview and the printer at once.
class TableGrid {
public:
    /// The columns of the kind `wide` share the room that is to spare.
    TableGrid(const Listing& listing, Listing::Kind wide, double type)
        : m_listing(std::make_shared<Listing>(listing)), m_wide(wide), m_type(type) {
        // Text is measured once, since its width is in proportion to its size.
        constexpr double measuredAt = 10;
        for (qsizetype index = 0; const auto& [heading, kind, link, identifies] : listing.columns) {
            const bool isRemark =
                kind == Listing::Kind::Text && heading.isEmpty() && index + 1 == std::ssize(listing.columns);
            m_columns.push_back({kind, isRemark, print_style::widthOf(heading, {measuredAt, true}) / measuredAt});
            for (const QStringList& row : listing.rows) {
                double& width = m_ems[row[index]];
                width = width > 0 ? width : print_style::widthOf(row[index], {measuredAt}) / measuredAt;
                m_columns.back().ems = std::max(m_columns.back().ems, width);
            }
            ++index;
        }
    }

    double type() const { return m_type; }
    void setType(double size) { m_type = size; }
    /// The space between the texts of two rows, in ems.
    void setSpacing(double ems) { m_spacing = ems; }

    /// With text wrapped at that many ems.
    double widthWrappedAt(double ems) const {
        double total = 0;
        for (const Column& column : m_columns) {
            total += leastGap() + widthOf(column, ems);
        }
        return total;
    }

    /// Only the longest texts wrap. Returns the first row of each page.
    std::vector<std::size_t> fitTo(QSizeF room) {
        double ems = room.width() / m_type;
        while (ems > 1 && widthWrappedAt(ems) > room.width()) {
            ems -= 0.1;
        }
        // Some of what is to spare keeps large figures apart.
        const double spare = std::max(0.0, room.width() - widthWrappedAt(ems));
        const auto count = static_cast<double>(m_columns.size());
        m_gap = leastGap() + (isRuled() ? 0 : std::min(0.8 * m_type, spare / count / 2));
        const auto wide = std::ranges::count_if(m_columns, [&](const Column& each) { return isWide(each); });
        const double share = (spare - ((m_gap - leastGap()) * count)) / std::max(1.0, static_cast<double>(wide));
        for (Column& column : m_columns) {
            column.width = widthOf(column, ems) + (isWide(column) ? share : 0);
        }
        std::vector<std::size_t> starts;
        double left = 0;
        for (std::size_t index = 0; index < m_listing->rows.size(); ++index) {
            const double height = heightOf(m_listing->rows[index]);
            if (height > left) {
                starts.push_back(index);
                left = room.height() - headingHeight();
            }
            left -= height;
        }
        return starts;
    }

    PaperPages pages(const PaperRoom& room, bool isLandscape) {
        const QSizeF size = isLandscape ? room.landscape : room.portrait;
        std::vector<std::size_t> starts = fitTo(size);
        starts.push_back(m_listing->rows.size());
        PaperPages all;
        for (std::size_t page = 0; page + 1 < starts.size(); ++page) {
            const auto rows = std::span(m_listing->rows).subspan(starts[page], starts[page + 1] - starts[page]);
            all.push_back({m_listing->title, m_listing->note, isLandscape,
                           [grid = *this, rows, size](QPainter& painter) { grid.paint(painter, rows, size.width()); }});
        }
        return all;
    }

private:
    struct Column {
        Listing::Kind kind;
        bool isRemark = false;
        double headingEms = 0;
        double ems = 0; ///< of its longest cell
        double width = 0;
    };

    /// Headings and remarks stop growing early, and leave the width to the names.
    double smallType() const { return std::min(0.85 * m_type, 7 + (0.2 * m_type)); }
    double typeOf(const Column& column) const { return column.isRemark ? smallType() : m_type; }
    double leastGap() const { return std::min(m_type, 6 + (0.4 * m_type)); }
    double headingHeight() const { return 2.3 * smallType(); }
    bool isRuled() const { return m_wide == Listing::Kind::Centred; }
    bool isWide(const Column& column) const { return column.kind == m_wide && !column.isRemark; }

    double widthOf(const Column& column, double longestText) const {
        // A figure is short, but a country may have been spelled out at any length.
        constexpr double longestCode = 12;
        double ems = std::min(column.ems, column.kind == Listing::Kind::Text ? longestText : longestCode);
        for (const Column& other : isRuled() && isWide(column) ? std::span(m_columns) : std::span<const Column>()) {
            ems = std::max(ems, isWide(other) ? std::min(other.ems, longestCode) : 0);
        }
        return std::max(ems * typeOf(column), std::min(column.headingEms, longestCode) * smallType());
    }

    double heightOf(const QStringList& row) const {
        double height = 0;
        for (qsizetype index = 0; const Column& column : m_columns) {
            const QString& text = row[index++];
            const double type = typeOf(column);
            height = std::max(height, m_ems.value(text) * type <= column.width
                                          ? print_style::lineSpacing * type * static_cast<double>(text.count(u'\n') + 1)
                                          : print_style::heightOf(text, {type}, column.width));
        }
        return height + (m_spacing * m_type);
    }

    void paint(QPainter& painter, std::span<const QStringList> rows, double width) const {
        paintRow(painter, toTexts(m_listing->columns, &Listing::Column::heading), true, 0, headingHeight());
        double top = headingHeight();
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const double height = heightOf(rows[index]);
            if (index % 2 == 1) {
                painter.fillRect(QRectF(0, top, width, height), print_style::shade);
            }
            paintRow(painter, rows[index], false, top, height);
            top += height;
        }
        print_style::rule(painter, {0, headingHeight()}, {width, headingHeight()}, 0.8);
        print_style::rule(painter, {0, top}, {width, top});
        for (double left = 0; const Column& column : m_columns) {
            if (isRuled() && isWide(column)) {
                print_style::rule(painter, {left, 0}, {left, top}, 0.25);
            }
            left += column.width + m_gap;
        }
    }

    void paintRow(QPainter& painter, const QStringList& row, bool isHeading, double top, double height) const {
        constexpr std::array alignments{Qt::AlignLeft, Qt::AlignLeft, Qt::AlignRight, Qt::AlignHCenter};
        double left = m_gap / 2;
        for (qsizetype index = 0; const Column& column : m_columns) {
            print_style::write(painter, {left, top, column.width, height}, row[index++],
                               {isHeading ? smallType() : typeOf(column), isHeading},
                               alignments[static_cast<std::size_t>(column.kind)]);
            left += column.width + m_gap;
        }
    }

    // Shared with the copy that each page keeps.
    std::shared_ptr<const Listing> m_listing;
    QHash<QString, double> m_ems;
    Listing::Kind m_wide;
    double m_type;
    std::vector<Column> m_columns;
    double m_gap = 0;
    double m_spacing = 0.55;
};

/// Text that wraps any narrower is hard to read.
constexpr double narrowestTextEms = 11;

/// Makes the type smaller if the table is too wide even for a turned page. Returns whether the page is turned.
bool turnsToFit(TableGrid& grid, const PaperRoom& room) {
    const bool isLandscape = grid.widthWrappedAt(narrowestTextEms) > room.portrait.width();
    while (grid.widthWrappedAt(narrowestTextEms) > room.landscape.width()) {
        grid.setType(0.98 * grid.type());
    }
    return isLandscape;
}

/// While names stay on one line, and the table takes no more than `pages`, if that is given.
TableGrid grownTo(TableGrid grid, double largestType, QSizeF room, std::optional<std::size_t> pages) {
    constexpr double unwrappedEms = 13;
    constexpr double step = 0.5;
    for (TableGrid larger = grid; larger.type() + step <= largestType; grid = larger) {
        larger.setType(larger.type() + step);
        if (larger.widthWrappedAt(unwrappedEms) > room.width() || (pages && larger.fitTo(room).size() > *pages)) {
            break;
        }
    }
    return grid;
}

/// The type grows, and then the rows, for as long as that takes no further page.
PaperPages filledPages(TableGrid grid, const PaperRoom& room, double usualType, double largestType) {
    // Beyond this the last page is a small part of the whole, and trying sizes takes long.
    constexpr std::size_t mostPagesToFill = 8;
    constexpr double gainWorthTurning = 1.25;
    bool isLandscape = turnsToFit(grid, room);
    const auto size = [&] { return isLandscape ? room.landscape : room.portrait; };
    grid = grownTo(grid, usualType, size(), std::nullopt);
    const std::size_t pages = grid.fitTo(size()).size();
    if (pages > mostPagesToFill) {
        return grid.pages(room, isLandscape);
    }
    grid = grownTo(grid, largestType, size(), pages);
    if (const TableGrid turned = grownTo(grid, largestType, room.landscape, pages);
        turned.type() >= gainWorthTurning * grid.type()) {
        grid = turned;
        isLandscape = true;
    }
    for (int twentieths = 50; twentieths >= 11; --twentieths) {
        grid.setSpacing(twentieths / 20.0);
        if (grid.fitTo(size()).size() <= pages) {
            break;
        }
    }
    return grid.pages(room, isLandscape);
}

} // namespace

PaperPages PaperLayouts::table(const Listing& listing, const PaperRoom& room) {
    TableGrid grid(listing, Listing::Kind::Text, 10);
    const bool isLandscape = turnsToFit(grid, room);
    return grid.pages(room, isLandscape);
}

PaperPages PaperLayouts::wallTable(const Listing& listing, const PaperRoom& room) {
    return filledPages(TableGrid(listing, Listing::Kind::Text, 10), room, 12, 30);
}

PaperPages PaperLayouts::crosstable(const Listing& listing, const PaperRoom& room) {
    return filledPages(TableGrid(listing, Listing::Kind::Centred, 8), room, 8, 13);
}

} // namespace outflank
