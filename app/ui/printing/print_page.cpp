#include "app/ui/printing/print_page.h"

#include "app/reports/exports.h"
#include "app/reports/letterhead.h"
#include "app/ui/printing/image_url.h"

#include <QPrinter>
#include <QPrinterInfo>

namespace outflank {

PrintPage::PrintPage(Workspace& workspace, Preferences& preferences, const EventFiles& files)
    : DeskModel(workspace), m_preferences(preferences), m_destination(workspace, preferences, files) {}

void PrintPage::show(Printable part, int round) {
    const int last = Listings(m_workspace.views(current())).lastRound();
    m_part = last == 0 && part != Printable::Bracket ? Printable::Players : part;
    m_round = round == 0 ? last : std::min(round, last);
    m_cards.clear();
    open();
}

void PrintPage::show(std::vector<HallCard> cards) {
    m_cards = std::move(cards);
    open();
}

void PrintPage::open() {
    m_isOfAll = m_isOfAll && m_workspace.hasSeveralDivisions();
    m_printers = QPrinterInfo::availablePrinterNames();
    const QString usual = m_preferences.value("desk/printer", QPrinterInfo::defaultPrinterName()).toString();
    m_printer = std::max(0, static_cast<int>(m_printers.indexOf(usual)));
    layOut();
    emit showAsked();
}

QStringList PrintPage::partNames() {
    return wordsFor(Printout::nameOf);
}

void PrintPage::setPart(int part) {
    m_part = static_cast<Printable>(part);
    layOut();
}

QStringList PrintPage::roundNames() const {
    const Listings listings(m_workspace.views(current()));
    QStringList names;
    for (int round = 1; round <= listings.lastRound(); ++round) {
        names.append(listings.roundName(round));
    }
    return names;
}

void PrintPage::setRound(int round) {
    m_round = round;
    layOut();
}

void PrintPage::setAllDivisions(bool all) {
    m_isOfAll = all;
    layOut();
}

bool PrintPage::isByRound() const {
    using enum Printable;
    return !showsCards() && !m_isOfAll && m_round > 0 && m_part != Players && m_part != Results && m_part != Bracket &&
           m_part != Prizes && m_part != Reports && !editsLetterhead();
}

bool PrintPage::editsLetterhead() const {
    using enum Printable;
    return !showsCards() &&
           (m_part == Certificates || m_part == Promotions || m_part == NameCards || m_part == PlayerCards);
}

void PrintPage::chooseLogo(const QUrl& file) {
    if (const auto logo = LetterheadCommands::readLogo(file.toLocalFile()); m_workspace.accepts(logo)) {
        setLogo(*logo);
    }
}

void PrintPage::setLogo(const Picture& logo) {
    if (m_workspace.run(LetterheadCommands::setLogo, logo)) {
        layOut();
    }
}

int PrintPage::paper() const {
    const bool usesLetter =
        QLocale::system().territory() == QLocale::UnitedStates || QLocale::system().territory() == QLocale::Canada;
    return m_preferences.value("desk/letter", usesLetter).toBool() ? 1 : 0;
}

void PrintPage::setPaper(int paper) {
    m_preferences.setValue("desk/letter", paper == 1);
    layOut();
}

QString PrintPage::notice() const {
    const Division& division = current();
    if (showsCards()) {
        return tr("Whoever scans a table’s card can enter its result. Keep the cards on their tables.");
    }
    if (m_part == Printable::Reports && m_workspace.isOpen()) {
        const auto left = m_workspace.host().reviews().unreviewed(m_workspace.divisions(m_isOfAll)).size();
        return left == 0 ? QString()
                         : formatText(tr("Games that are not reviewed yet, and are left out: %1. On the Review page, "
                                         "tick “Review every finished game”."),
                                      left);
    }
    if (m_isOfAll) {
        return *m_printout ? (*m_printout)->notes().join(u'\n') : QString();
    }
    return division.draft && !editsLetterhead()
               ? formatText(tr("Round %1 is still a draft. Publish it to print it."), division.nextRound())
               : QString();
}

void PrintPage::layOut() {
    const auto size = static_cast<Paper>(paper());
    if (showsCards()) {
        const EventSettings& event = m_workspace.event().settings();
        m_destination.setName(fileNameFor(formatText(tr("%1 table cards"), event.name), {}) + ".pdf");
        layOut([event, size, cards = m_cards] { return Printout::of(event, cards, size); });
        return;
    }
    const std::span divisions = m_workspace.divisions(m_isOfAll);
    const ExportRequest request{ExportFormat::Pdf, {m_part}, isByRound() ? std::optional(m_round) : std::nullopt};
    m_destination.setName(Exports::usualName(divisions, request));
    layOut([request, size,
            allowed = Exports::check(m_workspace.event(), divisions, request).map_error(&CommandRefusal::text),
            copy = m_workspace.withReviews(divisions)] {
        return allowed.and_then([&] { return Printout::of(copy, request.parts, request.round, size); });
    });
}

void PrintPage::layOut(const std::function<Expected<Printout>()>& make) {
    if (m_workspace.isLarge()) {
        m_printout = std::make_shared<Expected<Printout>>(refuse(tr("Laying out the pages…")));
        setPage(0);
    }
    const auto show = [this](Expected<Printout>&& pages) {
        m_printout = std::make_shared<const Expected<Printout>>(std::move(pages));
        setPage(0);
    };
    m_layout.compute(make, show, m_workspace.isLarge());
}

void PrintPage::setPage(int page) {
    m_page = std::clamp(page, 0, std::max(0, pageCount() - 1));
    const auto draw = [printout = m_printout, shown = m_page] {
        constexpr int previewPixels = 1100;
        return *printout && (*printout)->pageCount() > 0 ? urlOf((*printout)->picture(shown, previewPixels)) : QUrl();
    };
    const auto show = [this](const QUrl& preview) {
        m_preview = preview;
        emit changed();
    };
    m_drawing.compute(draw, show, m_workspace.isLarge() && pageCount() > 0);
    emit changed();
}

void PrintPage::print(int copies) {
    const QString what = showsCards() ? tr("Table cards") : Printout::nameOf(m_part);
    const QString name = m_printers.value(m_printer);
    const auto send = [=, printout = m_printout, document = m_destination.name()] {
        QPrinter printer(QPrinterInfo::printerInfo(name), QPrinter::HighResolution);
        printer.setDocName(document);
        printer.setCopyCount(copies);
        // Slips and sheets are cut up, and pairings hang on a wall.
        printer.setDuplex(QPrinter::DuplexNone);
        return *printout && printer.printerName() == name && (*printout)->printOn(printer) &&
               printer.printerState() != QPrinter::Error;
    };
    const auto tell = [=, this](bool isSent) {
        if (!isSent) {
            m_workspace.fail(formatText(tr("The printer %1 did not take the pages. Save a PDF instead."), name));
            return;
        }
        m_preferences.setValue("desk/printer", name);
        m_workspace.say(formatText(tr("Sent to %1: %2"), name, what));
        emit closeAsked();
    };
    m_output.compute(send, tell, m_workspace.isLarge());
}

void PrintPage::savePdf() {
    const auto save = [this, name = m_destination.name()](const Expected<QByteArray>& pdf) {
        m_destination.setName(name); // another part may have been chosen meanwhile
        m_destination.save(pdf.map([](const QByteArray& bytes) { return Output{bytes}; }));
    };
    m_output.compute([printout = m_printout] { return printout->and_then(&Printout::pdf); }, save,
                     m_workspace.isLarge());
}

} // namespace outflank
