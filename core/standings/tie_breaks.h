#pragma once

#include "core/standings/standings.h"

namespace outflank {

/// Sorts by points, then by the event's tie-breaks, then by discs, then by lots.
void sortByTieBreaks(std::vector<Standing>& table, const Event& event);

} // namespace outflank
