#pragma once

#include "app/service/command.h"

#include <QCoreApplication>

namespace outflank {

class SettingsCommands {
    Q_DECLARE_TR_FUNCTIONS(SettingsCommands)

public:
    /// What a new event starts from: today's date and a fresh seed.
    static Settings defaults(const QString& name);
    static Expected<void> check(const Settings& settings);
    static Expected<Coefficient> readCoefficient(const QString& typed);

    static Outcome change(Event& event, const Settings& settings);
};

} // namespace outflank
