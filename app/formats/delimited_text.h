#pragma once

#include "app/formats/text_file.h"

#include <vector>

namespace outflank {

struct CellRow {
    int line = 0; ///< where the row begins
    QStringList cells;
};

class DelimitedText {
    Q_DECLARE_TR_FUNCTIONS(DelimitedText)

public:
    /// The rows that have anything in them, with each cell's white space tidied.
    static Expected<std::vector<CellRow>> read(const TextFile& file, char separator);
};

} // namespace outflank
