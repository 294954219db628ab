#pragma once

#include "app/reports/json_list.h"
#include "app/views/division_views.h"

#include <QJsonObject>

namespace outflank {

/// A division's results as the command line prints them and the API serves them.
class DivisionJson {
public:
    /// The public is not told the number of a player who is shown by initials.
    enum class Audience : std::uint8_t { Director, Public };

    explicit DivisionJson(const DivisionViews& views, Audience audience = Audience::Director)
        : m_views(views), m_division(views.division()), m_audience(audience) {}

    /// "semi-final-2", "women-final"
    static QString idOf(MatchKey key);
    int idOf(PlayerKey key) const;
    QJsonArray idsOf(const std::vector<PlayerKey>& players) const;

    /// Its table, its players and its result.
    QJsonObject pairing(const Game& game) const;
    QJsonArray standings(int round) const;
    QJsonArray matches() const;
    QJsonArray teams() const;
    QJsonArray prizes() const;

private:
    QJsonValue idOf(const Entrant& entrant) const { return entrant.isKnown() ? idOf(entrant.player) : QJsonValue(); }
    QJsonObject finalsGame(const Game& game) const;
    QJsonObject match(const Match& match) const;

    const DivisionViews& m_views;
    const Division& m_division;
    Audience m_audience;
};

} // namespace outflank
