#include "app/reports/letterhead.h"

#include "app/exchange/input_file.h"
#include "app/text/text.h"

#include <QBuffer>
#include <QImageReader>

namespace outflank {
namespace {

constexpr qint64 mostLogoMegabytes = 20;
constexpr qint64 mostLogoMegapixels = 25;
constexpr qint64 mega = 1'000'000;
/// More than 200 dots an inch at the widest that it is printed.
constexpr int keptLogoPixels = 600;

Expected<QImage> logoIn(InputFile file) {
    QBuffer buffer(&file.bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (!QByteArrayList{"png", "jpeg", "gif", "bmp"}.contains(reader.format())) {
        return refuse(formatText(LetterheadCommands::tr("%1 is not a PNG, JPEG, GIF or BMP picture."), file.name));
    }
    if (const QSize size = reader.size(); qint64{size.width()} * size.height() > mostLogoMegapixels * mega) {
        return refuse(
            formatText(LetterheadCommands::tr("%1 has %2 × %3 pixels. A logo may have %4 megapixels at most."),
                       file.name, size.width(), size.height(), mostLogoMegapixels));
    }
    const QImage image = reader.read();
    if (image.isNull()) {
        return refuse(formatText(LetterheadCommands::tr("The picture %1 is damaged."), file.name));
    }
    const QSize kept = image.size().scaled(keptLogoPixels, keptLogoPixels, Qt::KeepAspectRatio).expandedTo({1, 1});
    return image.scaled(kept.boundedTo(image.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

Letterhead::Letterhead(const EventSettings& settings)
    : event(toText(settings.name)),
      title(event),
      venue(toText(settings.venue)),
      organiser(toText(settings.organiser)),
      footer(joinedTexts({toText(settings.date), venue, organiser})) {
    if (!settings.logo.isEmpty()) {
        logo.loadFromData(QByteArray::fromBase64(QByteArray::fromStdString(settings.logo.text())), "png");
    }
}

Letterhead::Letterhead(const Settings& settings) : Letterhead(static_cast<const EventSettings&>(settings)) {
    division = settings.divisionNumber == 0 ? QString() : toText(settings.divisionName);
    title = toText(settings.title());
}

Expected<Picture> LetterheadCommands::readLogo(const QString& path) {
    if (const QFileInfo file(path); file.size() > mostLogoMegabytes * mega) {
        return refuse(formatText(tr("%1 is too large for a logo, whose file may have %2 MB at most."), file.fileName(),
                                 mostLogoMegabytes));
    }
    return InputFile::read(path).and_then(logoIn).map([](const QImage& image) {
        QBuffer png;
        image.save(&png, "png");
        return Picture::parse(png.data().toBase64().toStdString()).value_or(Picture());
    });
}

Outcome LetterheadCommands::setLogo(Division& division, const Picture& logo) {
    if (logo.isEmpty() && division.settings.logo.isEmpty()) {
        return refuse(tr("The event has no logo."));
    }
    division.settings.logo = logo;
    return Change{.command = "logo",
                  .summary = logo.isEmpty() ? tr("Removed the logo") : tr("Set the logo"),
                  .allowedWhenLocked = true};
}

} // namespace outflank
