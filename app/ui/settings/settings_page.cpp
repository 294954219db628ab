#include "app/ui/settings/settings_page.h"

#include "app/host/commands/setting_fields.h"
#include "app/host/commands/settings_commands.h"
#include "app/text/format_advice.h"
#include "app/text/language.h"
#include "app/text/text.h"
#include "app/text/wording.h"
#include "core/formats/stage_format.h"
#include "core/formats/teams/team_matches.h"

#include <bit>

namespace outflank {
namespace {

/// What was edited from `before` to `after` is put into `target`, which keeps the rest.
void carryOver(const StageRules& before, const StageRules& after, StageRules& target) {
    const auto carry = [](const auto& from, const auto& to, auto& into, auto... members) {
        ((into.*members = from.*members != to.*members ? to.*members : into.*members), ...);
    };
    carry(before, after, target, &StageRules::time, &StageRules::start);
    carry(before.rules, after.rules, target.rules, &RuleSet::flag, &RuleSet::playOnTime, &RuleSet::forfeitDiscs,
          &RuleSet::noShowDiscs, &RuleSet::foulTime, &RuleSet::playOut, &RuleSet::illegalMoveLoses,
          &RuleSet::drawRight);
}

} // namespace

SettingsPage::SettingsPage(Workspace& workspace) : DeskModel(workspace) {
    connect(&workspace, &Workspace::changed, this, [this] {
        if (settings() != m_shown) {
            refresh();
        }
        m_knockoutRounds.refresh(knockoutRoundCount());
        emit adviceChanged();
    });
    refresh();
}

void SettingsPage::refresh() {
    m_shown = settings();
    m_rules.show(settings().stage(shownStage()));
    emit changed();
}

void SettingsPage::change(const std::function<Expected<void>(Settings&)>& edit) {
    m_workspace.run([&](Division& division) {
        Settings edited = division.settings;
        return edit(edited).and_then([&] { return SettingsCommands::change(division, edited); });
    });
    refresh();
}

const SettingField& SettingsPage::field(const QString& key) const {
    if (std::exchange(m_language, Language::inUse()) != Language::inUse()) {
        for (const SettingField& each : SettingFields::all()) {
            m_fields[each.key] = each;
        }
    }
    return m_fields.at(key);
}

Setting* SettingsPage::setting(const QString& key) {
    Setting*& made = m_settings[key];
    made = made != nullptr ? made : new Setting(*this, key);
    return made;
}

QStringList SettingsPage::keysIn(const QString& section) {
    QStringList keys;
    for (const SettingField& field : SettingFields::all()) {
        if (field.section == section) {
            keys.append(field.key);
        }
    }
    return keys;
}

QStringList SettingsPage::tieBreakNames() {
    return wordsFor(Wording::tieBreak);
}

void SettingsPage::setTieBreak(int position, int tieBreak) {
    const QStringList names = namesOf<TieBreak>();
    QStringList order = field("tie-breaks").text(settings()).split(u',', Qt::SkipEmptyParts);
    order.resize(std::max<qsizetype>(order.size(), position + 1));
    std::ranges::replace(order, names.value(tieBreak), QString(order[position]));
    order[position] = names.value(tieBreak);
    order.removeAll(QString());
    set("tie-breaks", order.join(u','));
}

int SettingsPage::usualBoards() const {
    return current().format().isForTeams() ? Teams(current()).boards() : 0;
}

int SettingsPage::knockoutRoundCount() const {
    const Division& division = current();
    const int size = settings().finals.size;
    const int field = size == maxFinalists
                          ? std::min(size, division.format().hasRounds() ? division.fieldSize()
                                                                         : static_cast<int>(division.players.size()))
                          : size;
    return size == 0 ? 0 : static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(field, 2) - 1)));
}

KnockoutRoundRow SettingsPage::knockoutRound(int row) const {
    const auto round = static_cast<std::size_t>(std::max(0, knockoutRoundCount() - 1 - row));
    const MatchKey key{.kind = outflank::knockoutRounds[round]};
    return {.name = Wording::knockoutRound(round),
            .gamesKey = matchLengthKeys[round],
            .games = settings().finals.lengthOf(key),
            .timeKey = matchTimeKeys[round],
            .time = toText(settings().rulesOf(key).time.text())};
}

QString SettingsPage::systemAdvice() const {
    return FormatAdvice::of(current());
}

void SettingsPage::setStage(int stage) {
    m_stage = std::clamp(stage, 0, static_cast<int>(allStages.size()));
    refresh();
}

void SettingsPage::set(const QString& key, const QString& typed) {
    if (typed == field(key).text(settings())) {
        return; // to say that it has changed would promise a step to undo
    }
    change([&](Settings& edited) { return SettingFields::set(edited, key, typed); });
}

bool SettingsPage::amend(const QString& key, const QString& typed) {
    return m_workspace.run(SettingsCommands::amend, key, typed);
}

void SettingsPage::resetWeights() {
    change([](Settings& edited) {
        edited.weights = {};
        return Expected<void>();
    });
}

void SettingsPage::choosePreset(int preset) {
    const auto chosen = static_cast<Preset>(preset);
    change([&](Settings& edited) {
        if (m_stage == 0) {
            edited.usePreset(chosen);
        } else {
            StageRules& target = edited.stage(shownStage());
            target = {presetRules(chosen), presetTime(chosen, shownStage()), target.start};
        }
        return Expected<void>();
    });
}

void SettingsPage::applyRules() {
    change([this, form = m_rules.read()](Settings& edited) {
        return form.map([&](const StageRules& typed) {
            const StageRules before = edited.stage(shownStage());
            for (const Stage stage : allStages) {
                if (m_stage == 0 || stage == shownStage()) {
                    carryOver(before, typed, edited.stage(stage));
                }
            }
        });
    });
}

} // namespace outflank
