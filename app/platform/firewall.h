#pragma once

#include <QCoreApplication>

namespace outflank {

class Firewall {
    Q_DECLARE_TR_FUNCTIONS(Firewall)

public:
    /// This system's, for a server on `port`.
    static Firewall ofSystem(int port = 0);

    QString notice; ///< what it is going to ask when an event is first shared, and what to answer; may be empty
    QString remedy; ///< how to let phones through afterwards
    bool (*openSettings)() = nullptr; ///< null where it has none
};

} // namespace outflank
