#pragma once

#include <cstdint>
#include <stdexcept>

namespace outflank {

/// A file that SQLite can read but Outflank cannot use. SQLite's own failures arrive as SQLite::Exception.
class StoreError : public std::runtime_error {
public:
    enum class Kind : std::uint8_t { Foreign, NewerVersion, Damaged, Contested };

    StoreError(Kind kind, const std::string& detail) : std::runtime_error(detail), m_kind(kind) {}
    Kind kind() const { return m_kind; }

private:
    Kind m_kind;
};

/// Throws that the file is damaged unless `holds`. `what` names the column or the rule.
inline void requireIntact(bool holds, std::string_view what) {
    if (!holds) {
        throw StoreError(StoreError::Kind::Damaged, std::string(what));
    }
}

} // namespace outflank
