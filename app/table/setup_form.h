#pragma once

#include "app/table/preferences.h"
#include "app/table/rules_form.h"
#include "db/game_store.h"

namespace outflank {

/// What can be chosen before a game starts.
class SetupForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A table owns it")
    Q_PROPERTY(outflank::RulesForm* rules READ rules CONSTANT)
    Q_PROPERTY(QString blackName MEMBER m_blackName NOTIFY changed)
    Q_PROPERTY(QString whiteName MEMBER m_whiteName NOTIFY changed)
    Q_PROPERTY(QString whiteTime MEMBER m_whiteTime NOTIFY changed)
    Q_PROPERTY(int start MEMBER m_start NOTIFY changed)
    Q_PROPERTY(QString openingList READ openingList NOTIFY changed)

public:
    /// `start` counts through Start, then this.
    static constexpr int drawnOpening = 3;

    explicit SetupForm(Preferences& preferences) : m_preferences(preferences) {}

    RulesForm* rules() { return &m_rules; }
    static QString openingList();
    /// Returns why not, or nothing.
    Q_INVOKABLE QString loadOpenings(const QUrl& file);
    Q_INVOKABLE void choosePreset(int preset);

    void show(const StoredGame& game);
    /// `game` with the form's choices, and a newly drawn opening where one is asked for.
    Expected<StoredGame> appliedTo(StoredGame game);

    /// The start that was last chosen on this machine. Nothing is drawn if the list is gone.
    static Transcript usualOpening(const Preferences& preferences);

signals:
    void changed();

private:
    Preferences& m_preferences;
    RulesForm m_rules;
    QString m_blackName;
    QString m_whiteName;
    QString m_whiteTime; ///< empty where both have the same
    int m_start = 0;
};

} // namespace outflank
