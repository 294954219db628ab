#include "app/ui/hall/hall_table.h"

#include "app/host/commands/access_commands.h"
#include "app/host/inbox.h"
#include "app/host/result_text.h"
#include "app/net/hall/table_status.h"
#include "app/text/text.h"

namespace outflank {

HallTable::HallTable(Workspace& workspace, OpenClocks& clocks, const std::unique_ptr<Hall>& hall)
    : DeskModel(workspace), m_clocks(clocks), m_hall(hall) {}

void HallTable::show(int number) {
    m_number = number;
    refresh();
}

void HallTable::refresh() {
    if (!m_hall || m_number == 0) {
        return;
    }
    const TableStatus status = TableStatuses(*m_hall).of(m_number);
    const StoredGame* stored = m_hall->logs().find(status.game);
    m_hasGame = status.game != GameId::Unassigned;
    m_players = m_hasGame ? formatText(tr("%1 – %2"), status.names.black, status.names.white) : tr("No game");
    m_record = stored != nullptr ? formatText(tr("The desk’s copy of the clock’s record: %1"),
                                              TableStatuses::describe(stored->log, stored->names))
                                 : QString();
    m_notes = (m_hall->requestsOf(m_number).remarks + status.rulings).join(u'\n');
    m_code = m_hall->codeOf(m_number);
    m_link = m_hall->linkOf(m_number).toString();
    listClaims();
    listDevices(*m_hall);
    emit changed();
}

void HallTable::listClaims() {
    m_claims.clear();
    const Claim* first = m_hall->plan().claimAt(m_number);
    const Game* game = first != nullptr ? m_hall->plan().game(first->game) : nullptr;
    for (const Claim* claim : game != nullptr ? m_workspace.event().claimsOn(game->id) : std::vector<const Claim*>()) {
        if (claim->isOpen()) {
            const QString offer = Inbox::offer(*claim, ResultText(*game, *claim).brief(claim->resultFor(*game)));
            m_claims.insert(formatText(tr("%1: %2"), m_hall->plan().title(*game), offer), *claim);
        }
    }
}

void HallTable::recordClaim(int place, const QString& text) {
    if (m_claims.contains(text) && claims().value(place) == text) {
        m_workspace.run(Inbox::choose, m_claims.values().value(place));
        refresh();
    }
}

void HallTable::listDevices(const Hall& hall) {
    const LinkedDevices& devices = hall.devices();
    const std::vector<const Device*> asking = devices.claimants(m_number);
    const QString move = m_record.isEmpty() ? tr("Use this device") : tr("Go on there from the desk’s copy");
    m_deviceRows.clear();
    for (const Device& device : devices.at(m_number)) {
        const message::Log* own = devices.ownLogOf(m_number, device);
        const bool holds = devices.holderOf(m_number) == device.id;
        QString about = formatText(holds ? tr("Device %1 has this table.") : tr("Device %1 has opened this table too."),
                                   deviceTag(device.id));
        if (own != nullptr) {
            about =
                formatText(tr("%1 Its own record: %2"), about,
                           TableStatuses::describe(own->log, hall.plan().plainNames(*hall.plan().gameAt(m_number))));
        }
        const std::string fingerprint = fingerprintOf(device.id);
        const DeviceOwner* owner = m_workspace.event().access.ownerOf(fingerprint);
        m_deviceRows.push_back(
            {static_cast<qint64>(device.link), about, m_hasGame && (!holds || own != nullptr) ? move : QString(),
             own != nullptr && !m_record.isEmpty(), std::ranges::count(asking, &device) > 0,
             owner != nullptr ? AccessCommands::sentenceOn(m_workspace.event(), fingerprint, *owner) : QString(),
             holds && (owner == nullptr || owner->table != m_number)});
    }
    for (const auto& [link, typer] : hall.requestsOf(m_number).typedCodes) {
        m_deviceRows.push_back(
            {static_cast<qint64>(link),
             formatText(tr("Device %1 has typed this table’s code. Check that it shows these letters."), typer.tag),
             tr("Let it in"), false, true});
    }
    m_devices.refresh(m_deviceRows.size());
}

void HallTable::choose(qint64 link, bool itsOwnRecord) {
    const auto id = static_cast<LinkId>(link);
    if (m_hall) {
        hasTypedCode(id) ? m_hall->answerCode(m_number, id, true) : m_hall->giveTo(m_number, id, itsOwnRecord);
    }
}

void HallTable::turnDown(qint64 link) {
    const auto id = static_cast<LinkId>(link);
    if (m_hall) {
        hasTypedCode(id) ? m_hall->answerCode(m_number, id, false) : m_hall->sendAway(m_number, id);
    }
}

void HallTable::rememberAsClock(qint64 link) {
    const auto devices = m_hall ? m_hall->devices().at(m_number) : std::span<const Device>();
    if (const auto found = std::ranges::find(devices, static_cast<LinkId>(link), &Device::link);
        found != devices.end()) {
        m_workspace.run(AccessCommands::teach, fingerprintOf(found->id), DeviceOwner::clockOf(m_number));
    }
}

void HallTable::moveToThisComputer() {
    if (const Game* game = m_hall && m_workspace.requireWritable() ? m_hall->plan().gameAt(m_number) : nullptr) {
        const GameId id = game->id;
        m_hall->giveToDesk(m_number);
        m_clocks.open(id);
    }
}

void HallTable::revoke() {
    if (!m_hall || m_workspace.accepts(m_hall->revoke(m_number))) {
        m_workspace.say(formatText(tr("Table %1 has a new link. Its old card no longer works."), m_number));
    }
}

} // namespace outflank
