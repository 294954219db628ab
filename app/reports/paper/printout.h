#pragma once

#include "app/reports/paper/paper_page.h"

#include <QPageLayout>

#include <span>

class QPagedPaintDevice;

namespace outflank {

enum class Paper : std::uint8_t { A4, Letter };
constexpr auto enumNames(Paper /*tag*/) {
    return nameList("a4", "letter");
}

enum class Printable : std::uint8_t {
    Players,
    Pairings,
    ByName,
    Slips,
    BlankSheets,
    Transcripts,
    Standings,
    Crosstable,
    Results,
    Bracket,
    Prizes,
    Certificates,
    Promotions,
    NameCards,
    PlayerCards,
    Reports,
};
constexpr auto enumNames(Printable /*tag*/) {
    return nameList("players", "pairings", "by-name", "slips", "blank-sheets", "transcripts", "standings", "crosstable",
                    "results", "bracket", "prizes", "certificates", "promotion-certificates", "name-cards",
                    "player-cards", "player-reports");
}

/// Pages that are laid out once, and drawn alike for a printer, a PDF and the preview. It needs a QGuiApplication.
class Printout {
    Q_DECLARE_TR_FUNCTIONS(Printout)

public:
    Printout() = default;
    /// With no `round`: the latest, but the transcripts of every one. With no `parts`: the report of the event so far.
    /// One division follows the other, and those with nothing to print are named in notes().
    static Expected<Printout> of(std::span<const Division> divisions, const std::vector<Printable>& parts,
                                 std::optional<int> round, Paper paper);
    static Printout of(const EventSettings& event, const std::vector<HallCard>& cards, Paper paper);
    static QString nameOf(Printable part);
    /// As against what players need to sit down and play.
    static bool showsResults(Printable part);

    /// A sentence for each part that was asked for and has no page.
    const QStringList& notes() const { return m_notes; }
    int pageCount() const { return static_cast<int>(m_pages.size()); }
    bool printOn(QPagedPaintDevice& device) const;
    Expected<QByteArray> pdf() const;
    QImage picture(int page, int longerSide) const;

private:
    explicit Printout(Paper paper) : m_paper(paper) {}
    /// Returns its notes.
    QStringList addDivision(const Listings& listings, std::vector<Printable> parts, std::optional<int> round);
    void add(const PaperPages& pages, const Letterhead& head);
    QPageLayout layoutOf(int page) const;
    void paint(QPainter& painter, int page) const;
    void paintMargins(QPainter& painter, int page, const QRectF& inner) const;

    Paper m_paper = Paper::A4;
    PaperPages m_pages;
    std::vector<Letterhead> m_heads; ///< for each page
    QStringList m_notes;
};

} // namespace outflank
