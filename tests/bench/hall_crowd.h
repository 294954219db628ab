#pragma once

#include <QString>

namespace outflank::testing {

/// Plays the latest round of the event on a linked table each, before 500 spectators, and prints what it measured as
/// JSON. Every table presses once a second for a minute; then the games end, evenly over half a minute.
int runCrowd(const QString& eventFile, const QString& desk);

} // namespace outflank::testing
