#include "app/desk/club.h"

#include "app/service/data_folder.h"
#include "app/service/player_commands.h"
#include "app/service/season.h"
#include "app/service/storage_errors.h"
#include "app/service/text.h"

namespace outflank {

Club::Club(Workspace& workspace)
    : m_workspace(workspace), m_rows({"name", "detail", "entered"}, [this](int row) { return rowAt(row); }) {
    connect(&workspace, &Workspace::changed, this, [this] { m_rows.refresh(m_records.roster.size()); });
    refresh();
}

void Club::edit(const std::function<void(ClubRecords&)>& change) {
    const QString path = dataFile(QStringLiteral("club.sqlite"));
    if (const auto edited = withFile(path, [&] { m_records = editClubRecords(path.toStdString(), change); }); !edited) {
        m_workspace.fail(edited.error());
    }
    m_rows.refresh(m_records.roster.size());
}

void Club::refresh() {
    edit([](ClubRecords&) {});
}

void Club::noteMove(const QString& from, const QString& to) {
    edit([&](ClubRecords& records) {
        if (const auto entry = records.events.extract(from.toStdString())) {
            records.events[to.toStdString()] = entry.mapped();
        }
    });
}

void Club::remember() {
    const Event& event = m_workspace.current();
    if (event.settings.practice) {
        return;
    }
    edit([&](ClubRecords& records) {
        records.events.emplace(m_workspace.path().toStdString(), true);
        std::map<QString, Person> members;
        for (const Person& member : records.roster) {
            members[identityOf(member)] = member;
        }
        for (auto [key, person, attendance] : event.players) {
            if (attendance.checkedIn && !person.name.empty()) {
                const int number = person.hasProvisionalNumber() ? 0 : person.number;
                // Their entry from before they had a number.
                person.number = 0;
                members.erase(identityOf(person));
                person.number = number;
                person.isNew = false;
                members[identityOf(person)] = person;
            }
        }
        std::multimap<QString, Person> byName;
        for (const auto& [identity, person] : members) {
            byName.emplace(folded(toText(person.name)), person);
        }
        records.roster.clear();
        for (const auto& [name, person] : byName) {
            records.roster.push_back(person);
        }
    });
}

const Player* Club::entryOf(const Person& member) const {
    const Event& event = m_workspace.current();
    if (member.number != 0) {
        return event.findByNumber(member.number);
    }
    const auto found = std::ranges::find_if(event.players, [&](const Player& player) {
        return player.person.name == member.name && identityOf(player.person) == identityOf(member);
    });
    return found == event.players.end() ? nullptr : &*found;
}

QVariantMap Club::rowAt(int row) const {
    const Person& member = m_records.roster[row];
    const Player* entry = entryOf(member);
    return {{"name", toText(member.name)},
            {"detail", PlayerNames::details(member)},
            {"entered", entry != nullptr && entry->attendance.checkedIn}};
}

void Club::setEntered(int row, bool entered) {
    const Person member = m_records.roster.at(row);
    if (const Player* entry = entryOf(member)) {
        const PlayerKey key = entry->key;
        entered ? m_workspace.run(PlayerCommands::setCheckedIn, key, true)
                : m_workspace.run(PlayerCommands::remove, key);
    } else if (entered) {
        m_workspace.run(PlayerCommands::add, member);
    }
}

void Club::forget(int row) {
    edit([member = m_records.roster.at(row)](ClubRecords& records) { std::erase(records.roster, member); });
}

} // namespace outflank
