#pragma once

#include "app/views/division_views.h"

#include <QCoreApplication>
#include <QStringList>

namespace outflank {

class PrizeList {
    Q_DECLARE_TR_FUNCTIONS(PrizeList)

public:
    struct Prize {
        QString group;
        int place = 0;
        QString winner;
        bool isByLot = false;
        QString remark;                  ///< what decided it, where that is not the usual
        std::optional<PlayerKey> player; ///< none for a team
    };

    /// The categories in their order (or the top three, if there are none), then the titles, then the teams.
    /// Where teams play matches, they come first.
    static std::vector<Prize> of(const DivisionViews& views);
    /// Why the final ranking, and so the prizes, may not be the real ones; empty if there is no such doubt.
    static QStringList caveats(const DivisionViews& views);
};

} // namespace outflank
