#pragma once

#include "app/formats/imported_event.h"
#include "app/formats/output_file.h"
#include "app/formats/text_file.h"

namespace outflank {

/// PAPP's log of an event, with its lists of names.
class PappWorkfile {
    Q_DECLARE_TR_FUNCTIONS(PappWorkfile)

public:
    static constexpr auto fileName = "papp-internal-workfile.txt";

    static bool recognises(const TextFile& file);
    /// Names and the bye's score come from PAPP's other files beside `source`.
    static Expected<ImportedEvent> toEvent(const TextFile& file, const InputFile& source);
    static Expected<Output> write(const Event& event);
};

} // namespace outflank
