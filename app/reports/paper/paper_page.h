#pragma once

#include "app/reports/certificates.h"
#include "app/reports/letterhead.h"
#include "app/reports/listings.h"

#include <QPainter>

#include <functional>

namespace outflank {

/// One side of a sheet. It keeps no reference to the event.
struct PaperPage {
    QString title;
    QString note;
    bool isLandscape = false;
    std::function<void(QPainter&)> paint; ///< from (0, 0), inside the margins and below the header
    bool isBare = false;                  ///< it has no margins, header or footer, and paints the whole sheet
};

/// The room inside the margins, header and footer.
struct PaperRoom {
    QSizeF portrait;
    QSizeF landscape;
    QSizeF sheet; ///< all of an upright one, for a bare page
};

/// A card that lies on a table, or with no table the one for spectators.
struct HallCard {
    int table = 0;
    QString link;
    QString address; ///< what to type where the link cannot be scanned
    QString code;
};

using PaperPages = QList<PaperPage>;

/// Pages like `blank` that are cut up, with `area` shared out among `count` pieces. `cuts` is how many go across and
/// down. `paint` is given the number of a piece, from 0, and its box.
PaperPages cutPages(const PaperPage& blank, qsizetype count, QSize cuts, const QRectF& area,
                    const std::function<void(QPainter&, qsizetype, const QRectF&)>& paint);

class PaperLayouts {
    Q_DECLARE_TR_FUNCTIONS(PaperLayouts)

public:
    /// The headings repeat on each page. A table too wide for an upright page is turned.
    static PaperPages table(const Listing& listing, const PaperRoom& room);
    /// The same, in type that grows to fill its pages.
    static PaperPages wallTable(const Listing& listing, const PaperRoom& room);
    /// Its `Centred` columns are equally wide, and take the room that is to spare.
    static PaperPages crosstable(const Listing& listing, const PaperRoom& room);
    static PaperPages certificates(const std::vector<Certificate>& all, const Letterhead& head, const PaperRoom& room);
    static PaperPages nameCards(const Listings& listings, const Letterhead& head, const PaperRoom& room);
    /// Filled in up to that round.
    static PaperPages playerCards(const Listings& listings, int round, const Letterhead& head, const PaperRoom& room);
    /// For each player who has a reviewed game.
    static PaperPages playerReports(const Listings& listings, const PaperRoom& room);
    static PaperPages brackets(const Listings& listings, const PaperRoom& room);
    static PaperPages slips(const Listings& listings, int round, const PaperRoom& room);
    static PaperPages cards(const QString& event, const std::vector<HallCard>& cards, const PaperRoom& room);
    /// The numbered grid: one for each game to fill in, or filled for each that has moves. Round 0 gives a page with
    /// no names.
    static PaperPages transcripts(const Listings& listings, int round, bool filled, const PaperRoom& room);
};

} // namespace outflank
