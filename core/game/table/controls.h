#pragma once

#include "core/game/table/timed_game.h"

namespace outflank {

/// What the director tells every table at once.
enum class Order : std::uint8_t { Start, Pause, Resume };
constexpr auto enumNames(Order /*tag*/) {
    return nameList("start", "pause", "resume");
}

} // namespace outflank
