#pragma once

#include "app/host/commands/setting_fields.h"
#include "app/ui/common/view_model.h"

namespace outflank {

class SettingsPage;

/// One SettingField of the division on show.
class Setting : public outflank::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The settings' page owns it")
    Q_PROPERTY(Kind kind READ kind CONSTANT)
    Q_PROPERTY(QString label READ label NOTIFY retranslated)
    Q_PROPERTY(QStringList choices READ choices NOTIFY retranslated)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(bool on READ isOn NOTIFY changed)
    Q_PROPERTY(int chosen READ chosen NOTIFY changed)

public:
    enum Kind : quint8 { FreeText, Switch, OneOfSeveral };
    Q_ENUM(Kind)

    Setting(SettingsPage& page, QString key);

    Kind kind() const;
    QString label() const { return field().label; }
    QStringList choices() const { return field().choiceLabels; }
    QString text() const;
    bool isOn() const { return text() == "yes"; }
    /// A place in `choices`; -1 for a value that only the command line offers.
    int chosen() const { return static_cast<int>(field().choices.indexOf(text())); }

    Q_INVOKABLE void set(const QString& typed);
    /// As SettingsCommands::amend().
    Q_INVOKABLE bool amend(const QString& typed);
    Q_INVOKABLE void turn(bool on) { set(on ? "yes" : "no"); }
    Q_INVOKABLE void choose(int choice) { set(field().choices.value(choice)); }

private:
    const SettingField& field() const;

    SettingsPage& m_page;
    QString m_key;
};

} // namespace outflank
