#pragma once

#include "app/ui/common/qml_ids.h"
#include "app/ui/common/rules_form.h"
#include "app/ui/desk/desk_model.h"
#include "app/ui/settings/setting.h"
#include "core/formats/stage_format.h"

namespace outflank {

struct KnockoutRoundRow {
    QString name;
    QString gamesKey;
    int games = 0;
    QString timeKey;
    QString time;

    ROW_ROLES(name, gamesKey, games, timeKey, time)
};

/// The event's settings. Each change is a command of its own.
class SettingsPage : public outflank::DeskModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(QStringList tieBreakNames READ tieBreakNames NOTIFY retranslated)
    Q_PROPERTY(QList<int> tieBreaks READ tieBreaks NOTIFY changed)
    Q_PROPERTY(int suggestedRounds READ suggestedRounds NOTIFY adviceChanged)
    Q_PROPERTY(QString systemAdvice READ systemAdvice NOTIFY adviceChanged)
    Q_PROPERTY(bool hasRounds READ hasRounds NOTIFY changed)
    Q_PROPERTY(bool hasGroups READ hasGroups NOTIFY changed)
    Q_PROPERTY(bool roundRobin READ isRoundRobinOfPlayers NOTIFY changed)
    Q_PROPERTY(bool forTeams READ isForTeams NOTIFY changed)
    Q_PROPERTY(bool weighsPenalties READ weighsPenalties NOTIFY changed)
    Q_PROPERTY(bool pairsNeighbours READ pairsNeighbours NOTIFY changed)
    Q_PROPERTY(bool ranksTeams READ ranksTeams NOTIFY changed)
    Q_PROPERTY(bool byesByMargin READ valuesByesByMargin NOTIFY changed)
    Q_PROPERTY(int usualByeMargin READ usualByeMargin NOTIFY changed)
    Q_PROPERTY(int usualBoards READ usualBoards NOTIFY adviceChanged)
    Q_PROPERTY(outflank::RowModel* knockoutRounds READ knockoutRounds CONSTANT)
    Q_PROPERTY(int stage READ stage WRITE setStage NOTIFY changed)
    Q_PROPERTY(outflank::RulesForm* rules READ rules CONSTANT)

public:
    explicit SettingsPage(Workspace& workspace);

    const Settings& settings() const { return current().settings; }
    /// `key` must be one of SettingFields'.
    const SettingField& field(const QString& key) const;
    Q_INVOKABLE outflank::Setting* setting(const QString& key);
    /// Of the SettingFields in that section.
    Q_INVOKABLE static QStringList keysIn(const QString& section);
    static QStringList tieBreakNames();
    /// Those in use, as places in `tieBreakNames`.
    QList<int> tieBreaks() const { return idsOf(settings().tieBreaks); }
    /// One that is in use elsewhere changes places with it. A place past the names is none.
    Q_INVOKABLE void setTieBreak(int position, int tieBreak);
    int suggestedRounds() const { return current().suggestedRounds(); }
    QString systemAdvice() const;
    // What the format says about which settings matter.
    bool hasRounds() const { return format().hasRounds(); }
    bool hasGroups() const { return format().hasGroups(); }
    bool isRoundRobinOfPlayers() const { return format().isRoundRobinOfPlayers(); }
    bool isForTeams() const { return format().isForTeams(); }
    bool weighsPenalties() const { return format().weighsPenalties(); }
    bool pairsNeighbours() const { return format().pairsNeighbours(); }
    bool ranksTeams() const { return settings().teams != TeamBasis::None; }
    bool valuesByesByMargin() const { return pairsNeighbours() || settings().byeMargin || settings().firstByeMargin; }
    int usualByeMargin() const { return (2 * settings().byeDiscs) - squareCount; }
    int usualBoards() const;
    /// Those that the open bracket has, from the first.
    RowModel* knockoutRounds() { return &m_knockoutRounds; }
    /// 0 for the whole event, else a Stage counted from 1.
    int stage() const { return m_stage; }
    void setStage(int stage);
    RulesForm* rules() { return &m_rules; }

    Q_INVOKABLE void set(const QString& key, const QString& typed);
    bool amend(const QString& key, const QString& typed);
    Q_INVOKABLE void resetWeights();
    Q_INVOKABLE void choosePreset(int preset);
    Q_INVOKABLE void applyRules();

signals:
    void adviceChanged();

private:
    const StageFormat& format() const { return current().format(); }
    Stage shownStage() const { return allStages[std::max(0, m_stage - 1)]; }
    void change(const std::function<Expected<void>(Settings&)>& edit);
    void refresh();
    int knockoutRoundCount() const;
    KnockoutRoundRow knockoutRound(int row) const;

    Settings m_shown;
    mutable std::map<QString, SettingField> m_fields;
    mutable QString m_language; ///< of their labels
    std::map<QString, Setting*> m_settings;
    int m_stage = 0;
    RulesForm m_rules;
    RowModel m_knockoutRounds{this, &SettingsPage::knockoutRound};
};

} // namespace outflank
