#pragma once

#include "app/people/federation.h"
#include "app/ui/common/form_field.h"
#include "app/ui/common/qml_ids.h"
#include "app/ui/desk/desk_model.h"

namespace outflank {

struct ComingRound {
    int round = 0;
    bool skipping = false;

    ROW_ROLES(round, skipping)
};

/// One player's details and attendance, open for editing.
class PlayerForm : public outflank::DeskModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The players' page owns it")
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(outflank::RowModel* fields READ fields CONSTANT)
    Q_PROPERTY(outflank::RowModel* privateFields READ privateFields CONSTANT)
    Q_PROPERTY(bool byInitials READ isByInitials WRITE setByInitials NOTIFY changed)
    Q_PROPERTY(bool allByInitials READ areAllByInitials NOTIFY changed)
    Q_PROPERTY(bool isMember READ isMember WRITE setMember NOTIFY changed)
    Q_PROPERTY(QString fee MEMBER m_fee NOTIFY changed)
    Q_PROPERTY(outflank::RowModel* comingRounds READ comingRounds CONSTANT)
    Q_PROPERTY(QStringList others READ others NOTIFY changed)
    Q_PROPERTY(QList<int> otherKeys READ otherKeys NOTIFY changed)
    Q_PROPERTY(QString keptApart READ keptApart NOTIFY changed)
    Q_PROPERTY(int divisionPlace READ divisionPlace NOTIFY changed)
    Q_PROPERTY(QString alsoIn READ alsoIn NOTIFY changed)
    Q_PROPERTY(bool numbered READ isNumbered NOTIFY changed)
    Q_PROPERTY(bool isNew READ isNew WRITE setNew NOTIFY changed)
    Q_PROPERTY(bool paired READ hasBeenPaired NOTIFY changed)
    Q_PROPERTY(bool withdrawn READ hasWithdrawn NOTIFY changed)
    Q_PROPERTY(int openTable READ openTable NOTIFY changed)

public:
    /// What becomes of the game of someone who withdraws.
    enum OpenGame : quint8 { GoesOn, Resigned, NeverBegun };
    Q_ENUM(OpenGame)

    PlayerForm(Workspace& workspace, const Federation& federation);

    Q_INVOKABLE void show(int divisionId, int key);
    QString name() const { return names()(m_player.key); }
    RowModel* fields() { return &m_fields; }
    RowModel* privateFields() { return &m_privateFields; }
    bool isByInitials() const { return m_player.person.byInitials || areAllByInitials(); }
    bool areAllByInitials() const { return division().settings.byInitials; }
    void setByInitials(bool byInitials);
    bool isMember() const { return m_player.person.isMember; }
    void setMember(bool isMember);
    RowModel* comingRounds() { return &m_rounds; }
    bool isNumbered() const { return !m_player.person.hasProvisionalNumber(); }
    bool isNew() const { return m_player.person.isNew; }
    void setNew(bool isNew);
    bool hasBeenPaired() const { return division().hasBeenPaired(m_player.key); }
    bool hasWithdrawn() const { return m_player.attendance.hasLeft(); }
    QStringList others() const { return names()(m_others); }
    QList<int> otherKeys() const { return idsOf(m_others); }
    QString keptApart() const;
    /// The table at which the player is still playing, or 0.
    int openTable() const;

    /// Among the event's divisions, from 0.
    int divisionPlace() const { return std::max(0, division().settings.divisionNumber - 1); }
    /// The other divisions that they play in.
    QString alsoIn() const;
    /// The form follows the player.
    Q_INVOKABLE void moveTo(int divisionId);
    Q_INVOKABLE void enterToo(int divisionId);

    Q_INVOKABLE bool setField(const QString& field, const QString& text);
    Q_INVOKABLE void setSkipping(int round, bool skipping);
    /// Keeps the player with that key apart from this player, or no longer.
    Q_INVOKABLE void toggleApart(int other);
    Q_INVOKABLE bool withdraw(outflank::PlayerForm::OpenGame openGame);
    /// Brings the player back, or removes or withdraws them. False if their open game must be asked about first.
    Q_INVOKABLE bool toggleWithdrawal();

private:
    const Division& division() const;
    const PlayerNames& names() const { return m_workspace.names(division()); }
    template <class Function, class... Arguments>
    bool run(Function command, const Arguments&... arguments) {
        return m_workspace.runIn(m_division, command, m_player.key, arguments...);
    }
    void refresh();
    QList<FormField> privateRows() const;
    bool setGrade(const Person& person);
    bool setKeptField(std::size_t index, const QString& text);

    const Federation& m_federation;
    DivisionId m_division{};
    Player m_player;
    std::vector<PlayerKey> m_others;
    QString m_fee; ///< empty in an event with no fees
    RowModel m_fields;
    RowModel m_privateFields;
    RowModel m_rounds;
};

} // namespace outflank
