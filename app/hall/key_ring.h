#pragma once

#include "app/service/expected.h"
#include "db/key_store.h"

namespace outflank {

/// 128 random bits as 32 hexadecimal digits.
std::string newSecret();
/// "4-7391": short enough to type, so it only asks the director for the key.
QString shortCode(int table, const std::string& key);
/// Four signs that tell devices apart on the director's screen and on their own.
std::string deviceTag(const std::string& device);

/// The tables' keys, as they are in the event's file.
class KeyRing {
public:
    explicit KeyRing(QString path) : m_path(std::move(path)) {}

    const TableKeys& keys() const { return m_keys; }
    /// Gives a key to each table that has none.
    Expected<void> cover(const std::vector<int>& tables);
    Expected<void> replace(int table);

private:
    QString m_path;
    TableKeys m_keys;
};

} // namespace outflank
