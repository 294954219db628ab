#include "app/views/division_text.h"

#include "app/text/text.h"
#include "core/spelling.h"

#include <algorithm>

#include <QRegularExpression>

namespace outflank {

std::string DivisionText::key(const QString& name) {
    // 小学生の部 is 小学生 and 일반부 is 일반, but "A-" is another class than "A".
    static const QRegularExpression suffix(QStringLiteral("(?<=.)(?:の部|部門|부문|부)\\s*$"));
    return groupKey(QString(name).remove(suffix).toStdString()) + (name.trimmed().endsWith(u'-') ? "-" : "");
}

QString DivisionText::name(const Division& division) {
    return division.settings.divisionName.empty() ? tr("Main") : toText(division.settings.divisionName);
}

QStringList DivisionText::names(const Event& event) {
    return toTexts(event.divisions, name);
}

QString DivisionText::about(const Division& division, const QString& text) {
    return division.settings.divisionNumber == 0 ? text : formatText(tr("%1: %2"), name(division), text);
}

QString DivisionText::title(std::span<const Division> divisions) {
    return toText(divisions.size() == 1 ? divisions.front().settings.title() : divisions.front().settings.name);
}

QString DivisionText::tables(const std::set<int>& tables) {
    QStringList runs;
    for (auto table = tables.begin(); table != tables.end();) {
        const int first = *table;
        int last = first;
        for (++table; table != tables.end() && *table == last + 1; ++table) {
            ++last;
        }
        runs.append(first == last ? toText(first) : formatText(QStringLiteral("%1–%2"), first, last));
    }
    return runs.join(tr(", "));
}

const Division* DivisionText::find(const Event& event, const QString& name) {
    const std::string wanted = key(name);
    const auto found = std::ranges::find_if(event.divisions, [&](const Division& each) {
        // A script gets its names in English.
        return key(DivisionText::name(each)) == wanted ||
               (each.settings.divisionName.empty() && (wanted.empty() || wanted == key("Main")));
    });
    return found == event.divisions.end() ? nullptr : &*found;
}

Expected<DivisionId> DivisionText::require(const Event& event, const QString& name) {
    if (const Division* division = find(event, name)) {
        return division->id;
    }
    return refuse(formatText(tr("There is no division “%1”. The event has: %2."), name, names(event).join(tr(", "))));
}

} // namespace outflank
