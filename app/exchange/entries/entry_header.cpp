// Finds the header of an entry list.
#include "app/exchange/entries/entry_columns.h"
#include "app/exchange/entries/entry_lines.h"

namespace outflank {
namespace {

bool isHeadingOfNames(Heading heading) {
    return heading == Heading::Name || heading == Heading::Family || heading == Heading::AboutName ||
           heading == Heading::LatinName || heading == Heading::OtherName;
}

EntryHeader headerOfRow(std::span<const CellRow> rows, std::size_t index) {
    EntryHeader header{index, index, rows[index].cells, {}, rows[index].width};
    for (const QString& text : std::as_const(header.texts)) {
        header.headings.append(text.isEmpty() ? Heading::Unknown : headingOf(text));
    }
    return header;
}

/// Below a run of names, a lone "Players" is a section's heading or a footer.
bool canHead(const EntryHeader& header, std::span<const CellRow> rows) {
    const auto isName = [](const CellRow& row) {
        return row.filledCells() == 1 && hasLetters(row.cells.last()) && !looksLikeRemark(row.cells.last());
    };
    const CellRow& row = rows[header.firstRow];
    const int mostTitles = isPlainHeading(row.cells.last()) && header.firstRow + 1 < rows.size() ? 3 : 0;
    if (row.filledCells() == 1 && std::ranges::count_if(rows.first(header.firstRow), isName) > mostTitles) {
        return false;
    }
    return std::ranges::any_of(header.headings, isHeadingOfNames) ||
           (header.headings.contains(Heading::Given) && header.knownHeadings() > 1);
}

/// Each section of a list may have the header, and a later one a column more.
bool isShorterCopy(const EntryHeader& earlier, const EntryHeader& later) {
    return earlier.firstRow + 1 < later.firstRow && earlier.knownHeadings() > 1 &&
           later.headings.mid(0, earlier.headings.size()) == earlier.headings;
}

/// Whether the lower row says more about the upper one's columns, and is not the first player.
bool isSecondRow(const EntryHeader& upper, const EntryHeader& lower, const CellRow& lowerRow) {
    static const QRegularExpression script(QStringLiteral("(?i)^(?:漢字|한글|한자|kanji|english)$"));
    qsizetype known = 0;
    for (qsizetype column = 0; column < lower.texts.size(); ++column) {
        const QString& text = lower.texts[column];
        const bool isKnown = lower.headings[column] != Heading::Unknown || text.contains(script);
        if (!isKnown && !text.isEmpty() && !lowerRow.mergedUp[column] &&
            isHeadingOfNames(upper.headings.value(column))) {
            return false;
        }
        known += isKnown ? 1 : 0;
    }
    return known > 0 && known * 2 >= lowerRow.filledCells();
}

EntryHeader joinedRows(const EntryHeader& upper, const EntryHeader& lower) {
    EntryHeader both{upper.firstRow, lower.lastRow, {}, {}, std::max(upper.width, lower.width)};
    QString group;
    for (qsizetype column = 0; column < std::max(upper.texts.size(), lower.texts.size()); ++column) {
        const QString above = upper.texts.value(column);
        const QString below = lower.texts.value(column);
        group = above.isEmpty() ? group : above;
        Heading heading = lower.headings.value(column);
        if (heading == Heading::Unknown) {
            heading = upper.headings.value(column);
        }
        // "Name" under "Club" is the club's, and "Family" under "Parent" is not the player's.
        if (const Heading ofGroup = below.isEmpty() ? Heading::Unknown : headingOf(group + u' ' + below);
            heading == Heading::Name && ofGroup != Heading::Unknown) {
            heading = ofGroup;
        } else if (!below.isEmpty() && (isHeadingOfNames(heading) || heading == Heading::Given) &&
                   headingOf("name (" + group + u')') == Heading::OtherName) {
            heading = Heading::OtherName;
        }
        both.texts.append(above == below ? above : QString(above + u' ' + below).trimmed());
        both.headings.append(heading);
    }
    return both;
}

} // namespace

std::optional<EntryHeader> EntryHeader::find(std::span<const CellRow> rows) {
    std::vector<EntryHeader> candidates;
    for (std::size_t index = 0; index < std::min(rows.size(), titleRows + 1); ++index) {
        candidates.push_back(headerOfRow(rows, index));
    }
    const auto merit = [&](const EntryHeader& header) {
        return std::pair(header.knownHeadings(), rows[header.firstRow].filledCells() > 1);
    };
    const EntryHeader* best = nullptr;
    for (const EntryHeader& header : std::span(candidates).first(std::min(rows.size(), titleRows))) {
        if (canHead(header, rows) && (best == nullptr || merit(header) > merit(*best))) {
            best = &header;
        }
    }
    if (best == nullptr) {
        return std::nullopt;
    }
    const auto first =
        std::ranges::find_if(candidates, [&](const auto& header) { return isShorterCopy(header, *best); });
    if (first != candidates.end()) {
        return EntryHeader{first->firstRow, first->firstRow, best->texts, best->headings, best->width};
    }
    const std::size_t index = best->firstRow;
    const auto belongTogether = [&](std::size_t upper) {
        return upper + 1 < candidates.size() && rows[upper + 1].line == rows[upper].line + 1 &&
               isSecondRow(candidates[upper], candidates[upper + 1], rows[upper + 1]);
    };
    if (belongTogether(index)) {
        return joinedRows(*best, candidates[index + 1]);
    }
    // The row above is a title, unless it has headings of its own or stands over groups of columns.
    const bool isPartOfHeader = index > 0 && rows[index - 1].filledCells() > 1 &&
                                (candidates[index - 1].knownHeadings() > 0 || best->headings.count(Heading::Name) > 1);
    return isPartOfHeader && belongTogether(index - 1) ? joinedRows(candidates[index - 1], *best) : *best;
}

} // namespace outflank
