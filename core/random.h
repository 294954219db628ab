#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace outflank {

/// SplitMix64. The standard library's distributions differ between platforms, and a draw must be reproducible on any.
class Random {
public:
    /// Each `stream` gives an independent sequence from one seed.
    constexpr explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : m_state(mix(mix(seed) + stream)) {}

    constexpr std::uint64_t next() { return mix(m_state += 0x9e3779b97f4a7c15); }
    constexpr int below(int bound) { return static_cast<int>(next() % static_cast<std::uint64_t>(bound)); }

    template <class T>
    void shuffle(std::vector<T>& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[next() % left]);
        }
    }

private:
    static constexpr std::uint64_t mix(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    std::uint64_t m_state;
};

} // namespace outflank
