#include "app/formats/entry_table.h"

#include "app/formats/federation_list.h"
#include "app/formats/person_cells.h"
#include "app/service/text.h"

namespace outflank {
namespace {

QStringList fieldsOf(const CellRow& row) {
    QStringList fields;
    for (const QString& cell : row.cells) {
        fields.append(PersonCells::fieldOf(cell));
    }
    // "Nom" beside "Prénom" is the family name; "이름" beside "성" is the given name.
    if (const qsizetype name = fields.indexOf("name");
        name >= 0 && fields.contains("given") != fields.contains("family")) {
        fields[name] = fields.contains("given") ? "family" : "given";
    }
    return fields;
}

bool hasNames(const QStringList& fields) {
    return fields.contains("name") || fields.contains("family");
}

qsizetype knownAmong(const QStringList& fields) {
    return fields.size() - fields.count(QString());
}

/// "Number" is often just the row's. Taking that for a federation number would rate the wrong people.
bool countsRows(std::span<const CellRow> rows, qsizetype column) {
    // Rows may have been deleted or sorted since they were numbered.
    const auto isSmall = [&](const CellRow& row) {
        return row.cells.value(column).normalized(QString::NormalizationForm_KC).toLongLong() <= 2 * std::ssize(rows);
    };
    return std::ranges::all_of(rows, isSmall);
}

qsizetype filledWidthOf(const CellRow& row) {
    qsizetype width = row.cells.size();
    while (width > 0 && row.cells[width - 1].isEmpty()) {
        --width;
    }
    return width;
}

} // namespace

EntryTable::EntryTable(QString from, std::vector<CellRow> cellRows)
    : source(std::move(from)), rows(std::move(cellRows)) {
    for (std::size_t index = 0; index < std::min(rows.size(), titleRows); ++index) {
        if (const QStringList found = fieldsOf(rows[index]);
            hasNames(found) && knownAmong(found) > knownAmong(fields)) {
            header = index;
            firstPlayer = index + 1;
            fields = found;
        }
    }
    if (const qsizetype serial = fields.indexOf("serial"); serial >= 0) {
        fields[serial] = fields.contains("id") || countsRows(std::span(rows).subspan(firstPlayer), serial) ? "" : "id";
        std::ranges::replace(fields, "serial", QString());
    }
    if (!header) {
        std::set<qsizetype> filled;
        for (const CellRow& row : rows) {
            filled.insert(filledWidthOf(row) - 1);
            filled.insert(std::ranges::find_if_not(row.cells, &QString::isEmpty) - row.cells.begin());
        }
        fields.resize(filled.empty() ? 0 : *filled.rbegin() + 1);
        if (filled.size() == 1) {
            fields.last() = "name";
        }
    }
}

std::pair<qsizetype, qsizetype> EntryTable::merit() const {
    return {header ? knownAmong(fields) : 0, fields.size()};
}

QString EntryTable::headingOf(qsizetype column) const {
    return header ? rows[*header].cells.value(column) : QString();
}

void EntryTable::beginAtLine(int line) {
    firstPlayer = std::ranges::lower_bound(rows, line, {}, &CellRow::line) - rows.begin();
    if (header && *header >= firstPlayer) {
        header.reset();
    }
}

QString EntryTable::at(int line, const QString& message) const {
    return phrase(tr("%1, line %2: %3"), source, line, message);
}

Expected<void> EntryTable::checkColumns() const {
    if (firstPlayer >= rows.size()) {
        return refuse(phrase(tr("%1: The list has no players."), source));
    }
    const int line = rows[header.value_or(firstPlayer)].line;
    if (!hasNames(fields)) {
        return refuse(at(line, tr("A list with several columns needs a header row with a column “Name”. Without one, "
                                  "say which column holds the names.")));
    }
    const auto called = [&](qsizetype column) { return header ? headingOf(column) : toText(column + 1); };
    for (qsizetype column = 0; column < fields.size(); ++column) {
        if (const qsizetype first = fields[column].isEmpty() ? column : fields.indexOf(fields[column]);
            first < column) {
            return refuse(at(line, phrase(tr("The columns “%1” and “%2” mean the same. Leave one out."), called(first),
                                          called(column))));
        }
    }
    return {};
}

QStringList EntryTable::whatIsLeftOut() const {
    QStringList notes;
    for (qsizetype column = 0; column < fields.size(); ++column) {
        const auto isFilled = [&](const CellRow& row) { return !row.cells.value(column).isEmpty(); };
        if (fields[column].isEmpty() && std::ranges::any_of(std::span(rows).subspan(header.value_or(0)), isFilled)) {
            notes.append(at(rows[header.value_or(firstPlayer)].line,
                            headingOf(column).isEmpty()
                                ? phrase(tr("Column %1 was left out."), column + 1)
                                : phrase(tr("The column “%1” was left out."), headingOf(column))));
        }
    }
    for (std::size_t index = 0; index < firstPlayer; ++index) {
        if (index != header) {
            notes.append(at(rows[index].line, index < header ? tr("Left out, as it is above the header.")
                                                             : tr("Left out, as the players begin below it.")));
        }
    }
    return notes;
}

Expected<Person> EntryTable::personOf(const CellRow& row) const {
    if (filledWidthOf(row) > fields.size()) {
        return refuse(tr("The row has more cells than the header. Put a name with a comma in quotation marks."));
    }
    Person person;
    for (qsizetype column = 0; column < std::min(fields.size(), row.cells.size()); ++column) {
        if (const auto set = PersonCells::set(person, fields[column], row.cells[column]); !set) {
            return refuse(set.error());
        }
    }
    if (person.name.empty()) {
        FederationList::setNames(person, toText(person.familyName), toText(person.givenName));
    }
    if (person.name.empty()) {
        return refuse(tr("The name is missing."));
    }
    return person;
}

Expected<EntryList> EntryTable::players() const {
    if (const auto sound = checkColumns(); !sound) {
        return refuse(sound.error());
    }
    EntryList list{.source = source, .warnings = warnings + whatIsLeftOut()};
    for (const CellRow& row : std::span(rows).subspan(firstPlayer)) {
        if (header && row.cells == rows[*header].cells) {
            list.warnings.append(at(row.line, tr("Left out, as it repeats the header.")));
            continue;
        }
        const auto person = personOf(row);
        if (!person) {
            return refuse(at(row.line, person.error()));
        }
        list.entries.push_back({*person, row.line});
    }
    if (list.entries.empty()) {
        return refuse(phrase(tr("%1: The list has no players."), source));
    }
    return list;
}

} // namespace outflank
