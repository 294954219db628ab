#pragma once

#include "app/host/commands/command.h"

#include <QCoreApplication>

namespace outflank {

class SettingsCommands {
    Q_DECLARE_TR_FUNCTIONS(SettingsCommands)

public:
    /// What a new event starts from: today's date and a fresh seed.
    static Settings defaults(const QString& name);
    /// Also gives an event with no main stage its finals.
    static Checked<void> check(Settings& settings);
    static Expected<Coefficient> readCoefficient(const QString& typed);

    static Outcome change(Division& division, Settings settings);
    /// Sets a SettingField even in a finished division, so give it only one that no result rests on.
    static Outcome amend(Division& division, const QString& key, const QString& typed);
    /// Locks an event in which everything is decided.
    static Outcome finish(Division& division);
    static Outcome reopen(Division& division, const QString& reason);
};

} // namespace outflank
