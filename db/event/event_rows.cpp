#include "db/event/event_rows.h"

#include "db/sqlite/query.h"

namespace outflank {

Event readEvent(SQLite::Database& database) {
    Event event;
    if (Query row(database, "SELECT uuid FROM event"); row.next()) {
        row.read(event.uuid);
    }
    for (Query rows(database, "SELECT id FROM division ORDER BY id"); rows.next();) {
        Division& division = event.divisions.emplace_back();
        rows.read(division.id);
        readSettings(database, division);
        readPlayers(database, division);
        readRounds(database, division);
    }
    requireIntact(!event.divisions.empty(), "division");
    event.share(readEventSettings(database));
    event.access = readAccess(database);
    readInbox(database, event);
    return event;
}

void writeEvent(SQLite::Database& database, const Event& stored, const Event& event) {
    if (event.uuid != stored.uuid) {
        Query(database, "REPLACE INTO event (id, uuid, self_service) VALUES (1, ?, ?)")
            .run(event.uuid, event.access.isSelfServiceOn);
    }
    if (stored.divisions.empty() || event.settings() != stored.settings()) {
        writeEventSettings(database, event.settings());
    }
    for (const Division& gone : stored.divisions) {
        if (const Division empty{.id = gone.id}; event.find(gone.id) == nullptr) {
            writeRounds(database, gone, empty);
            writeEntries(database, gone, empty);
            removeSettings(database, gone.id);
            Query(database, "DELETE FROM division WHERE id = ?").run(gone.id);
        }
    }
    writePeople(database, stored, event);
    for (const Division& division : event.divisions) {
        const Division* former = stored.find(division.id);
        if (former == nullptr) {
            Query::insertInto(database, "division", "id").run(division.id);
        }
        if (former == nullptr || former->settings != division.settings) {
            writeSettings(database, division);
        }
        const Division empty;
        writeEntries(database, former != nullptr ? *former : empty, division);
        writeRounds(database, former != nullptr ? *former : empty, division);
    }
    writeAccess(database, stored.access, event.access);
    writeInbox(database, stored, event);
}

} // namespace outflank
