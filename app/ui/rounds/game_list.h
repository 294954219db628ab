#pragma once

#include "app/ui/common/sides.h"
#include "app/ui/desk/desk_model.h"
#include "app/ui/rounds/correction.h"
#include "app/ui/rounds/game_record.h"

namespace outflank {

/// Its lists are of the player who is named first and the other.
struct GameRow {
    GameId gameId{};
    int table = 0; ///< in a match, the game's number
    QString heading;
    QStringList names;
    QStringList points;
    QList<int> colours;   ///< Sides
    bool atTable = false; ///< the players choose the colours
    QString score;
    int winner = -1; ///< a place in the lists
    QString marks;
    bool manual = false;
    QString note;
    bool needsDirector = false;
    bool offersClockResult = false;
    bool offerIsFromPerson = false; ///< an assistant or a player, not the clock
    bool hasMoves = false;

    ROW_ROLES(gameId, table, heading, names, points, colours, atTable, score, winner, marks, manual, note,
              needsDirector, offersClockResult, offerIsFromPerson, hasMoves)
};

/// Games with a field for each result: a round's tables, or the games of a match.
class GameList : public outflank::DeskModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page owns it")
    Q_PROPERTY(outflank::RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(outflank::GameRecord* record READ record CONSTANT)
    Q_PROPERTY(outflank::Correction* correction READ correction CONSTANT)
    Q_PROPERTY(bool draft READ isDraft NOTIFY changed)
    Q_PROPERTY(bool coloursAtTable READ hasColoursAtTable NOTIFY changed)
    Q_PROPERTY(int headings READ headings NOTIFY changed)

public:
    struct Line {
        Game game;
        PerSide<QString> points; ///< before the round; empty in the finals
        bool rematch = false;
        QString heading; ///< of the group or the team match
    };

    GameList(Workspace& workspace, OpenClocks& clocks);

    void show(std::vector<Line> lines, bool isDraft);
    /// Null unless it is listed.
    const Game* find(double gameId) const;

    RowModel* rows() { return &m_rows; }
    GameRecord* record() { return &m_record; }
    Correction* correction() { return &m_correction; }
    bool isDraft() const { return m_isDraft; }
    bool hasColoursAtTable() const;
    /// How many stand between the rows.
    int headings() const;

    /// What Enter would record; empty while the text is no score.
    Q_INVOKABLE QString preview(double gameId, const QString& typed) const;
    /// A result that later games were paired on is corrected only after a look at what that changes.
    Q_INVOKABLE bool isSettled(double gameId) const;
    /// Records a typed score. Returns the text that the field should go on holding: nothing after success, the
    /// official score after a board count with empty squares, else what was typed.
    Q_INVOKABLE QString enter(double gameId, const QString& typed);
    Q_INVOKABLE void clear(double gameId);
    /// The first row from `row` on, going round, that has no result; -1 if none.
    Q_INVOKABLE int openRowFrom(int row) const;

    Q_INVOKABLE void openClock(double gameId);
    Q_INVOKABLE void acceptClock(double gameId);
    Q_INVOKABLE void upholdDesk(double gameId);
    Q_INVOKABLE void showRecord(double gameId);
    Q_INVOKABLE void showCorrection(double gameId, const QString& typed);

private:
    GameRow rowAt(int row) const;

    OpenClocks& m_clocks;
    GameRecord m_record{m_workspace, m_clocks};
    Correction m_correction{m_workspace};
    std::vector<Line> m_lines;
    bool m_isDraft = false;
    RowModel m_rows{this, &GameList::rowAt};
};

} // namespace outflank
