#pragma once

#include "app/net/hall/hall.h"
#include "app/ui/desk/desk_model.h"

namespace outflank {

struct AssistantRow {
    QString name;

    ROW_ROLES(name)
};

struct KnownDeviceRow {
    QString fingerprint;
    QString about;
    bool confirmed = false;

    ROW_ROLES(fingerprint, about, confirmed)
};

/// Whose phones may do what: the assistants, the players' page, and the devices that the desk knows.
class HallPhones : public outflank::DeskModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The hall’s page owns it")
    Q_PROPERTY(outflank::RowModel* assistants READ assistants CONSTANT)
    Q_PROPERTY(outflank::RowModel* devices READ devices CONSTANT)
    Q_PROPERTY(QString shownAssistant MEMBER m_shown NOTIFY changed)
    Q_PROPERTY(QString link MEMBER m_link NOTIFY changed)
    Q_PROPERTY(QString playersLink MEMBER m_playersLink NOTIFY changed)
    Q_PROPERTY(bool selfService READ hasSelfService NOTIFY changed)
    Q_PROPERTY(bool trustsCards READ trustsCards NOTIFY changed)

public:
    HallPhones(Workspace& workspace, const std::unique_ptr<Hall>& hall);

    RowModel* assistants() { return &m_assistants; }
    RowModel* devices() { return &m_devices; }
    /// Nothing is worked out while it is out of sight.
    Q_INVOKABLE void setVisible(bool isVisible);
    void refresh();

    /// And shows their link.
    Q_INVOKABLE bool addAssistant(const QString& name);
    Q_INVOKABLE void showAssistant(const QString& name);
    Q_INVOKABLE void revokeAssistant(const QString& name);

    bool hasSelfService() const { return m_workspace.event().access.isSelfServiceOn; }
    Q_INVOKABLE void setSelfService(bool isOn);

    Q_INVOKABLE void confirm(const QString& fingerprint);
    Q_INVOKABLE void forget(const QString& fingerprint);
    /// It lasts until the program ends.
    bool trustsCards() const { return m_trustsCards; }
    Q_INVOKABLE void setTrustsCards(bool isOn);

private:
    bool runForGood(const Command& command);
    void listDevices();

    const std::unique_ptr<Hall>& m_hall;
    bool m_isVisible = false;
    bool m_trustsCards = false;
    QString m_shown; ///< the assistant whose link is on show
    QString m_link;
    QString m_playersLink;
    std::vector<AssistantRow> m_assistantRows;
    std::vector<KnownDeviceRow> m_deviceRows;
    RowModel m_assistants{&m_assistantRows};
    RowModel m_devices{&m_deviceRows};
};

} // namespace outflank
