#pragma once

#include "app/desk/workspace.h"
#include "app/table/rules_form.h"

namespace outflank {

/// The event's settings. Each change is a command of its own.
class SettingsPage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString date READ date NOTIFY changed)
    Q_PROPERTY(QString rounds READ rounds NOTIFY changed)
    Q_PROPERTY(int suggestedRounds READ suggestedRounds NOTIFY changed)
    Q_PROPERTY(QStringList systemNames READ systemNames CONSTANT)
    Q_PROPERTY(int system READ system NOTIFY changed)
    Q_PROPERTY(int tieBreak READ tieBreak NOTIFY changed)
    Q_PROPERTY(QString brightwell READ brightwell NOTIFY changed)
    Q_PROPERTY(QString byeDiscs READ byeDiscs NOTIFY changed)
    Q_PROPERTY(int stage READ stage WRITE setStage NOTIFY changed)
    Q_PROPERTY(outflank::RulesForm* rules READ rules CONSTANT)

public:
    explicit SettingsPage(Workspace& workspace);

    QString name() const;
    QString date() const;
    /// Empty while the number follows the field.
    QString rounds() const;
    int suggestedRounds() const { return m_workspace.current().suggestedRounds(); }
    static QStringList systemNames();
    int system() const { return static_cast<int>(settings().system); }
    int tieBreak() const { return settings().tieBreaks.empty() ? 0 : static_cast<int>(settings().tieBreaks.front()); }
    QString brightwell() const;
    QString byeDiscs() const;
    /// 0 for the whole event, else a Stage counted from 1.
    int stage() const { return m_stage; }
    void setStage(int stage);
    RulesForm* rules() { return &m_rules; }

    Q_INVOKABLE void setName(const QString& typed);
    Q_INVOKABLE void setDate(const QString& typed);
    Q_INVOKABLE void setRounds(const QString& typed);
    Q_INVOKABLE void setSystem(int system);
    Q_INVOKABLE void setTieBreak(int tieBreak);
    Q_INVOKABLE void setBrightwell(const QString& typed);
    Q_INVOKABLE void setByeDiscs(const QString& typed);
    Q_INVOKABLE void choosePreset(int preset);
    Q_INVOKABLE void applyRules();

signals:
    void changed();

private:
    const Settings& settings() const { return m_workspace.current().settings; }
    Stage shownStage() const { return allStages[std::max(0, m_stage - 1)]; }
    void change(const std::function<void(Settings&)>& edit);
    void refuseWith(const QString& why);
    void refresh();

    Workspace& m_workspace;
    int m_stage = 0;
    RulesForm m_rules;
};

} // namespace outflank
