#pragma once

#include "app/formats/text_file.h"
#include "app/service/player_commands.h"

namespace outflank {

/// A table with a header row in English, Korean, Japanese or French, or one name a line.
class EntryListReader {
    Q_DECLARE_TR_FUNCTIONS(EntryListReader)

public:
    static Expected<EntryList> read(const QString& path);
    static Expected<EntryList> parse(const TextFile& file);

    /// Puts one cell, or one field of a form, into a person. `field` is the English heading, such as "rating".
    static Expected<void> setField(Person& person, const QString& field, const QString& text);
};

} // namespace outflank
