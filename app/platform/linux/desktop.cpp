#include "app/platform/firewall.h"
#include "app/platform/fonts.h"
#include "app/platform/keyboard.h"
#include "app/platform/platform.h"
#include "app/platform/user_folders.h"
#include "app/text/text.h"

#include <QDir>
#include <QStandardPaths>

#include <sys/resource.h>
#include <unistd.h>

namespace outflank {

void giveWay() {
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, gettid(), niceness);
}

void prepareForDesktop() {
    // Qt's own file dialog lists no sticks and cannot choose an empty folder, so GTK's stands in where the desktop has
    // none.
    const bool hasDisplay =
        !qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariable("QT_QPA_PLATFORM", "xcb") == "xcb";
    if (hasDisplay && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORMTHEME")) {
        qputenv("QT_QPA_PLATFORMTHEME", "gtk3");
    }
}

SystemFolders systemFolders() {
    // Qt's own lookup complains where a session has none.
    const QString runtime = qEnvironmentVariable("XDG_RUNTIME_DIR");
    return {.events = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Outflank",
            .runtime = QFileInfo(runtime).isDir() ? runtime : QDir::tempPath()};
}

ScanCodes scanCodes() {
    // The same under X11 and Wayland.
    return {.leftShift = 50, .rightShift = 62, .digitOne = 10};
}

std::shared_ptr<void> claimShiftKeys() {
    return {};
}

// The package depends on them.
void loadOwnFonts() {}

FontFamilies systemFonts() {
    return {"Roboto", "DejaVu Serif", "Noto Sans CJK JP", "Noto Serif CJK JP", "Noto Sans CJK KR", "Noto Serif CJK KR"};
}

Firewall Firewall::ofSystem(int port) {
    return {.remedy = formatText(tr("If this computer has a firewall, let TCP port %1 through it."), port)};
}

} // namespace outflank
