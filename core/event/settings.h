#pragma once

#include "core/board/transcript.h"
#include "core/event/coefficient.h"
#include "core/referee/rule_set.h"

#include <vector>

namespace outflank {

inline constexpr int maxPlayers = 10'000;
inline constexpr int maxRounds = 128;

enum class System : std::uint8_t { Swiss, SwissTwice, RoundRobin, DoubleRoundRobin };
constexpr auto enumNames(System /*tag*/) {
    return nameList("swiss", "swiss-twice", "round-robin", "double-round-robin");
}

constexpr bool isRoundRobin(System system) {
    return system == System::RoundRobin || system == System::DoubleRoundRobin;
}

enum class TieBreak : std::uint8_t { Brightwell, DiscDifference };
constexpr auto enumNames(TieBreak /*tag*/) {
    return nameList("brightwell", "disc-difference");
}

/// A Start, or an opening drawn from a list.
enum class StartChoice : std::uint8_t { Standard, Swapped, Reversi, Drawn };
constexpr auto enumNames(StartChoice /*tag*/) {
    return nameList("standard", "swapped", "reversi", "drawn");
}

inline StartChoice startChoiceOf(const Transcript& opening) {
    return opening.moves.empty() ? static_cast<StartChoice>(opening.start) : StartChoice::Drawn;
}

struct StageRules {
    RuleSet rules;
    TimeControl time;
    StartChoice start = StartChoice::Standard;

    bool operator==(const StageRules&) const = default;
};

struct Settings {
    Settings() { usePreset(Preset::Club); }

    std::string name;
    std::string date;          ///< ISO 8601, or empty
    std::optional<int> rounds; ///< follows the field until it is set or round 1 is published
    System system = System::Swiss;
    std::vector<TieBreak> tieBreaks; ///< after points; total discs and lots always follow
    Coefficient brightwell;
    int byeDiscs = 40;
    std::uint64_t seed = 0;
    bool practice = false;
    std::array<StageRules, allStages.size()> stages;

    StageRules& stage(Stage which) { return stages[static_cast<std::size_t>(which)]; }
    const StageRules& stage(Stage which) const { return stages[static_cast<std::size_t>(which)]; }

    void usePreset(Preset preset) {
        for (const Stage each : allStages) {
            stage(each) = {presetRules(preset), presetTime(preset, each), stage(each).start};
        }
        tieBreaks.assign(1, preset == Preset::Japan ? TieBreak::DiscDifference : TieBreak::Brightwell);
    }

    bool operator==(const Settings&) const = default;
};

} // namespace outflank
