#include "app/ui/divisions/division_list.h"

#include "app/host/commands/division_commands.h"
#include "app/host/commands/grade_commands.h"
#include "app/host/commands/settings_commands.h"
#include "app/host/joining.h"
#include "app/text/grade_text.h"
#include "app/text/text.h"
#include "app/views/division_text.h"
#include "app/views/next_step.h"
#include "core/event/table_plan.h"

namespace outflank {

DivisionList::DivisionList(Workspace& workspace) : DeskModel(workspace) {
    connect(&workspace, &Workspace::changed, this, &DivisionList::refresh);
}

void DivisionList::refresh() {
    const Event& event = m_workspace.event();
    m_steps.refresh(event.hasSeveralDivisions() ? event.divisions.size() : 0);
    m_rows.refresh(m_isEditing ? event.divisions.size() : 0);
    if (const QStringList names = DivisionText::names(event); std::exchange(m_names, names) != names) {
        emit namesChanged();
    }
    emit changed();
}

void DivisionList::setEditing(bool isEditing) {
    m_isEditing = isEditing;
    refresh();
}

DivisionTab DivisionList::stepAt(int row) const {
    const Division& division = m_workspace.event().divisions[row];
    const auto [kind, text] = NextStep::of(m_workspace.event(), *m_workspace.views(division));
    return {.name = DivisionText::name(division),
            .step = text,
            .ready = kind == NextStep::Kind::Ready,
            .disputed = kind == NextStep::Kind::Conflict};
}

DivisionRow DivisionList::rowAt(int row) const {
    const Event& event = m_workspace.event();
    const Division& division = event.divisions[row];
    return {.divisionId = division.id,
            .name = DivisionText::name(division),
            .players = static_cast<int>(division.players.size()),
            .minGrade = GradeText::of(division.settings.entry.minGrade),
            .maxGrade = GradeText::of(division.settings.entry.maxGrade),
            .firstTable = toText(division.settings.firstTable),
            .tables = DivisionText::tables(TablePlan(event).tablesOf(division.id)),
            .removable = event.hasSeveralDivisions() && division.rounds.empty() && division.finals.empty()};
}

void DivisionList::show(int place) {
    if (const auto& all = m_workspace.event().divisions; place >= 0 && place < std::ssize(all)) {
        m_workspace.select(all[place].id);
        emit switched();
    }
}

bool DivisionList::add(const QString& name) {
    return m_workspace.run(DivisionCommands::add, name);
}

bool DivisionList::set(int id, const QString& key, const QString& typed) {
    return m_workspace.runIn(DivisionId{id}, SettingsCommands::amend, key, typed);
}

bool DivisionList::makeClasses(const QString& lowestGrades) {
    return m_workspace.run(GradeCommands::makeClasses, DivisionId{current().id}, lowestGrades);
}

int DivisionList::misplaced() const {
    return m_isEditing ? GradeCommands::misplacedIn(m_workspace.event()) : 0;
}

void DivisionList::sortByGrade() {
    m_workspace.run(GradeCommands::sortPlayers);
}

void DivisionList::remove(int id) {
    m_workspace.run(DivisionCommands::remove, DivisionId{id});
}

void DivisionList::join(const QUrl& file) {
    if (m_workspace.isOpen()) {
        m_workspace.show(joinFile(m_workspace.host(), file.toLocalFile(), {}));
    }
}

} // namespace outflank
