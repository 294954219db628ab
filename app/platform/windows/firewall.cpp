#include "app/platform/firewall.h"

#include <QDir>
#include <QProcess>

namespace outflank {

Firewall Firewall::ofSystem(int /*port*/) {
    const auto openSettings = [] {
        return QProcess::startDetached(QDir(qEnvironmentVariable("SystemRoot")).filePath("System32/control.exe"),
                                       {"/name", "Microsoft.WindowsFirewall", "/page", "pageConfigureApps"});
    };
    return {
        tr("The first time, Windows asks whether Outflank may use the network. Allow it, for public networks too: "
           "Windows counts a hall’s Wi-Fi as one."),
        tr("Windows’ firewall may be keeping them out. In its settings, choose “Change settings”, and tick Outflank "
           "under both Private and Public. That needs an administrator."),
        openSettings};
}

} // namespace outflank
