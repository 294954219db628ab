#include "app/ui/hall/hall_phones.h"

#include "app/host/commands/access_commands.h"

namespace outflank {

HallPhones::HallPhones(Workspace& workspace, const std::unique_ptr<Hall>& hall) : DeskModel(workspace), m_hall(hall) {
    connect(&workspace, &Workspace::changed, this, &HallPhones::refresh);
}

void HallPhones::setVisible(bool isVisible) {
    m_isVisible = isVisible;
    m_shown.clear(); // whoever sees a link can use it
    refresh();
}

void HallPhones::refresh() {
    if (!m_isVisible) {
        return;
    }
    m_link.clear();
    m_assistantRows.clear();
    for (const Assistant& assistant : m_workspace.event().access.assistants) {
        m_assistantRows.push_back({toText(assistant.name)});
        m_link = m_hall && toText(assistant.name) == m_shown ? m_hall->linkOf(assistant).toString() : m_link;
    }
    m_assistants.refresh(m_assistantRows.size());
    m_playersLink = m_hall && hasSelfService() ? m_hall->playersLink().toString() : QString();
    listDevices();
    emit changed();
}

void HallPhones::listDevices() {
    const Event& event = m_workspace.event();
    std::vector<std::pair<std::string, DeviceOwner>> known(event.access.devices.begin(), event.access.devices.end());
    std::ranges::sort(known, {}, [&](const auto& each) {
        const DeviceOwner& owner = each.second;
        return std::tuple(owner.table == 0, owner.table, AccessCommands::nameOfPerson(event, owner.person), each.first);
    });
    m_deviceRows.clear();
    for (const auto& [device, owner] : known) {
        m_deviceRows.push_back({toText(device), AccessCommands::sentenceOn(event, device, owner), owner.isConfirmed});
    }
    m_devices.refresh(m_deviceRows.size());
}

bool HallPhones::runForGood(const Command& command) {
    return m_workspace.isOpen() && m_workspace.show(m_workspace.host().runForGood(command));
}

bool HallPhones::addAssistant(const QString& name) {
    const bool isAdded = runForGood([&](Event& event) { return AccessCommands::addAssistant(event, name); });
    if (isAdded) {
        showAssistant(name.simplified());
    }
    return isAdded;
}

void HallPhones::showAssistant(const QString& name) {
    m_shown = name;
    refresh();
}

void HallPhones::revokeAssistant(const QString& name) {
    if (runForGood([&](Event& event) { return AccessCommands::revokeAssistant(event, name); })) {
        showAssistant({});
    }
}

void HallPhones::setSelfService(bool isOn) {
    runForGood([&](Event& event) { return AccessCommands::setSelfService(event, isOn); });
}

void HallPhones::confirm(const QString& fingerprint) {
    const std::string device = fingerprint.toStdString();
    if (const DeviceOwner* owner = m_workspace.event().access.ownerOf(device)) {
        m_workspace.run(AccessCommands::teach, device, DeviceOwner{owner->table, owner->person});
    }
}

void HallPhones::forget(const QString& fingerprint) {
    m_workspace.run(AccessCommands::forget, fingerprint.toStdString());
}

void HallPhones::setTrustsCards(bool isOn) {
    m_trustsCards = isOn;
    if (m_hall) {
        m_hall->trustCards(isOn);
    }
    emit changed();
}

} // namespace outflank
