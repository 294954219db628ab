#pragma once

#include "app/text/text.h"
#include "core/event/player.h"
#include "core/game/referee/game_id.h"

#include <optional>
#include <vector>

namespace outflank {

/// A titled table, before it becomes paper, a page or a spreadsheet.
struct Listing {
    /// Only `Text` wraps.
    enum class Kind : std::uint8_t { Text, Code, Figure, Centred };

    /// Which part of its row's Subject a cell leads to, on a page that has links.
    enum class Link : std::uint8_t { None, Player, Opponent, Moves };

    struct Column {
        QString heading;
        Kind kind = Kind::Text;
        Link link = Link::None;
        bool identifies = false; ///< it would tell who is behind a player's initials
    };
    /// Whom a row is about.
    struct Subject {
        std::optional<PlayerKey> player;
        std::optional<PlayerKey> opponent;
        std::optional<GameId> moves; ///< a game that can be played through
    };

    QString title;
    QString note;
    std::vector<Column> columns;
    std::vector<QStringList> rows;
    QStringList searchWords;       ///< in a list of players, what a search finds each row by
    std::vector<Subject> subjects; ///< one for each row, or none
    int roundColumns = 0;          ///< the last columns of a crosstable

    void addRow(QStringList cells, Subject subject) {
        rows.push_back(std::move(cells));
        subjects.push_back(subject);
    }

    void removeIfEmpty(qsizetype column) {
        if (std::ranges::all_of(rows, [&](const QStringList& row) { return row[column].isEmpty(); })) {
            columns.erase(columns.begin() + column);
            std::ranges::for_each(rows, [&](QStringList& row) { row.removeAt(column); });
        }
    }

    Listing withoutEmptyColumns() && {
        for (auto column = std::ssize(columns) - 1; column >= 0 && !rows.empty(); --column) {
            removeIfEmpty(column);
        }
        return std::move(*this);
    }
};

} // namespace outflank
