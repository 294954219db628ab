#include "app/formats/entry_list.h"

#include "app/formats/delimited_text.h"
#include "app/formats/federation_list.h"
#include "app/service/setting_fields.h"
#include "app/service/text.h"

#include <QRegularExpression>

namespace outflank {
namespace {

/// A header is looked for this far down, below any titles.
constexpr std::size_t titleRows = 20;

QString headingKey(const QString& heading) {
    static const QRegularExpression filler(QStringLiteral("\\(.*\\)|[^\\p{L}\\p{M}\\p{N}]"));
    return folded(heading).remove(filler);
}

/// The field that a heading stands for, or nothing.
QString fieldOf(const QString& heading) {
    static const QHash<QString, QString> fields = [] {
        const QList<std::pair<QString, QString>> headings{
            {"name",
             "name|full name|player|player name|participant|nom|nom complet|joueur|이름|성명|선수|선수명|참가자|"
             "名前|氏名|選手|選手名|参加者"},
            {"family", "family|family name|last name|surname|nom de famille|성|姓|名字|苗字"},
            {"given", "given|given name|first name|forename|prénom|名"},
            {"id", "id|player id|wof|wof id|wof number|federation id|federation number|licence|identifiant|ffo|아이디|"
                   "회원번호|선수번호|会員番号|選手番号"},
            {"serial", "number|numéro|번호|番号"},
            {"country", "country|nation|nationality|federation|pays|국가|국적|国|国籍|国名"},
            {"club", "club|클럽|소속|동호회|クラブ|所属"},
            {"rating", "rating|elo|classement|레이팅|レーティング|レート"},
            {"born", "birth year|year of birth|born|année de naissance|naissance|출생연도|출생년도|생년|生年|生まれ年"},
            {"gender", "gender|sex|sexe|genre|성별|性別"},
            {"tags", "tags|tag|category|catégorie|부문|部門"},
            {"team", "team|équipe|팀|チーム"},
        };
        QHash<QString, QString> byKey;
        for (const auto& [field, words] : headings) {
            for (const QString& word : words.split(u'|')) {
                byKey.insert(headingKey(word), field);
            }
        }
        return byKey;
    }();
    return fields.value(headingKey(heading));
}

struct Table {
    std::vector<CellRow> rows;
    std::size_t header = 0;
    QStringList fields; ///< one a column, empty where the heading is unknown

    qsizetype knownColumns() const { return fields.size() - fields.count(QString()); }
};

QStringList fieldsOf(const CellRow& row) {
    QStringList fields;
    for (const QString& cell : row.cells) {
        fields.append(fieldOf(cell));
    }
    // "Nom" beside "Prénom" is the family name; "이름" beside "성" is the given name.
    if (const qsizetype name = fields.indexOf("name");
        name >= 0 && fields.contains("given") != fields.contains("family")) {
        fields[name] = fields.contains("given") ? "family" : "given";
    }
    return fields;
}

/// The reading in which the most headings are known, if any has a column of names.
Expected<std::optional<Table>> findTable(const TextFile& file) {
    std::optional<Table> best;
    QString failure;
    for (const char separator : {',', ';', '\t', '|'}) {
        auto rows = DelimitedText::read(file, separator);
        if (!rows) {
            failure = failure.isEmpty() ? rows.error() : failure;
            continue;
        }
        for (std::size_t index = 0; index < std::min(rows->size(), titleRows); ++index) {
            Table table{.header = index, .fields = fieldsOf((*rows)[index])};
            const bool hasNames = table.fields.contains("name") || table.fields.contains("family");
            const auto merit = [](const Table& each) { return std::pair(each.knownColumns(), each.fields.size()); };
            if (hasNames && (!best || merit(table) > merit(*best))) {
                table.rows = *rows;
                best = std::move(table);
            }
        }
    }
    if (!best && !failure.isEmpty()) {
        return refuse(failure);
    }
    return best;
}

/// "Number" is often just the row's. Taking that for a federation number would rate the wrong people.
bool countsRows(const Table& table, qsizetype column) {
    for (std::size_t index = table.header + 1; index < table.rows.size(); ++index) {
        if (table.rows[index].cells.value(column) != QString::number(index - table.header)) {
            return false;
        }
    }
    return true;
}

Expected<void> settleColumns(Table& table, const TextFile& file, QStringList& warnings) {
    const CellRow& header = table.rows[table.header];
    if (const qsizetype serial = table.fields.indexOf("serial"); serial >= 0) {
        table.fields[serial] = table.fields.contains("id") || countsRows(table, serial) ? "" : "id";
    }
    for (qsizetype column = 0; column < table.fields.size(); ++column) {
        const QString& field = table.fields[column];
        if (field.isEmpty() && !header.cells[column].isEmpty()) {
            warnings.append(file.at(
                header.line, phrase(EntryListReader::tr("The column “%1” was left out."), header.cells[column])));
        } else if (const qsizetype first = table.fields.indexOf(field); !field.isEmpty() && first < column) {
            return refuse(
                file.at(header.line, phrase(EntryListReader::tr("The columns “%1” and “%2” mean the same. Remove one."),
                                            header.cells[first], header.cells[column])));
        }
    }
    for (std::size_t index = 0; index < table.header; ++index) {
        warnings.append(file.at(table.rows[index].line, EntryListReader::tr("Left out, as it is above the header.")));
    }
    return {};
}

Expected<Person> personOf(const CellRow& row, const QStringList& fields) {
    if (!row.cells.mid(fields.size()).join(QString()).isEmpty()) {
        return refuse(
            EntryListReader::tr("The row has more cells than the header. Put a name with a comma in quotation marks."));
    }
    Person person;
    for (qsizetype column = 0; column < fields.size(); ++column) {
        if (const auto set = EntryListReader::setField(person, fields[column], row.cells.value(column)); !set) {
            return refuse(set.error());
        }
    }
    if (person.name.empty()) {
        FederationList::setNames(person, toText(person.familyName), toText(person.givenName));
    }
    if (person.name.empty()) {
        return refuse(EntryListReader::tr("The name is missing."));
    }
    return person;
}

Expected<EntryList> readTable(Table table, const TextFile& file) {
    EntryList list{file.name()};
    if (const auto settled = settleColumns(table, file, list.warnings); !settled) {
        return refuse(settled.error());
    }
    for (const CellRow& row : std::span(table.rows).subspan(table.header + 1)) {
        if (row.cells == table.rows[table.header].cells) {
            list.warnings.append(file.at(row.line, EntryListReader::tr("Left out, as it repeats the header.")));
            continue;
        }
        const auto person = personOf(row, table.fields);
        if (!person) {
            return refuse(file.at(row.line, person.error()));
        }
        list.entries.push_back({*person, row.line});
    }
    return list;
}

Expected<EntryList> readNames(const TextFile& file) {
    static const QRegularExpression severalColumns(QStringLiteral("[;\\t|]|,.*,|,\\s*\\d|\\d\\s*,|,\\S"));
    static const QRegularExpression emptyCells(QStringLiteral("^[,;\\s]+|[,;\\s]+$"));
    static const QRegularExpression quoted(QStringLiteral("^\"((?:[^\"]|\"\")*)\"$"));
    EntryList list{file.name()};
    for (int number = 0; QString line : file.lines()) {
        ++number;
        line.remove(emptyCells);
        if (const auto match = quoted.match(line); match.hasMatch()) {
            line = match.captured(1).replace(QStringLiteral("\"\""), QStringLiteral("\""));
        } else if (line.contains(severalColumns)) {
            return refuse(file.at(
                number, EntryListReader::tr("A list with several columns needs a header row with a column “Name”.")));
        }
        if (!line.isEmpty()) {
            list.entries.push_back(
                {{.name = line.normalized(QString::NormalizationForm_C).simplified().toStdString()}, number});
        }
    }
    return list;
}

/// A whole number as a spreadsheet may show it: "1850", "1850.0", "1,850", "1 850".
std::optional<int> wholeNumber(const QString& text) {
    static const QRegularExpression shape(
        QStringLiteral("^([+-]?(?:\\d{1,9}|\\d{1,3}(?:[,.' ]\\d{3}){1,2}))(?:[.,]0{1,2})?$"));
    static const QRegularExpression grouping(QStringLiteral("[,.' ]"));
    const auto match = shape.match(text.normalized(QString::NormalizationForm_KC).replace(u'−', u'-'));
    return match.hasMatch() ? std::optional(match.captured(1).remove(grouping).toInt()) : std::nullopt;
}

Expected<std::optional<int>> numberCell(const QString& text, int least, int most, const QString& complaint) {
    static const QStringList unknown{"", "-", "–", "?", "n/a", "na", "#n/a", "null", "none", "new", "unrated"};
    if (unknown.contains(text, Qt::CaseInsensitive)) {
        return std::nullopt;
    }
    const auto number = wholeNumber(text);
    if (!number || *number < least || *number > most) {
        return refuse(phrase(complaint, text));
    }
    return number;
}

} // namespace

Expected<void> EntryListReader::setField(Person& person, const QString& field, const QString& text) {
    static const QHash<QString, std::string Person::*> texts{
        {"name", &Person::name}, {"family", &Person::familyName}, {"given", &Person::givenName},
        {"club", &Person::club}, {"team", &Person::team},         {"tags", &Person::tags}};
    const QString cell = text.simplified();
    if (texts.contains(field)) {
        person.*texts.value(field) = cell.toStdString();
    } else if (field == "gender") {
        person.gender = SettingFields::gender(cell);
    } else if (field == "country") {
        person.country = FederationList::country(cell);
    } else if (field == "id") {
        return numberCell(cell, 0, 999'999'999, tr("“%1” is not a player’s number.")).map([&](auto number) {
            person.number = number.value_or(0);
        });
    } else if (field == "rating") {
        return numberCell(cell, -9999, 9999, tr("“%1” is not a rating. Give a whole number.")).map([&](auto rating) {
            person.rating = rating;
        });
    } else if (field == "born") {
        return numberCell(cell, 1900, 2200, tr("“%1” is not a year of birth. Give four digits.")).map([&](auto year) {
            person.birthYear = year;
        });
    }
    return {};
}

Expected<EntryList> EntryListReader::read(const QString& path) {
    return TextFile::read(path, LegacyEncoding::Detect).and_then(parse);
}

Expected<EntryList> EntryListReader::parse(const TextFile& file) {
    const auto inLines = [&](const std::optional<Table>& table) {
        return table ? readTable(*table, file) : readNames(file);
    };
    auto list = FederationList::recognises(file) ? FederationList::parse(file) : findTable(file).and_then(inLines);
    if (list && list->entries.empty()) {
        return refuse(file.about(tr("The list has no players.")));
    }
    return list;
}

} // namespace outflank
