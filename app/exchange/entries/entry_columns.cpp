#include "app/exchange/entries/entry_columns.h"

#include "app/exchange/entries/entry_lines.h"
#include "app/exchange/entries/person_cells.h"

#include <QMap>

namespace outflank {
namespace {

QStringList filledCellsOf(std::span<const CellRow> rows, qsizetype column) {
    QStringList cells;
    for (const CellRow& row : rows) {
        if (column < row.cells.size() && !row.cells[column].isEmpty()) {
            cells.append(row.cells[column]);
        }
    }
    return cells;
}

qsizetype countWithLetters(const QStringList& cells) {
    return std::ranges::count_if(cells, [](const QString& cell) { return hasLetters(cell); });
}

/// The columns from `first` on, without a stray cell far to the right.
qsizetype extentOf(std::span<const CellRow> rows, qsizetype first) {
    constexpr qsizetype widestGap = 8;
    qsizetype extent = first;
    for (qsizetype column = first; column < std::min<qsizetype>(extent + widestGap, mostColumns); ++column) {
        const auto isFilled = [&](const CellRow& row) { return !row.cells.value(column).isEmpty(); };
        extent = std::ranges::any_of(rows, isFilled) ? column + 1 : extent;
    }
    return extent;
}

/// Taking the numbers of rows for the federation's would rate the wrong people. Rows may have been sorted, deleted or
/// added since they were numbered.
bool onlyCountsRows(const QStringList& cells, qsizetype rows, Heading heading) {
    QList<int> numbers;
    for (const QString& cell : cells) {
        static const QRegularExpression shape(QStringLiteral("^\\W*(\\d{1,9})(?:[.,]0+)?\\W*$"));
        if (const int number = shape.match(cell.normalized(QString::NormalizationForm_KC)).captured(1).toInt();
            number > 0) {
            numbers.append(number);
        }
    }
    const qsizetype count = numbers.size();
    // The federation's oldest members do have such numbers, but never most of a field.
    if (count == 0 || count * 2 < rows || (heading == Heading::FederationNumber && count < 3)) {
        return false;
    }
    std::ranges::sort(numbers);
    const bool allDiffer = std::ranges::adjacent_find(numbers) == numbers.end();
    const qsizetype highest = (2 * count) + (allDiffer && count > 1 ? 10 : 0);
    const auto small = std::ranges::upper_bound(numbers, highest) - numbers.begin();
    const bool isRun = count >= 3 && numbers.last() - numbers.first() < 2 * count;
    const bool isBibs = heading == Heading::Number && numbers.first() % 100 == 1 && numbers.last() < 2000;
    return small * 4 >= count * 3 || (isRun && (numbers.last() < 100 || isBibs));
}

class ColumnReader {
public:
    ColumnReader(const EntryHeader& header, std::span<const CellRow> rows)
        : m_header(header), m_headerRow(rows[header.firstRow]), m_rows(rows.subspan(header.lastRow + 1)) {
        const qsizetype extent = extentOf(m_rows, header.texts.size());
        m_columns.fields.resize(header.width > 0 ? std::min(extent, header.width) : extent);
    }

    EntryColumns read() {
        using enum Heading;
        readNames();
        readNumbers();
        const QList<std::pair<QList<Heading>, QString>> details{
            {{Country}, "country"}, {{Club, School}, "club"},
            {{Rating}, "rating"},   {{Born}, "born"},
            {{Gender}, "gender"},   {{Team}, "team"},
            {{Town}, "town"},       {{DivisionName, FrenchCategory}, "division"}};
        for (const auto& [headings, field] : details) {
            assign(columnsOf(headings).mid(0, 1), field);
        }
        QList<qsizetype> tags = columnsOf({Tags}) + columnsOf({FrenchCategory});
        tags.removeAll(m_columns.fields.indexOf("division"));
        assign(tags.mid(0, 1), "tags");
        readGrades();
        readPrivateDetails();
        return m_columns;
    }

private:
    /// In the order of the headings. Empty ones count only where there are no others.
    QList<qsizetype> columnsOf(const QList<Heading>& headings, bool needsLetters = false) const {
        QList<qsizetype> all;
        for (const Heading heading : headings) {
            for (qsizetype column = 0; column < m_header.headings.size(); ++column) {
                if (m_header.headings[column] == heading) {
                    all.append(column);
                }
            }
        }
        QList<qsizetype> used = all;
        used.removeIf([&](qsizetype column) {
            const QStringList cells = filledCellsOf(m_rows, column);
            return needsLetters ? countWithLetters(cells) == 0 : cells.isEmpty();
        });
        return used.isEmpty() && !needsLetters ? all : used;
    }

    void assign(const QList<qsizetype>& columns, const QString& field) {
        for (const qsizetype column : columns) {
            m_columns.fields[column] = field;
        }
    }

    bool isLatin(qsizetype column) const {
        static const QRegularExpression latin(QStringLiteral("\\p{Latin}"));
        const QStringList cells = filledCellsOf(m_rows, column);
        return cells.filter(latin).size() * 2 > cells.size();
    }

    /// Of two columns with one meaning, as "氏名" and "Name", takes out the one in Latin letters.
    QList<qsizetype> takeLatinTwin(QList<qsizetype>& columns) const {
        if (columns.size() != 2 || isLatin(columns[0]) == isLatin(columns[1])) {
            return {};
        }
        return {columns.takeAt(isLatin(columns[0]) ? 0 : 1)};
    }

    /// A form may ask both who fills it in and who plays.
    void keepThePlayersName(QList<qsizetype>& columns) const {
        static const QRegularExpression ofThePlayer(QStringLiteral(
            "(?i)(?:player|child|participant|full).+name|nom .*(?:joueur|enfant)|選手|参加者|出場者|선수|참가자"));
        QList<qsizetype> own = columns;
        own.removeIf([&](qsizetype column) { return !m_header.texts.value(column).contains(ofThePlayer); });
        columns = own.size() == 1 ? own : columns;
    }

    void readNames() {
        using enum Heading;
        QList<qsizetype> name = columnsOf({Name}, true);
        QList<qsizetype> family = columnsOf({Family}, true);
        QList<qsizetype> given = columnsOf({Given}, true);
        QList<qsizetype> latin = columnsOf({LatinName}, true) + takeLatinTwin(name);
        keepThePlayersName(name);
        const QList<qsizetype> latinFamily = takeLatinTwin(family);
        const QList<qsizetype> latinGiven = takeLatinTwin(given);
        if (!latinFamily.isEmpty() && !latinGiven.isEmpty()) {
            m_columns.joinsNames = name.isEmpty();
            name = name.isEmpty() ? family + given : name;
            family = latinFamily;
            given = latinGiven;
        } else if (name.size() == 1 && family.isEmpty() != given.isEmpty()) {
            // "Nom" beside "Prénom" is the family name; "이름" beside "성" is the given name.
            std::swap(name, family.isEmpty() ? family : given);
        } else if (name.isEmpty() && family.isEmpty()) {
            name = (columnsOf({AboutName, LatinName, Given, OtherName}, true) + columnsOf({Name, Family})).mid(0, 1);
            latin.removeAll(name.value(0, -1));
            given.removeAll(name.value(0, -1));
        }
        assign(name, "name");
        assign(family, "family");
        assign(given, "given");
        assign(latin.mid(0, 1), "latin");
        if (name.size() == 1 && family.isEmpty()) {
            readRestOfName(name.first());
        }
    }

    /// "Name" may be merged over a column of family names and one of given names. CSV loses the merge.
    void readRestOfName(qsizetype first) {
        const QStringList names = filledCellsOf(m_rows, first);
        const bool areSingleWords = names.filter(QStringLiteral(" ")).size() * 2 < names.size();
        for (qsizetype next = first + 1; next < m_columns.fields.size() && m_header.texts.value(next).isEmpty();
             ++next) {
            const qsizetype filled = countWithLetters(filledCellsOf(m_rows, next));
            const bool isMerged = m_headerRow.mergedLeft[next];
            if (filled * 2 > countWithLetters(names) && (isMerged || (areSingleWords && next == first + 1))) {
                m_columns.fields[next] = "name";
                m_columns.joinsNames = true;
            }
        }
    }

    void readNumbers() {
        using enum Heading;
        const QStringList& fields = m_columns.fields;
        const qsizetype names = std::max(fields.indexOf("name"), fields.indexOf("family"));
        const qsizetype players = names < 0 ? 0 : countWithLetters(filledCellsOf(m_rows, names));
        QList<qsizetype> columns = columnsOf({FederationNumber, Id, Number});
        for (const qsizetype column : std::as_const(columns)) {
            m_columns.countsRows[column] =
                onlyCountsRows(filledCellsOf(m_rows, column), players, m_header.headings[column]);
        }
        // Beside a column for the federation's numbers, even an empty one, any other number is the list's own.
        const bool hasBetter = m_header.headings.contains(FederationNumber);
        columns.removeIf([&](qsizetype column) {
            const Heading heading = m_header.headings[column];
            return m_columns.countsRows[column] || (hasBetter && heading != FederationNumber) ||
                   (heading == Number && m_header.headings.contains(Id));
        });
        assign(columns.mid(0, 1), "id");
    }

    static qsizetype countReadable(const QStringList& cells, const QString& field) {
        return std::ranges::count_if(cells, [&](const QString& cell) {
            Person person;
            return PersonCells::set(person, field, cell).has_value();
        });
    }

    /// "Grade" may be the year at school, and a column of 初段 and 3級 may have any heading.
    void readGrades() {
        static const QRegularExpression gradeWord(QStringLiteral("(?i)[段級단급]|dan|kyu"));
        for (qsizetype column = 0; column < m_header.headings.size() && column < m_columns.fields.size(); ++column) {
            const Heading heading = m_header.headings[column];
            const bool isHeaded = heading == Heading::PlayingGrade;
            if (!isHeaded && heading != Heading::Unknown && heading != Heading::RowCount) {
                continue;
            }
            const QStringList cells = filledCellsOf(m_rows, column);
            const QStringList worded = cells.filter(gradeWord);
            const bool isSure =
                isHeaded && (m_header.texts[column].contains(gradeWord) || !worded.isEmpty() || cells.isEmpty());
            if (m_columns.fields[column].isEmpty() &&
                (isSure || countReadable(isHeaded ? cells : worded, "grade") * 2 > cells.size())) {
                m_columns.fields[column] = "grade";
            }
        }
    }

    /// Whatever has a heading and no other use is kept as a field.
    void readPrivateDetails() {
        using enum Heading;
        for (qsizetype column = 0; column < m_header.headings.size() && column < m_columns.fields.size(); ++column) {
            const Heading heading = m_header.headings[column];
            const QString& text = m_header.texts[column];
            QString& field = m_columns.fields[column];
            if (!field.isEmpty() || text.isEmpty() || heading == RowCount || m_columns.countsRows[column]) {
                continue;
            }
            if (heading == OtherName && isHeadingOfReading(text)) {
                field = "reading";
            } else if (heading == Membership && !m_columns.fields.contains("member") &&
                       countReadable(filledCellsOf(m_rows, column), "member") > 0) {
                field = "member";
            } else {
                field = QMap<Heading, QString>{{Contact, "contact"}, {Remarks, "note"}}.value(heading, "field");
            }
        }
    }

    const EntryHeader& m_header;
    const CellRow& m_headerRow;
    std::span<const CellRow> m_rows;
    EntryColumns m_columns;
};

} // namespace

EntryColumns EntryColumns::under(const EntryHeader& header, std::span<const CellRow> rows) {
    return ColumnReader(header, rows).read();
}

EntryColumns EntryColumns::withoutHeader(std::span<const CellRow> rows) {
    EntryColumns columns;
    if (rows.empty()) {
        return columns;
    }
    QList<QStringList> cells(
        std::ranges::max(rows, {}, [](const CellRow& row) { return row.cells.size(); }).cells.size());
    QList<qsizetype> withLetters;
    for (qsizetype column = 0; column < cells.size(); ++column) {
        cells[column] = filledCellsOf(rows, column);
        withLetters.append(countWithLetters(cells[column]));
    }
    const qsizetype names = std::ranges::max_element(withLetters) - withLetters.begin();
    // In text that was typed, a cell too many may be the other half of a name.
    const bool isGrid = std::ranges::all_of(rows, [&](const CellRow& row) { return row.width == rows.front().width; });
    bool isCertain = true;
    for (qsizetype column = 0; column < cells.size(); ++column) {
        const QStringList& each = cells[column];
        const auto isBullet = [](const QString& cell) { return lengthOfListMark(cell, true) == cell.size(); };
        const bool isStray =
            isGrid && withLetters[names] >= 2 && each.size() <= std::max<qsizetype>(1, withLetters[names] / 4);
        columns.countsRows[column] = column != names && onlyCountsRows(each, withLetters[names], Heading::Id);
        isCertain = isCertain &&
                    (column == names || isStray || columns.countsRows[column] || std::ranges::all_of(each, isBullet));
    }
    columns.fields.resize(isCertain ? extentOf(rows, names + 1) : cells.size());
    if (isCertain) {
        columns.fields[names] = "name";
    }
    return columns;
}

} // namespace outflank
