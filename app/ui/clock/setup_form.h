#pragma once

#include "app/ui/clock/live_game.h"
#include "app/ui/common/rules_form.h"

namespace outflank {

/// What can be chosen before a game starts.
class SetupForm : public outflank::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A table owns it")
    Q_PROPERTY(outflank::RulesForm* rules READ rules CONSTANT)
    Q_PROPERTY(QString blackName MEMBER m_blackName NOTIFY changed)
    Q_PROPERTY(QString whiteName MEMBER m_whiteName NOTIFY changed)
    Q_PROPERTY(QString whiteTime MEMBER m_whiteTime NOTIFY changed)

public:
    explicit SetupForm(LiveGame& live) : m_live(live) {}

    RulesForm* rules() { return &m_rules; }
    Q_INVOKABLE void choosePreset(int preset);
    Q_INVOKABLE void show();
    /// Returns why not, or nothing.
    Q_INVOKABLE QString apply();

signals:
    void applied();

private:
    LiveGame& m_live;
    RulesForm m_rules;
    QString m_blackName;
    QString m_whiteName;
    QString m_whiteTime; ///< empty where both have the same
};

} // namespace outflank
