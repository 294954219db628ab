#pragma once

#include "app/ui/common/row_model.h"
#include "app/views/pairing_reasons.h"

namespace outflank {

struct PenaltyRow {
    QString why;
    QString penalty;

    ROW_ROLES(why, penalty)
};

/// Why one game, or the bye, is paired as it is.
class PairingExplanation : public outflank::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The rounds' page owns it")
    Q_PROPERTY(QString gist READ gist NOTIFY changed)
    Q_PROPERTY(QStringList histories READ histories NOTIFY changed)
    Q_PROPERTY(outflank::RowModel* terms READ terms CONSTANT)
    Q_PROPERTY(QString conclusion READ conclusion NOTIFY changed)

public:
    PairingExplanation();

    void show(PairingReasons::Reasons reasons);
    QString gist() const { return m_reasons.gist; }
    QStringList histories() const { return m_reasons.histories; }
    RowModel* terms() { return &m_terms; }
    QString conclusion() const { return m_reasons.conclusion; }

private:
    PairingReasons::Reasons m_reasons;
    RowModel m_terms;
};

} // namespace outflank
