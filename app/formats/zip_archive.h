#pragma once

#include "app/formats/input_file.h"

#include <memory>

struct zip;

namespace outflank {

class ZipArchive {
    Q_DECLARE_TR_FUNCTIONS(ZipArchive)

public:
    static bool recognises(const InputFile& file) { return file.bytes.startsWith("PK\3\4"); }
    /// Refuses one that unpacks to more than the largest file.
    static Expected<ZipArchive> open(const InputFile& file);

    bool has(const QString& part) const;
    Expected<QByteArray> unpack(const QString& part) const;

private:
    ZipArchive(InputFile file, zip* archive);

    InputFile m_file; ///< the library reads from its bytes
    std::shared_ptr<zip> m_archive;
};

} // namespace outflank
