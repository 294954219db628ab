#pragma once

#include "app/net/hall/table_status.h"
#include "app/net/server/networks.h"
#include "app/platform/firewall.h"
#include "app/ui/common/sides.h"
#include "app/ui/desk/desk_model.h"
#include "app/ui/hall/hall_phones.h"
#include "app/ui/hall/hall_table.h"
#include "app/ui/printing/print_page.h"
#include "app/ui/review/commentary.h"

namespace outflank {

struct HallTableRow {
    int table = 0;
    QString black;
    QString white;
    QString blackTime;
    QString whiteTime;
    Sides::Value running = Sides::Neither;
    QString link;
    bool linked = false;
    bool lost = false;
    TableStatus::Need need{}; ///< HallPage.Need in QML
    QString progress;
    QString division;
    bool hasColours = false;
    QString rulings;
    bool fromStranger = false;

    ROW_ROLES(table, black, white, blackTime, whiteTime, running, link, linked, lost, need, progress, division,
              hasColours, rulings, fromStranger)
};

/// Every table at a glance, and what the director can tell them.
class HallPage : public outflank::DeskModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(outflank::RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(outflank::HallTable* table READ table CONSTANT)
    Q_PROPERTY(outflank::HallPhones* phones READ phones CONSTANT)
    Q_PROPERTY(outflank::Projector* projector READ projector CONSTANT)
    Q_PROPERTY(outflank::Commentary* commentary READ commentary CONSTANT)
    Q_PROPERTY(QStringList networks READ networkNames NOTIFY networksChanged)
    Q_PROPERTY(int network MEMBER m_network NOTIFY networksChanged)
    Q_PROPERTY(QString port MEMBER m_port NOTIFY networksChanged)
    Q_PROPERTY(bool shared READ isShared NOTIFY changed)
    Q_PROPERTY(bool onThisComputerOnly READ isOnThisComputerOnly NOTIFY changed)
    Q_PROPERTY(bool reached READ wasReached NOTIFY changed)
    Q_PROPERTY(QString firewallNotice READ firewallNotice NOTIFY changed)
    Q_PROPERTY(QString firewallRemedy READ firewallRemedy NOTIFY changed)
    Q_PROPERTY(bool hasFirewallSettings READ hasFirewallSettings CONSTANT)
    Q_PROPERTY(QString address READ address NOTIFY changed)
    Q_PROPERTY(QString broadcast READ broadcast NOTIFY changed)
    Q_PROPERTY(bool allConfirmed READ haveAllConfirmed NOTIFY changed)
    Q_PROPERTY(bool paused READ isPaused NOTIFY changed)
    Q_PROPERTY(int plainResults READ plainResults NOTIFY changed)
    Q_PROPERTY(QString selfCheckIns READ selfCheckIns NOTIFY changed)
    Q_PROPERTY(QString alert MEMBER m_alert NOTIFY changed)

public:
    /// TableStatus::Need, for QML.
    enum Need : quint8 { Call, Conflict, Admission, Choice, Tick, Remark, Nothing };
    Q_ENUM(Need)

    HallPage(Workspace& workspace, OpenClocks& clocks, PrintPage& printing, Preferences& preferences,
             const TimeSource& time);

    /// Null while no event is open.
    const Hall* hall() const { return m_hall.get(); }
    RowModel* rows() { return &m_rows; }
    HallTable* table() { return &m_table; }
    HallPhones* phones() { return &m_phones; }
    Projector* projector() { return &m_projector; }
    Commentary* commentary() { return &m_commentary; }

    QStringList networkNames() const;
    Q_INVOKABLE void findNetworks();
    bool isShared() const { return m_hall && m_hall->isShared(); }
    QString address() const { return isShared() ? m_hall->url().authority() : QString(); }
    Q_INVOKABLE void setShared(bool on);
    Q_INVOKABLE void printCards();

    bool isOnThisComputerOnly() const { return isShared() && QHostAddress(m_hall->url().host()).isLoopback(); }
    bool wasReached() const { return m_hall && m_hall->wasReached(); }
    static QString firewallNotice() { return Firewall::ofSystem().notice; }
    QString firewallRemedy() const { return Firewall::ofSystem(m_port.toInt()).remedy; }
    static bool hasFirewallSettings() { return Firewall::ofSystem().openSettings != nullptr; }
    Q_INVOKABLE void openFirewallSettings();

    Q_INVOKABLE void startAll() { order(Order::Start); }
    Q_INVOKABLE void pauseAll() { order(Order::Pause); }
    Q_INVOKABLE void resumeAll() { order(Order::Resume); }
    /// How the last order stands; empty once there is nothing more to say of it.
    QString broadcast() const;
    bool haveAllConfirmed() const;
    bool isPaused() const;
    Q_INVOKABLE void endBroadcast();

    /// How many results wait for a tick and raise no doubt.
    int plainResults() const { return static_cast<int>(m_plainResults.size()); }
    Q_INVOKABLE void acceptPlainResults();
    Q_INVOKABLE void accept(int table);
    /// These also teach the desk whose the device is. `place` is 0 or 1, as the row lists the players.
    Q_INVOKABLE void acceptFromClock(int table);
    Q_INVOKABLE void acceptFromPhone(int table, int place);
    Q_INVOKABLE void turnDown(int table);
    Q_INVOKABLE void keepDesksResult(int table);
    Q_INVOKABLE void acknowledge(int table);

    /// Who has checked in from their own phone and has not been seen; empty if nobody has.
    QString selfCheckIns() const;
    Q_INVOKABLE void acknowledgeCheckIns();

signals:
    void networksChanged();

private:
    void openHall();
    void refresh();
    void order(Order order);
    const Claim* claimAt(int table) const { return m_hall ? m_hall->plan().claimAt(table) : nullptr; }
    HallTableRow rowAt(int row) const;
    QByteArray setting(const QByteArray& name) const;

    OpenClocks& m_clocks;
    PrintPage& m_printing;
    Preferences& m_preferences;
    const TimeSource& m_time;
    std::unique_ptr<Hall> m_hall; ///< null while no event is open
    std::vector<Network> m_networks;
    int m_network = 0;
    QString m_port;
    std::vector<int> m_tables;
    std::vector<GameId> m_plainResults;
    QString m_alert; ///< the most pressing need, for the other pages
    RowModel m_rows{this, &HallPage::rowAt};
    HallTable m_table{m_workspace, m_clocks, m_hall};
    HallPhones m_phones{m_workspace, m_hall};
    Projector m_projector{m_hall};
    Commentary m_commentary{m_hall};
};

} // namespace outflank
