#pragma once

#include "core/event/event.h"

namespace outflank {

/// For each of the event's categories, its prize winners in order. With one prize each, the earlier category pays.
std::vector<std::vector<PlayerKey>> prizeWinners(const Event& event, const std::vector<PlayerKey>& ranking);

} // namespace outflank
