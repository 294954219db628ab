#pragma once

#include "app/cli/actions.h"

namespace outflank {

/// The commands that read and write other programs' files.
class FileActions {
    Q_DECLARE_TR_FUNCTIONS(FileActions)

public:
    static Expected<Report> inspect(const Arguments& arguments);
    /// Creates an event, or gives game records to one that exists.
    static Expected<Report> import(const Arguments& arguments);
    static Expected<Report> addPlayers(const Arguments& arguments);
    static Expected<Report> exportTo(const Arguments& arguments);
};

} // namespace outflank
