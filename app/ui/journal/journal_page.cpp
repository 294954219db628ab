#include "app/ui/journal/journal_page.h"

#include "app/text/text.h"

#include <QDateTime>
#include <QLocale>

namespace outflank {

namespace {

QString actorName(const std::optional<Actor>& actor) {
    if (!actor) {
        return {};
    }
    switch (actor->kind) {
    case Actor::Kind::Table:
        return formatText(JournalPage::tr("Table %1"), actor->table);
    case Actor::Kind::Assistant:
        return formatText(JournalPage::tr("Assistant %1"), actor->name);
    case Actor::Kind::Player:
        return formatText(JournalPage::tr("Player %1"), actor->name);
    case Actor::Kind::Director:
        break;
    }
    return JournalPage::tr("Director");
}

} // namespace

void JournalPage::refresh() {
    const auto entries = m_workspace.journal();
    m_entries = m_workspace.accepts(entries) ? *entries : std::vector<JournalEntry>();
    m_rows.show({{.heading = tr("When"), .span = 120, .faint = true, .fine = true, .wraps = true},
                 {.heading = tr("Who"), .span = 84, .faint = true, .fine = true, .wraps = true},
                 {.heading = tr("What"), .share = 4, .wraps = true},
                 {.heading = tr("Old"), .share = 2, .faint = true, .wraps = true},
                 {.heading = tr("New"), .share = 2, .wraps = true},
                 {.heading = tr("Why"), .share = 2, .wraps = true}},
                m_entries.size());
}

TextLine JournalPage::rowAt(int row) const {
    const JournalEntry& entry = m_entries[m_entries.size() - 1 - row];
    const QDateTime when = QDateTime::fromString(toText(entry.at), Qt::ISODate).toLocalTime();
    return {{QLocale().toString(when, tr("d MMM HH:mm:ss")), actorName(entry.actor), toText(entry.summary),
             toText(entry.oldValue), toText(entry.newValue), toText(entry.reason)}};
}

} // namespace outflank
