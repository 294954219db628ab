#pragma once

#include "app/exchange/event_import.h"
#include "app/exchange/output_file.h"
#include "app/exchange/text_file.h"

namespace outflank {

/// PAPP's log of an event, with its lists of names.
class PappWorkfile {
    Q_DECLARE_TR_FUNCTIONS(PappWorkfile)

public:
    static constexpr auto fileName = "papp-internal-workfile.txt";
    /// A comment, followed by the discs, for a bye that PAPP cannot give as the event does.
    static constexpr auto byeDiscsMark = "% Outflank: bye-discs ";

    static bool recognises(const TextFile& file);
    /// Names and the bye's score come from PAPP's other files beside `source`.
    static Expected<ImportedEvent> toEvent(const TextFile& file, const InputFile& source);
    /// `folder` is where it will be saved, which may be PAPP's own.
    static Expected<Output> write(const Division& division, const QString& folder = {});

    // What PAPP keeps beside its workfile, the lists of names and papp.cfg, is in papp_folder.cpp.
    /// Gives the event's players their names, and the event its bye.
    static void readFolder(const InputFile& workfile, ImportedEvent& imported);
    /// The files that PAPP needs, given what is already in `folder`. The federation's list is never among them.
    static Expected<Output> writeFolder(const Division& division, const QString& folder);
    /// PAPP has a bye's points follow from its discs. These are the nearest to the event's that give its points.
    static int byeDiscsOf(const Settings& settings);
};

} // namespace outflank
