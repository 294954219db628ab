#include "app/ui/players/entry_preview.h"

#include "app/exchange/entries/entry_rows.h"
#include "app/exchange/entries/person_cells.h"
#include "app/exchange/file_reader.h"
#include "app/exchange/spreadsheets/zip_archive.h"
#include "app/text/text.h"
#include "app/views/division_text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace outflank {

EntryPreview::EntryPreview(Workspace& workspace, const Federation& federation)
    : DeskModel(workspace), m_federation(federation), m_columns([this](int column) {
          return PreviewColumn{
              .field = static_cast<int>(PersonCells::fields().indexOf(m_reading.table.columns.fields[column]) + 1)};
      }) {}

void EntryPreview::show(InputFile file) {
    if (FileReader::holdsGames(file)) {
        m_workspace.fail(formatText(FileReader::tr("%1 holds games, not a list of players."), file.name));
        return;
    }
    m_file = std::move(file);
    m_choices = {};
    m_goesByGrade = true;
    m_chosenNumbers.clear();
    read();
    emit showAsked();
}

void EntryPreview::paste() {
    const QString cells = QGuiApplication::clipboard()->text();
    if (cells.trimmed().isEmpty()) {
        m_workspace.fail(tr("There is nothing to paste. Copy the cells or the names first."));
    } else {
        show({tr("pasted cells"), cells.toUtf8()});
    }
}

void EntryPreview::read() {
    auto reading = EntryListReader::open(m_file, m_choices);
    m_entryRows = reading ? EntryRows::read(reading->table) : std::vector<EntryRow>();
    const auto list = reading.and_then([this](const auto& each) { return each.table.playersAmong(m_entryRows); });
    m_reading = std::move(reading).value_or(EntryListReader::Reading{.encoding = m_choices.encoding});
    m_matching = EntryMatching(list.value_or(EntryList{}), m_federation);
    m_fault = list ? QString() : list.error();
    m_columns.refresh(std::min<qsizetype>(m_reading.table.columns.fields.size(), mostColumns));
    check();
}

void EntryPreview::check() {
    for (std::size_t index = 0; index < m_matching.entries().size(); ++index) {
        if (const auto chosen = m_chosenNumbers.find(m_matching.entries()[index].line);
            chosen != m_chosenNumbers.end()) {
            m_matching.choose(index, chosen->second);
        }
    }
    ListCommands::NewRows newRows;
    Checked<Event> after = Event{};
    if (count() > 0) {
        after = m_workspace.preview(
            [&](Event& event) { return ListCommands::addNoting(event, listToAdd(), current().id, false, newRows); });
        m_fault = after ? QString() : after.error().text();
    }
    after ? notePlaces(*after, newRows) : notePlaces({}, {});
    m_rows.refresh(m_reading.table.rows.size());
    emit changed();
}

void EntryPreview::notePlaces(const Event& after, const ListCommands::NewRows& newRows) {
    m_newcomers = newRows.size();
    m_marks.clear();
    m_destinations.clear();
    std::map<DivisionId, int> counts;
    int byGrade = 0;
    for (const auto& [line, row] : newRows) {
        QStringList names;
        for (const DivisionId id : after.hasSeveralDivisions() ? row.divisions : std::vector<DivisionId>()) {
            names.append(DivisionText::name(*after.find(id)));
            ++counts[id];
        }
        byGrade += row.isByGrade ? 1 : 0;
        if (!names.isEmpty()) {
            m_marks[line] =
                formatText(row.isByGrade ? tr("New in %1, by grade") : tr("New in %1"), names.join(tr(", ")));
        } else if (std::cmp_less(m_newcomers, count())) {
            m_marks[line] = tr("Not yet registered");
        }
    }
    for (const auto& [id, added] : counts) {
        m_destinations.append(
            formatText(m_workspace.event().find(id) != nullptr ? tr("%1 to %2") : tr("%1 to %2 (new)"), added,
                       DivisionText::name(*after.find(id))));
    }
    if (byGrade > 0) {
        m_destinations.append(formatText(tr("placed by grade: %1"), byGrade));
    }
}

EntryList EntryPreview::listToAdd() const {
    EntryList list = m_matching.list();
    list.goesByGrade = m_goesByGrade;
    return list;
}

bool EntryPreview::canGoByGrade() const {
    return std::ranges::any_of(m_workspace.event().divisions,
                               [](const Division& each) { return each.settings.entry.goesByGrade(); }) &&
           std::ranges::any_of(m_matching.entries(), &QStringList::isEmpty, &Entry::divisions);
}

void EntryPreview::setGoesByGrade(bool goesByGrade) {
    m_goesByGrade = goesByGrade;
    check();
}

QStringList EntryPreview::fieldNames() {
    return QStringList{tr("Leave out")} + toTexts(PersonCells::fields(), PersonCells::label);
}

QStringList EntryPreview::encodingNames() {
    const QHash<QString, QString> scripts{{"CP949", tr("Korean")},
                                          {"Shift-JIS", tr("Japanese")},
                                          {"Windows-1252", tr("Western European")},
                                          {"Windows-1250", tr("Central European")},
                                          {"Windows-1251", tr("Cyrillic")},
                                          {"Windows-1253", tr("Greek")},
                                          {"Windows-1254", tr("Turkish")},
                                          {"Windows-1255", tr("Hebrew")},
                                          {"Windows-1256", tr("Arabic")},
                                          {"Windows-1257", tr("Baltic")},
                                          {"Windows-874", tr("Thai")},
                                          {"GB18030", tr("Simplified Chinese")},
                                          {"Big5", tr("Traditional Chinese")}};
    QStringList names = TextFile::encodings();
    for (QString& name : names) {
        name = scripts.contains(name) ? formatText(tr("%1 · %2"), scripts[name], name) : name;
    }
    return names;
}

bool EntryPreview::isText() const {
    return m_file.folder && !ZipArchive::recognises(m_file);
}

int EntryPreview::encoding() const {
    return static_cast<int>(TextFile::encodings().indexOf(m_reading.encoding));
}

void EntryPreview::setEncoding(int encoding) {
    m_choices.encoding = TextFile::encodings().value(encoding);
    read();
}

void EntryPreview::setSheet(int sheet) {
    m_choices = {.sheet = m_reading.sheets.value(sheet)};
    m_chosenNumbers.clear();
    read();
}

QString EntryPreview::firstLine() const {
    const EntryTable& table = m_reading.table;
    return table.firstPlayer < table.rows.size() ? toText(table.rows[table.firstPlayer].line) : QString();
}

void EntryPreview::setFirstLine(const QString& typed) {
    const int line = typed.normalized(QString::NormalizationForm_KC).toInt();
    m_choices.firstLine = line > 0 ? std::optional(line) : std::nullopt;
    read();
}

void EntryPreview::setField(int column, int field) {
    const QString chosen = PersonCells::fields().value(field - 1);
    m_choices.fields = m_reading.table.columns.fields;
    if (!PersonCells::mayRepeat(chosen) && (!m_reading.table.columns.joinsNames || chosen != "name")) {
        std::ranges::replace(m_choices.fields, chosen, QString());
    }
    m_choices.fields[column] = chosen;
    read();
}

void EntryPreview::setPlayer(int row, bool isPlayer) {
    m_choices.isPlayerOnLine[m_reading.table.rows.at(row).line] = isPlayer;
    read();
}

bool EntryPreview::hasNames() const {
    const QStringList& fields = m_reading.table.columns.fields;
    return fields.contains("name") || fields.contains("family");
}

bool EntryPreview::hasNotes() const {
    return hasNames() && (!m_marks.empty() ||
                          std::ranges::any_of(m_entryRows, [](const EntryRow& row) { return !row.notes.isEmpty(); }));
}

std::optional<std::size_t> EntryPreview::entryAt(int row) const {
    const std::vector<Entry>& entries = m_matching.entries();
    const int line = m_reading.table.rows.at(row).line;
    const auto found = std::ranges::lower_bound(entries, line, {}, &Entry::line);
    return found != entries.end() && found->line == line ? std::optional<std::size_t>(found - entries.begin())
                                                         : std::nullopt;
}

PreviewRow EntryPreview::rowAt(int row) const {
    const EntryTable& table = m_reading.table;
    const auto entry = entryAt(row);
    const EntryMatching::Row match = entry ? m_matching.row(*entry) : EntryMatching::Row{};
    QStringList members = toTexts(match.candidates, [](const Person& member) {
        return formatText(tr("%1 · %2"), member.name, PlayerNames::details(member));
    });
    if (entry) {
        members.append(match.candidates.empty() ? tr("Not on the list") : tr("Someone else"));
    }
    const auto unlisted = match.doubt.isEmpty() ? std::ssize(match.candidates) : -1;
    const bool isInBody = std::cmp_greater_equal(row, table.firstPlayer);
    const bool canChoose = isInBody && hasNames();
    const EntryRow read = canChoose ? m_entryRows[row - table.firstPlayer] : EntryRow{.isPlayer = isInBody};
    QStringList cells = table.rows[row].cells;
    // The name as it will be registered, without its numbering.
    if (const qsizetype name = table.columns.fields.indexOf("name");
        entry && name >= 0 && name < cells.size() && !table.columns.joinsNames) {
        cells[name] = toText(read.person.name);
    }
    return {.line = table.rows[row].line,
            .cells = cells,
            .isPlayer = read.isPlayer,
            .canChoose = canChoose,
            .note = read.notes.join(u'\n'),
            .members = members,
            .member = static_cast<int>(match.chosen ? static_cast<qsizetype>(*match.chosen) : unlisted),
            .doubt = match.doubt,
            .mark = m_marks.contains(table.rows[row].line) ? m_marks.at(table.rows[row].line) : QString()};
}

void EntryPreview::chooseMember(int row, int member) {
    if (const auto entry = entryAt(row)) {
        const std::vector<Person>& candidates = m_matching.row(*entry).candidates;
        m_chosenNumbers[m_reading.table.rows[row].line] =
            member < std::ssize(candidates) ? candidates[member].number : 0;
        check();
    }
}

QString EntryPreview::summary() const {
    if (!m_fault.isEmpty()) {
        return {};
    }
    int listed = 0;
    int doubtful = 0;
    for (std::size_t entry = 0; entry < m_matching.entries().size(); ++entry) {
        listed += m_matching.row(entry).chosen ? 1 : 0;
        doubtful += m_matching.row(entry).doubt.isEmpty() ? 0 : 1;
    }
    QStringList parts{formatText(tr("Players: %1"), count())};
    if (std::cmp_less(m_newcomers, count())) {
        parts +=
            {formatText(tr("already registered: %1"), count() - m_newcomers), formatText(tr("new: %1"), m_newcomers)};
    }
    parts += m_destinations;
    if (const auto leftOut = std::ssize(m_entryRows) - count(); leftOut > 0) {
        parts.append(formatText(tr("rows left out: %1"), leftOut));
    }
    parts.append(matches() ? formatText(tr("on the federation’s list: %1"), listed)
                           : tr("no federation’s list is loaded to match them to"));
    if (doubtful > 0) {
        parts.append(formatText(tr("to look at: %1"), doubtful));
    }
    return parts.join(QStringLiteral(" · "));
}

bool EntryPreview::add(bool checkIn) {
    if (!m_workspace.run(ListCommands::add, listToAdd(), std::optional(current().id), checkIn)) {
        m_fault = m_workspace.message();
        emit changed();
        return false;
    }

    return true;
}

} // namespace outflank
