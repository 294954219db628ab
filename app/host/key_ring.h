#pragma once

#include "app/host/event_file.h"
#include "db/event/side_records.h"

namespace outflank {

/// 128 random bits as 32 hexadecimal digits.
std::string newSecret();
/// "4-7391": short enough to type, so it only asks the director for the key.
QString shortCode(int table, const std::string& key);
/// Four signs that tell devices apart on the director's screen and on their own.
std::string deviceTag(const std::string& device);
/// What the event knows a device by. Nobody can pass for the device with it.
std::string fingerprintOf(const std::string& device);
std::string tagOfFingerprint(const std::string& fingerprint);

/// The tables' keys, as they are in the event's file.
class KeyRing {
public:
    explicit KeyRing(EventFile& file) : m_file(file) {}

    const TableKeys& keys() const { return m_keys; }
    /// Gives a key to each table that has none.
    Expected<void> cover(const std::vector<int>& tables);
    Expected<void> replace(int table);

    /// For a file that was made from a backup, which may lack the newest.
    Expected<void> storeAll() { return store(m_keys); }

private:
    Expected<void> store(const TableKeys& keys);

    EventFile& m_file;
    TableKeys m_keys;
};

} // namespace outflank
