#include "app/formats/entry_list.h"

#include "app/formats/delimited_text.h"
#include "app/formats/federation_list.h"
#include "app/formats/person_cells.h"
#include "app/formats/workbook.h"
#include "app/formats/zip_archive.h"
#include "app/service/text.h"

namespace outflank {
namespace {

using Reading = EntryListReader::Reading;

/// A row may end in the separators of all of a spreadsheet's 16,384 columns.
constexpr qsizetype longestRow = 20'000;

/// Nothing if the lines have columns. "ROY, Léa" is one name.
std::optional<std::vector<CellRow>> namesByLine(const TextFile& file) {
    static const QRegularExpression severalColumns(QStringLiteral("[;\\t|]|^[^,]*+,[^,]*+,|,\\s*+\\d|\\d\\s*+,|,\\S"));
    static const QRegularExpression emptyCells(QStringLiteral("^[,;\\s]++|[,;\\s]++(*SKIP)$"));
    static const QRegularExpression quoted(QStringLiteral("^\"((?:[^\"]++|\"\")*+)\"$"));
    std::vector<CellRow> rows;
    for (int number = 0; const QStringView raw : file.lines()) {
        ++number;
        QString line = raw.toString().remove(emptyCells);
        if (const auto match = quoted.match(line); match.hasMatch()) {
            line = match.captured(1).replace(QStringLiteral("\"\""), QStringLiteral("\""));
        } else if (line.contains(severalColumns)) {
            return std::nullopt;
        }
        if (const QString name = tidyCell(line); !name.isEmpty()) {
            rows.push_back({number, {name}});
        }
    }
    return rows;
}

Expected<EntryTable> tableOfText(const TextFile& file) {
    char best = ',';
    EntryTable top;
    for (const char separator : {',', ';', '\t', '|'}) {
        EntryTable table({},
                         DelimitedText::read(file, separator, EntryTable::titleRows).value_or(std::vector<CellRow>()));
        if (table.merit() > top.merit()) {
            best = separator;
            top = std::move(table);
        }
    }
    auto rows = DelimitedText::read(file, best);
    if (rows && (!top.header || top.fields.size() == 1)) {
        if (auto names = namesByLine(file)) {
            rows = *std::move(names);
        }
    }
    return std::move(rows).map([&](std::vector<CellRow>&& cells) { return EntryTable(file.name(), std::move(cells)); });
}

EntryTable tableOfFederationList(const EntryList& list) {
    EntryTable table;
    table.source = list.source;
    table.fields = {"id", "family", "given", "country", "rating"};
    table.warnings = list.warnings;
    for (const auto& [person, line] : list.entries) {
        table.rows.push_back({line,
                              {toText(person.number), toText(person.familyName), toText(person.givenName),
                               toText(person.country), toText(person.rating)}});
    }
    return table;
}

Expected<Reading> openText(const InputFile& file, const QString& chosen) {
    const auto encoding = chosen.isEmpty() ? TextFile::detectEncoding(file) : chosen;
    const auto tableOf = [](const TextFile& text) {
        return FederationList::recognises(text)
                   ? FederationList::parse(text).map(tableOfFederationList)
                   : text.checkSize(longestRow, mostRows).and_then([&] { return tableOfText(text); });
    };
    return encoding.and_then([&](const QString& name) { return TextFile::decodeAs(file, name); })
        .and_then(tableOf)
        .map([&](EntryTable&& table) { return Reading{std::move(table), *encoding}; });
}

Expected<Reading> openWorkbook(const InputFile& file, const QString& chosen) {
    auto sheets = Workbook::read(file);
    if (!sheets) {
        return refuse(sheets.error());
    }
    Reading reading{.table = EntryTable(file.name, {})};
    bool isFound = false;
    for (auto& [name, rows] : *sheets) {
        EntryTable table(file.name, std::move(rows));
        const bool isBetter = !isFound || (table.header && !reading.table.header);
        if (chosen.isEmpty() ? isBetter : name.compare(chosen, Qt::CaseInsensitive) == 0) {
            reading.table = std::move(table);
            reading.sheet = name;
            isFound = true;
        }
        reading.sheets.append(name);
    }
    if (!isFound && !chosen.isEmpty()) {
        return refuse(file.about(phrase(EntryListReader::tr("There is no sheet “%1” with anything in it."), chosen)));
    }
    for (const QString& name : std::as_const(reading.sheets)) {
        if (name != reading.sheet) {
            reading.table.warnings.append(file.about(
                phrase(EntryListReader::tr("The sheet “%1” was left out; “%2” was read."), name, reading.sheet)));
        }
    }
    return reading;
}

} // namespace

Expected<Reading> EntryListReader::open(const InputFile& file, const EntryChoices& choices) {
    for (const QString& field : choices.fields) {
        if (!field.isEmpty() && !PersonCells::fields().contains(field)) {
            return refuse(phrase(tr("“%1” is not one of %2."), field, PersonCells::fields().join(tr(", "))));
        }
    }
    auto reading = ZipArchive::recognises(file) ? openWorkbook(file, choices.sheet) : openText(file, choices.encoding);
    if (reading && choices.firstLine) {
        reading->table.beginAtLine(*choices.firstLine);
    }
    if (reading && !choices.fields.isEmpty()) {
        const qsizetype columns = std::max(reading->table.fields.size(), choices.fields.size());
        reading->table.fields = choices.fields;
        reading->table.fields.resize(columns);
    }
    return reading;
}

Expected<EntryList> EntryListReader::read(const InputFile& file, const EntryChoices& choices) {
    return open(file, choices).and_then([](const Reading& reading) { return reading.table.players(); });
}

} // namespace outflank
