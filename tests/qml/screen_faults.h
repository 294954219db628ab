#pragma once

#include <QStringList>

class QQuickWindow;

namespace outflank::testing {

/// What is wrong with the window as it is drawn now: text that is cut off, lacks a glyph or has less contrast than
/// WCAG AA asks, and controls with no accessible name or out of the keyboard's reach. Behind a sheet it does not look.
QStringList screenFaults(QQuickWindow& window);

} // namespace outflank::testing
