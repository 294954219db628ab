#pragma once

#include "app/formats/cell_row.h"
#include "app/formats/input_file.h"

namespace outflank {

/// An xlsx file's cells, as text. A formula counts as its last result.
class Workbook {
    Q_DECLARE_TR_FUNCTIONS(Workbook)

public:
    struct Sheet {
        QString name;
        std::vector<CellRow> rows; ///< those that have anything in them
    };

    /// The visible sheets that are not empty.
    static Expected<std::vector<Sheet>> read(const InputFile& file);
};

} // namespace outflank
