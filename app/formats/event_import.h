#pragma once

#include "app/formats/imported_event.h"
#include "app/service/expected.h"

#include <QCoreApplication>

namespace outflank {

class EventImport {
    Q_DECLARE_TR_FUNCTIONS(EventImport)

public:
    /// A rating file or a PAPP workfile, told apart by what it holds.
    static Expected<ImportedEvent> read(const QString& path);
    /// Goes back to the moment after `rounds` rounds, with attendance as it was for the next.
    static Expected<void> keepFirstRounds(Event& event, int rounds);
};

} // namespace outflank
