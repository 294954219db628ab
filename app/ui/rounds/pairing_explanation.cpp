#include "app/ui/rounds/pairing_explanation.h"

#include <QLocale>

namespace outflank {

PairingExplanation::PairingExplanation()
    : m_terms([this](int row) {
          const auto& [why, penalty] = m_reasons.terms[row];
          return PenaltyRow{why, QLocale().toString(qint64{penalty})};
      }) {}

void PairingExplanation::show(PairingReasons::Reasons reasons) {
    m_reasons = std::move(reasons);
    m_terms.refresh(m_reasons.terms.size());
    emit changed();
    emit showAsked();
}

} // namespace outflank
