#pragma once

#include "app/ui/finals/match_card.h"

namespace outflank {

class Slides : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It only names the kinds")

public:
    enum Kind : quint8 { Empty, Pairings, Matches, Ranking, Standings, Bracket, Board, Podium, Review };
    Q_ENUM(Kind)
};

/// A row of a table.
struct SlideLine {
    QStringList cells; ///< four
    QString caption;   ///< above the cells, for a match
    bool heading = false;
    int winner = -1; ///< the cell that names one

    ROW_ROLES(cells, caption, heading, winner)
};

/// A step of a podium.
struct SlidePlace {
    QString rank;
    QString name;
    QString detail;
    QString honour; ///< "Champion"

    ROW_ROLES(rank, name, detail, honour)
};

/// One page of the projector. Its kind says which of the lists it fills.
struct Slide {
    Slides::Kind kind = Slides::Empty;
    QString title;
    QString note;
    std::vector<SlideLine> lines;
    QStringList headings; ///< of the lines' cells
    std::vector<MatchCard> cards;
    int columns = 1;
    int tallestColumn = 1;
    std::vector<SlidePlace> places;
};

} // namespace outflank
