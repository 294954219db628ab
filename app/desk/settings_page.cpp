#include "app/desk/settings_page.h"

#include "app/service/settings_commands.h"
#include "app/service/text.h"
#include "app/service/wording.h"

namespace outflank {

SettingsPage::SettingsPage(Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace, &Workspace::changed, this, &SettingsPage::refresh);
    refresh();
}

void SettingsPage::refresh() {
    m_rules.show(settings().stage(shownStage()));
    emit changed();
}

void SettingsPage::change(const std::function<void(Settings&)>& edit) {
    const auto command = [&](Event& event) {
        Settings edited = event.settings;
        edit(edited);
        return SettingsCommands::change(event, edited);
    };
    m_workspace.run(command);
    refresh();
}

void SettingsPage::refuseWith(const QString& why) {
    m_workspace.fail(why);
    refresh();
}

QString SettingsPage::name() const {
    return toText(settings().name);
}

QString SettingsPage::date() const {
    return toText(settings().date);
}

QString SettingsPage::rounds() const {
    const auto& rounds = settings().rounds;
    return rounds ? toText(*rounds) : QString();
}

QStringList SettingsPage::systemNames() {
    QStringList names;
    for (std::size_t system = 0; system < enumNames(System{}).size(); ++system) {
        names.append(Wording::system(static_cast<System>(system)));
    }
    return names;
}

QString SettingsPage::brightwell() const {
    return toText(settings().brightwell.text());
}

QString SettingsPage::byeDiscs() const {
    return toText(settings().byeDiscs);
}

void SettingsPage::setStage(int stage) {
    m_stage = std::clamp(stage, 0, static_cast<int>(allStages.size()));
    refresh();
}

void SettingsPage::setName(const QString& typed) {
    change([&](Settings& edited) { edited.name = typed.simplified().toStdString(); });
}

void SettingsPage::setDate(const QString& typed) {
    change([&](Settings& edited) { edited.date = typed.simplified().toStdString(); });
}

void SettingsPage::setRounds(const QString& typed) {
    const auto rounds = parseDigits(typed.trimmed().toStdString());
    if (!rounds && !typed.trimmed().isEmpty()) {
        refuseWith(phrase(tr("“%1” is not a number of rounds."), typed));
        return;
    }
    change([&](Settings& edited) { edited.rounds = rounds; });
}

void SettingsPage::setSystem(int system) {
    change([&](Settings& edited) { edited.system = static_cast<System>(system); });
}

void SettingsPage::setTieBreak(int tieBreak) {
    change([&](Settings& edited) { edited.tieBreaks.assign(1, static_cast<TieBreak>(tieBreak)); });
}

void SettingsPage::setBrightwell(const QString& typed) {
    if (const auto coefficient = SettingsCommands::readCoefficient(typed)) {
        change([&](Settings& edited) { edited.brightwell = *coefficient; });
    } else {
        refuseWith(coefficient.error());
    }
}

void SettingsPage::setByeDiscs(const QString& typed) {
    change([&](Settings& edited) { edited.byeDiscs = parseDigits(typed.trimmed().toStdString()).value_or(-1); });
}

void SettingsPage::choosePreset(int preset) {
    const auto chosen = static_cast<Preset>(preset);
    change([&](Settings& edited) {
        if (m_stage == 0) {
            edited.usePreset(chosen);
        } else {
            edited.stage(shownStage()) = {presetRules(chosen), presetTime(chosen, shownStage()),
                                          edited.stage(shownStage()).start};
        }
    });
}

void SettingsPage::applyRules() {
    const auto typed = m_rules.read();
    if (!typed) {
        refuseWith(typed.error());
        return;
    }
    change([&](Settings& edited) {
        // For the whole event, the finals keep their longer times unless the time itself was changed.
        const StageRules before = edited.stage(shownStage());
        for (const Stage stage : allStages) {
            if (m_stage == 0 || stage == shownStage()) {
                StageRules& target = edited.stage(stage);
                target = {typed->rules != before.rules ? typed->rules : target.rules,
                          typed->time != before.time ? typed->time : target.time,
                          typed->start != before.start ? typed->start : target.start};
            }
        }
    });
}

} // namespace outflank
