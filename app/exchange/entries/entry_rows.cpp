#include "app/exchange/entries/entry_rows.h"

#include "app/exchange/entries/entry_lines.h"
#include "app/exchange/entries/person_cells.h"
#include "app/people/countries.h"
#include "app/text/text.h"

#include <QDate>
#include <ranges>

namespace outflank {
namespace {

bool holdsName(const QString& field) {
    return field == u"name" || field == u"family" || field == u"given";
}

QString quotable(const QString& text) {
    constexpr qsizetype longest = 40;
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

/// False if the cell cannot be read, which leaves the person as they were.
bool readDetail(Person& person, const QString& field, const QString& text) {
    const bool isText =
        field == u"club" || field == u"town" || field == u"team" || field == u"tags" || field == u"division";
    const bool isWord = field == u"country" || field == u"gender" || field == u"latin";
    if (isErrorCell(text)) {
        return false;
    }
    // Else everyone with no club would be of the club "None". "NO" is Norway, though.
    if ((isText || isWord) && saysNone(text) && (field != u"country" || text != u"NO")) {
        return !hasLetters(text);
    }
    Person changed = person;
    if (!PersonCells::set(changed, field, text)) {
        return false;
    }
    if (field == u"country") {
        changed.country = Countries::codeOf(changed.country);
    }
    const bool isUnknown = (field == u"country" && changed.country.empty()) ||
                           (field == u"gender" && changed.gender != "F" && changed.gender != "M");
    if (!isUnknown) {
        person = std::move(changed);
    }
    return !isUnknown;
}

/// The same for a field that several columns may hold.
bool readRepeatable(Person& person, PrivateDetails& details, const QString& field, const QString& heading,
                    const QString& text) {
    Person alone;
    if (isErrorCell(text) || !PersonCells::set(alone, field, text)) {
        return false;
    }
    const auto append = [&](std::string& whole, const char* gap) {
        whole += saysNone(text) ? "" : (whole.empty() ? "" : gap) + text.simplified().toStdString();
    };
    if (field == u"grade") {
        person.grade = std::max(person.grade, alone.grade);
    } else if (field == u"field") {
        details.fields.push_back({heading.simplified().toStdString(), text.simplified().toStdString()});
    } else if (field == u"reading") {
        append(details.reading, " ");
    } else {
        append(field == u"note" ? details.note : details.contact, ", ");
    }
    return true;
}

/// A rule, the 0 that a formula gives for an empty cell, or figures with nobody's details beside them.
bool isNoName(const QString& name, bool hasDetails) {
    static const auto signs = unicodePattern("^[\\W_0ー]*$");
    static const auto figures = unicodePattern("^(?!=)[\\W\\d]*$");
    return name.contains(signs) || (!hasDetails && name.contains(figures));
}

/// What no total, heading or footer has: it may have a sum, a count or today's date.
bool hasPersonalDetails(const Person& person) {
    const auto isGroup = [](const std::string& text) {
        return !text.empty() && text.find_first_of("0123456789") != 0 && !isPlainHeading(toText(text));
    };
    static const int latestBirth = QDate::currentDate().year() - 3;
    return !person.country.empty() || !person.gender.empty() || person.grade || isGroup(person.club) ||
           isGroup(person.team) || person.birthYear.value_or(latestBirth) < latestBirth;
}

/// A spare row may have its number and country filled in beforehand.
bool isFreePlace(const QString& name, const Person& person) {
    return !person.rating && !person.birthYear && person.gender.empty() && marksFreePlace(name);
}

class EntryRowReader {
    Q_DECLARE_TR_FUNCTIONS(EntryRows)

public:
    explicit EntryRowReader(const EntryTable& table)
        : m_table(table),
          m_fields(table.columns.fields),
          m_rows(table.body()),
          m_nameColumn(m_fields.contains("name") ? m_fields.indexOf("name")
                                                 : std::ranges::find_if(m_fields, holdsName) - m_fields.begin()),
          m_hasDetails(std::ranges::count_if(m_rows, [](const CellRow& row) { return row.filledCells() > 1; }) * 2 >
                       std::ssize(m_rows)) {
        findListMarks();
    }

    EntryRow personOf(const CellRow& row) const {
        EntryRow read;
        QHash<QString, QString> names;
        for (qsizetype column = 0; column < std::min(m_fields.size(), row.cells.size()); ++column) {
            const QString& cell = row.cells[column];
            const QString text = column == m_nameColumn ? cell.mid(lengthOfListMark(cell, m_hasLooseMarks)) : cell;
            if (holdsName(m_fields[column]) && !isErrorCell(cell)) {
                names[m_fields[column]] += u' ' + text;
            }
        }
        // The name as shown comes first, since a Latin spelling replaces the family and given names.
        if (names.value("name").trimmed().isEmpty()) {
            names["name"] = names.value("family") + names.value("given");
        }
        for (const auto& [field, text] : names.asKeyValueRange()) {
            if (const auto set = PersonCells::set(read.person, field, text); !set) {
                read.fault = set.error();
            }
        }
        readDetails(row, read);
        const qsizetype width = std::max(m_table.header ? m_table.header->width : mostColumns, m_fields.size());
        if (m_table.isPartedByCommas && !row.cells.value(width).isEmpty()) {
            read.fault = tr("The row has more cells than the header. Put a name with a comma in quotation marks.");
        } else if (read.person.name.empty() && read.fault.isEmpty()) {
            read.fault = tr("The name is missing.");
        }
        return read;
    }

    /// Nothing for a player.
    QString whyNoPlayer(std::size_t index, const Person& person) const {
        const CellRow& row = m_rows[index];
        const QString cell = nameCellOf(row);
        const QString name =
            person.name.empty() ? cell.mid(lengthOfListMark(cell, m_hasLooseMarks)) : toText(person.name);
        const auto because = [&](const QString& reason) { return formatText(reason, quotable(name)); };
        const bool hasDetails = hasPersonalDetails(person);
        // A total may have the count of the rows among the numbers.
        const bool hasNumber = person.number > std::ssize(m_rows);
        if (row.isHidden && !name.isEmpty()) {
            return because(tr("“%1” was left out, as the row is hidden."));
        }
        if (isErrorCell(name)) {
            return because(tr("“%1” was left out, as it is a formula’s error."));
        }
        // Someone with a number and details is no spare row, and their missing name refuses the list. Several such rows
        // below the last name were filled in beforehand.
        const bool isAfterTheNames =
            index > m_lastNamedRow && m_rows.size() > m_lastNamedRow + 2 && !person.rating && !person.birthYear;
        if (name.isEmpty() && hasDetails && hasNumber && !row.isHidden && !row.mergedUp.any() && !isAfterTheNames) {
            return {};
        }
        if (row.mergedUp[std::min<qsizetype>(m_nameColumn, mostColumns - 1)] ||
            isNoName(name, hasDetails || hasNumber)) {
            return tr("Left out, as it has no name.");
        }
        if (marksExample(name) || marksExample(row.cells.first())) {
            return because(tr("“%1” was left out, as it is an example."));
        }
        if (isFreePlace(name, person)) {
            return because(tr("“%1” was left out, as it is no name."));
        }
        // A total or a label may have any word beside it, where the clubs stand.
        const bool isTotal = isTotalRow(row, name);
        const bool hasOnlyWords = person.country.empty() && person.gender.empty() && !person.birthYear && !hasNumber;
        if (hasOnlyWords && isLabel(name)) {
            return because(tr("“%1” was left out, as it is a heading or a remark."));
        }
        if (!name.endsWith(u':') && (hasDetails || hasNumber) && !(isTotal && hasOnlyWords)) {
            return {};
        }
        if (isRepeatedHeader(row)) {
            return tr("Left out, as it repeats the header.");
        }
        if (isTotal) {
            return because(tr("“%1” was left out, as it is a total."));
        }
        return isRemark(index, name) && !person.rating
                   ? because(tr("“%1” was left out, as it is a heading or a remark."))
                   : QString();
    }

private:
    /// Longer than any name, and short enough for the patterns to be quick.
    static constexpr qsizetype longestLookedAt = 300;

    QString nameCellOf(const CellRow& row) const { return row.cells.value(m_nameColumn).left(longestLookedAt); }

    void findListMarks() {
        std::vector<std::size_t> marked;
        std::size_t names = 0;
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            const QString cell = nameCellOf(m_rows[index]);
            if (hasLetters(cell) && lengthOfListMark(cell, true) > 0) {
                marked.push_back(index);
            }
            names += hasLetters(cell) ? 1 : 0;
            m_lastNamedRow = hasLetters(cell) && !marksFreePlace(cell) ? index : m_lastNamedRow;
        }
        m_hasLooseMarks = marked.size() >= 2 && marked.size() * 3 >= names;
        if (marked.size() >= 2 && marked.size() * 2 >= names) {
            m_markedRows = {marked.front(), marked.back()};
        }
    }

    void readDetails(const CellRow& row, EntryRow& read) const {
        PrivateDetails details;
        for (qsizetype column = 0; column < std::min(m_fields.size(), row.cells.size()); ++column) {
            const QString& field = m_fields[column];
            const QString& cell = row.cells[column];
            if (field.isEmpty() || cell.isEmpty()) {
                continue;
            }
            const QString heading = m_table.headingText(column).isEmpty() ? formatText(tr("Column %1"), column + 1)
                                                                          : m_table.headingText(column);
            bool isRead = !isErrorCell(cell);
            if (field == u"division" && isRead && !saysNone(cell)) {
                read.divisions = QStringList{cell.simplified()};
            } else if (PersonCells::mayRepeat(field)) {
                isRead = readRepeatable(read.person, details, field, heading, cell);
            } else if (!holdsName(field)) {
                isRead = readDetail(read.person, field, cell);
            }
            if (!isRead) {
                read.notes.append(formatText(tr("%1 left empty: “%2” cannot be used."),
                                             field == u"field" ? quotable(heading) : PersonCells::label(field),
                                             quotable(cell)));
            }
        }
        read.person.details.set(std::move(details));
    }

    bool isRepeatedHeader(const CellRow& row) const {
        if (!m_table.header) {
            return false;
        }
        const QString name = nameCellOf(row);
        return !name.isEmpty() && (name == nameCellOf(m_table.rows[m_table.header->firstRow]) ||
                                   name == nameCellOf(m_table.rows[m_table.header->lastRow]));
    }

    /// As a section's heading is, over the columns of other details.
    bool isMergedAcross(const CellRow& row) const {
        for (qsizetype column = m_nameColumn + 1;
             column < std::min<qsizetype>(m_fields.size(), mostColumns) && row.mergedLeft[column]; ++column) {
            if (m_table.header && !holdsName(m_fields[column]) && !m_table.header->texts.value(column).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /// A message has its title above its numbered lines, and its signature after an empty line below. Several lines
    /// that could be names are names, unless they follow a farewell.
    bool isAroundTheList(std::size_t index) const {
        constexpr std::size_t longestMessagePart = 10;
        if (!m_markedRows) {
            return false;
        }
        const auto [first, last] = *m_markedRows;
        const bool isBelowAGap = index > last && std::cmp_greater(m_rows[index].line - m_rows[last].line, index - last);
        const auto part = index < first ? m_rows.first(first) : m_rows.subspan(last + 1);
        if ((index >= first && !isBelowAGap) || part.size() > longestMessagePart) {
            return false;
        }
        const auto couldBeName = [this](const CellRow& row) {
            return hasLetters(nameCellOf(row)) && !looksLikeRemark(nameCellOf(row));
        };
        const auto isFarewell = [&](const CellRow& row) {
            return isBelowAGap && row.line < m_rows[index].line && !couldBeName(row) && !nameCellOf(row).endsWith(u':');
        };
        const bool isMixed = std::ranges::any_of(m_rows.subspan(first, std::min(last + 2, m_rows.size()) - first) |
                                                     std::views::take(2 * longestMessagePart),
                                                 [&](const CellRow& row) {
                                                     return row.line <= m_rows[last].line + 1 && couldBeName(row) &&
                                                            lengthOfListMark(nameCellOf(row), true) == 0;
                                                 });
        return (std::ranges::count_if(part, couldBeName) <= 1 && !isMixed) || std::ranges::any_of(part, isFarewell);
    }

    /// The cells of the name as they stand in the file, whichever of them is the family name.
    QString namesAsTyped(const CellRow& row) const {
        QStringList cells;
        for (qsizetype column = 0; column < m_fields.size(); ++column) {
            cells.append(holdsName(m_fields[column]) ? row.cells.value(column).left(longestLookedAt) : QString());
        }
        return cells.join(u' ').simplified();
    }

    /// Whether a row of one cell is, by its place, outside the list.
    bool standsApart(std::size_t index) const {
        static const auto prose = unicodePattern(R"(\d\d|^\p{Lu}.* \p{Ll}{6})");
        constexpr int farAway = 20;
        const auto gapAbove = [this](std::size_t row) {
            return row == 0 ? 0 : m_rows[row].line - m_rows[row - 1].line - 1;
        };
        if (m_rows[index].filledCells() > 1) {
            return false;
        }
        if (isAroundTheList(index)) {
            return true;
        }
        const bool isStray = gapAbove(index) > farAway && (index + 1 == m_rows.size() || gapAbove(index + 1) > farAway);
        return isStray || (m_hasDetails && gapAbove(index) > 0 && nameCellOf(m_rows[index]).contains(prose));
    }

    bool isRemark(std::size_t index, const QString& name) const {
        const CellRow& row = m_rows[index];
        // A numbered line is an entry, whatever else it says.
        const bool isListed = m_markedRows && lengthOfListMark(nameCellOf(row), true) > 0;
        return isMergedAcross(row) || standsApart(index) ||
               (!isListed && (isPlainHeading(name) || looksLikeRemark(name) ||
                              (m_fields.contains("given") && looksLikeRemark(namesAsTyped(row)))));
    }

    bool isTotalRow(const CellRow& row, const QString& name) const {
        return looksLikeTotal(name) || looksLikeTotal(namesAsTyped(row)) ||
               (m_hasLooseMarks && looksLikeTotal(nameCellOf(row)));
    }

    const EntryTable& m_table;
    const QStringList& m_fields;
    std::span<const CellRow> m_rows;
    qsizetype m_nameColumn = 0;
    std::size_t m_lastNamedRow = 0;
    bool m_hasLooseMarks = false;
    std::optional<std::pair<std::size_t, std::size_t>> m_markedRows; ///< the first and last, if most rows are marked
    bool m_hasDetails = false;                                       ///< most rows have more than a name
};

} // namespace

std::vector<EntryRow> EntryRows::read(const EntryTable& table) {
    const EntryRowReader reader(table);
    std::vector<EntryRow> rows;
    for (std::size_t index = 0; const CellRow& cells : table.body()) {
        EntryRow& row = rows.emplace_back(reader.personOf(cells));
        const auto told = table.isPlayerOnLine.find(cells.line);
        QString reason;
        if (told == table.isPlayerOnLine.end()) {
            reason = reader.whyNoPlayer(index, row.person);
        } else if (!told->second) {
            reason = tr("Left out, as you chose.");
        }
        row.isPlayer = reason.isEmpty();
        row.notes = row.isPlayer ? row.notes : QStringList{reason};
        ++index;
    }
    joinRepeatedSignUps(table, rows);
    return rows;
}

} // namespace outflank
