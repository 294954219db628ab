#pragma once

#include "app/net/hall/hall.h"
#include "app/ui/desk/desk_model.h"
#include "app/ui/hall/open_clocks.h"

namespace outflank {

struct DeviceRow {
    qint64 link = 0;
    QString about;
    QString choice; ///< the text of its button
    bool hasOwnRecord = false;
    bool asking = false;
    QString owner; ///< whose the desk knows it to be
    bool mayBecomeClock = false;

    ROW_ROLES(link, about, choice, hasOwnRecord, asking, owner, mayBecomeClock)
};

/// One table of the hall in full: its link, its devices and its rulings.
class HallTable : public outflank::DeskModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The hall’s page owns it")
    Q_PROPERTY(int number MEMBER m_number NOTIFY changed)
    Q_PROPERTY(QString players MEMBER m_players NOTIFY changed)
    Q_PROPERTY(QString link MEMBER m_link NOTIFY changed)
    Q_PROPERTY(QString code MEMBER m_code NOTIFY changed)
    Q_PROPERTY(QString record MEMBER m_record NOTIFY changed)
    Q_PROPERTY(QString notes MEMBER m_notes NOTIFY changed)
    Q_PROPERTY(bool hasGame MEMBER m_hasGame NOTIFY changed)
    Q_PROPERTY(outflank::RowModel* devices READ devices CONSTANT)
    Q_PROPERTY(QStringList claims READ claims NOTIFY changed)

public:
    HallTable(Workspace& workspace, OpenClocks& clocks, const std::unique_ptr<Hall>& hall);

    RowModel* devices() { return &m_devices; }
    /// 0 for none.
    Q_INVOKABLE void show(int number);
    void refresh();
    /// The results that wait or are in conflict, in words.
    QStringList claims() const { return m_claims.keys(); }
    /// Only if that place still has the words that the director has read. Two places can have the same.
    Q_INVOKABLE void recordClaim(int place, const QString& text);

    /// A device is named by its row's `link`, which still means the same one if the rows have moved meanwhile.
    Q_INVOKABLE void choose(qint64 link, bool itsOwnRecord);
    Q_INVOKABLE void turnDown(qint64 link);
    Q_INVOKABLE void rememberAsClock(qint64 link);
    Q_INVOKABLE void moveToThisComputer();
    Q_INVOKABLE void revoke();

private:
    void listClaims();
    void listDevices(const Hall& hall);
    bool hasTypedCode(LinkId link) const { return m_hall->requestsOf(m_number).typedCodes.contains(link); }

    OpenClocks& m_clocks;
    const std::unique_ptr<Hall>& m_hall;
    int m_number = 0;
    QString m_players;
    QString m_link;
    QString m_code;
    QString m_record;
    QString m_notes;
    QMultiMap<QString, Claim> m_claims;
    bool m_hasGame = false;
    std::vector<DeviceRow> m_deviceRows;
    RowModel m_devices{&m_deviceRows};
};

} // namespace outflank
