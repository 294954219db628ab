#pragma once

#include "app/host/commands/command.h"
#include "core/event/division.h"

#include <QCoreApplication>
#include <QImage>

namespace outflank {

/// What paper says of the event that it comes from.
struct Letterhead {
    explicit Letterhead(const EventSettings& settings);
    explicit Letterhead(const Settings& settings);

    QString event;
    QString division; ///< empty unless it is one of several
    QString title;    ///< the two together
    QString venue;
    QString organiser;
    QString footer; ///< the date and those two, on one line
    QImage logo;
};

/// A locked event takes a logo too, since certificates are printed after it has ended. These are not with the host's
/// commands because only this library can read a picture.
class LetterheadCommands {
    Q_DECLARE_TR_FUNCTIONS(LetterheadCommands)

public:
    /// A PNG, JPEG, GIF or BMP file, made small enough to keep in the event.
    static Expected<Picture> readLogo(const QString& path);
    /// An empty one removes it.
    static Outcome setLogo(Division& division, const Picture& logo);
};

} // namespace outflank
