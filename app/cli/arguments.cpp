#include "app/cli/arguments.h"

#include "app/host/commands/setting_fields.h"
#include "app/text/text.h"
#include "app/text/wording.h"
#include "core/event/templates.h"

#include <algorithm>

namespace outflank {

Expected<void> applyOptions(const Arguments& arguments, Settings& settings) {
    if (const auto kind = fromName<Template>(arguments.eventTemplate.value_or(""))) {
        const auto rounds = settings.rounds;
        useTemplate(settings, *kind);
        settings.rounds = rounds ? rounds : settings.rounds;
    }
    if (const auto preset = fromName<Preset>(arguments.rules.value_or(""))) {
        settings.usePreset(*preset);
    }
    settings.seed = arguments.seed.value_or(settings.seed);
    settings.practice |= arguments.practice;
    if (arguments.time) {
        const auto time = TimeControl::parse(*arguments.time);
        if (!time) {
            return refuse(Wording::badTime(toText(*arguments.time)));
        }
        settings.stage(Stage::Main).time = *time;
    }
    // In the fields' own order, since one such as the system puts later ones back to their usual values.
    for (const SettingField& field : SettingFields::all()) {
        const auto& typed = arguments.settings.at(field.key);
        if (auto set = typed ? SettingFields::set(settings, field.key, *typed) : Expected<void>(); !set) {
            return set;
        }
    }
    return {};
}

bool hasDivisionOptions(const Arguments& arguments) {
    return arguments.eventTemplate || arguments.rules || arguments.time ||
           std::ranges::any_of(SettingFields::all(), [&](const SettingField& field) {
               return !field.isOfEvent && arguments.settings.at(field.key).has_value();
           });
}

} // namespace outflank
