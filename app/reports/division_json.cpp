#include "app/reports/division_json.h"

#include "app/exchange/games/game_log_json.h"
#include "app/text/text.h"
#include "app/text/wording.h"
#include "app/views/prize_list.h"
#include "core/formats/stage_format.h"
#include "core/ranking/teams.h"

namespace outflank {

QString DivisionJson::idOf(MatchKey key) {
    const QString kind = toText(nameOf(key.kind));
    const QString slotted = isOnlyOne(key.kind) ? kind : formatText(QStringLiteral("%1-%2"), kind, key.slot);
    return key.bracket == Bracket::Open ? slotted : formatText(QStringLiteral("%1-%2"), nameOf(key.bracket), slotted);
}

int DivisionJson::idOf(PlayerKey key) const {
    const Person& person = m_division.player(key).person;
    return m_audience == Audience::Public && person.byInitials ? -static_cast<int>(key) : person.number;
}

QJsonArray DivisionJson::idsOf(const std::vector<PlayerKey>& players) const {
    return jsonListOf(players, [this](PlayerKey key) { return idOf(key); });
}

QJsonArray DivisionJson::standings(int round) const {
    QJsonArray rows;
    for (const Standing& standing : m_views.table(round)) {
        const Person& person = m_division.player(standing.player).person;
        QJsonObject row{{"rank", standing.rank},
                        {"id", idOf(standing.player)},
                        {"name", toText(person.name)},
                        {"points", standing.halfPoints / 2.0},
                        {"brightwell", standing.brightwell.value()},
                        {"discs", standing.discs},
                        {"disc_difference", standing.discDifference},
                        {"buchholz", standing.buchholz / 2.0},
                        {"withdrawn", standing.withdrawn},
                        {"by_lot", standing.lotGroup.has_value()}};
        if (standing.group) {
            row["group"] = Wording::groupLetter(*standing.group);
        }
        if (person.grade) {
            row["grade"] = toText(person.grade->text());
        }
        rows.append(row);
    }
    return rows;
}

QJsonObject DivisionJson::pairing(const Game& game) const {
    return {{"table", game.table},
            {"black", idOf(game.players.black)},
            {"white", idOf(game.players.white)},
            {"result", GameLogJson::result(game.result)}};
}

QJsonObject DivisionJson::finalsGame(const Game& game) const {
    QJsonObject json = pairing(game);
    json["draw_winner"] = game.drawWinner ? QJsonValue(idOf(game.players[*game.drawWinner])) : QJsonValue();
    json["time"] = toText(m_division.rulesOf(game).time.text());
    if (game.hasColoursAtTable()) {
        json["colours"] = "at-table";
        json["first_named"] = idOf(game.players[game.firstSide()]);
    }
    return json;
}

QJsonObject DivisionJson::match(const Match& match) const {
    QJsonValue next;
    if (match.next) {
        next = QJsonObject{{"game", match.next->number},
                           {"chooser", idOf(match.next->player)},
                           {"choice", match.isOneGame() ? "colour-or-draw" : "colour"}};
    }
    return {
        {"match", idOf(match.key)},
        {"players", QJsonArray{idOf(match.sides[0]), idOf(match.sides[1])}},
        {"points", QJsonArray{match.halfPoints[0] / 2.0, match.halfPoints[1] / 2.0}},
        {"discs", QJsonArray{match.discs[0], match.discs[1]}},
        {"length", match.length},
        {"games", jsonListOf(m_division.gamesWith(match.games), [&](const Game* game) { return finalsGame(*game); })},
        {"next", next},
        {"winner", idOf(match.winner())}};
}

QJsonArray DivisionJson::matches() const {
    return jsonListOf(m_views.finals().matches, [this](const Match& each) { return match(each); });
}

QJsonArray DivisionJson::teams() const {
    QJsonArray all;
    for (const TeamStanding& team : teamStandings(m_division, m_views.table())) {
        QJsonObject json{{"rank", team.rank},
                         {"name", toText(team.name)},
                         {"points", team.halfPoints / 2.0},
                         {"players", idsOf(team.counting)},
                         {"points_of_all", team.halfPointsOfAll / 2.0},
                         {"by_lot", team.decider == TeamStanding::Decider::Lots}};
        if (m_division.format().isForTeams()) {
            json["match_points"] = team.matchPoints;
            json["discs"] = team.discs;
        }
        all.append(json);
    }
    return all;
}

QJsonArray DivisionJson::prizes() const {
    return jsonListOf(PrizeList::of(m_views), [](const PrizeList::Prize& prize) {
        return QJsonObject{
            {"group", prize.group}, {"place", prize.place}, {"winner", prize.winner}, {"by_lot", prize.isByLot}};
    });
}

} // namespace outflank
