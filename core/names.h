#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

// An enum that appears in files, JSON or flags declares enumNames() beside it, in the order of its values.
// Those names are stored in users' files and never change.
namespace outflank {

template <class... Names>
constexpr auto nameList(Names... names) {
    return std::array{std::string_view(names)...};
}

template <class Enum>
constexpr std::string_view nameOf(Enum value) {
    return enumNames(Enum{})[static_cast<std::size_t>(value)];
}

template <class Enum>
constexpr std::optional<Enum> fromName(std::string_view name) {
    const auto names = enumNames(Enum{});
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (names[index] == name) {
            return static_cast<Enum>(index);
        }
    }
    return std::nullopt;
}

} // namespace outflank
