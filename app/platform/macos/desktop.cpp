#include "app/platform/firewall.h"
#include "app/platform/fonts.h"
#include "app/platform/platform.h"
#include "app/platform/user_folders.h"

#include <QDesktopServices>
#include <QDir>
#include <QUrl>

#include <pthread/qos.h>

namespace outflank {

void giveWay() {
    pthread_set_qos_class_self_np(QOS_CLASS_UTILITY, 0);
}

void prepareForDesktop() {}

// Events are not in Documents, which iCloud syncs.
SystemFolders systemFolders() {
    return {.events = QDir::home().filePath(QStringLiteral("Outflank")), .runtime = QDir::tempPath()};
}

// The system's own font stands in for Roboto.
void loadOwnFonts() {}

FontFamilies systemFonts() {
    return {"Helvetica",           "Times New Roman", "Hiragino Sans", "Hiragino Mincho ProN",
            "Apple SD Gothic Neo", "AppleMyungjo"};
}

Firewall Firewall::ofSystem(int /*port*/) {
    const auto openSettings = [] {
        return QDesktopServices::openUrl(QUrl("x-apple.systempreferences:com.apple.preference.security?Firewall"));
    };
    return {tr("The first time, macOS may ask whether Outflank may use the local network. Allow it."),
            tr("In System Settings, allow Outflank under Firewall and under Local Network."), openSettings};
}

} // namespace outflank
