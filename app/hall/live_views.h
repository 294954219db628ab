#pragma once

#include "app/hall/hall_messages.h"
#include "app/hall/live_board.h"
#include "app/reports/html.h"
#include "core/event/event.h"

namespace outflank {

/// What the live page shows. It is all public.
class LiveViews {
    Q_DECLARE_TR_FUNCTIONS(LiveViews)

public:
    static Html of(LiveView view, const Event& event, const std::vector<LiveBoard>& boards);

private:
    static Html ofBoards(const std::vector<LiveBoard>& boards, int delay);
};

} // namespace outflank
