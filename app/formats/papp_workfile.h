#pragma once

#include "app/formats/imported_event.h"
#include "app/formats/text_file.h"

#include <QDir>

namespace outflank {

/// PAPP's papp-internal-workfile.txt.
class PappWorkfile {
    Q_DECLARE_TR_FUNCTIONS(PappWorkfile)

public:
    static bool recognises(const TextFile& file);
    /// Names and the bye's score come from PAPP's other files in `folder`.
    static Expected<ImportedEvent> toEvent(const TextFile& file, const QDir& folder);
};

} // namespace outflank
