#include "app/cli/actions.h"
#include "app/host/commands/finals_commands.h"
#include "app/host/commands/group_commands.h"
#include "app/host/commands/player_commands.h"
#include "app/host/commands/result_commands.h"
#include "app/host/commands/team_commands.h"
#include "app/reports/division_json.h"
#include "app/text/format_advice.h"
#include "app/text/text.h"
#include "app/text/wording.h"
#include "app/views/prize_list.h"
#include "app/views/standing_text.h"
#include "app/views/team_text.h"
#include "core/formats/pair_round.h"
#include "core/formats/stage_format.h"
#include "core/formats/teams/team_matches.h"
#include "core/ranking/teams.h"

#include <QJsonArray>

namespace outflank {
namespace {

Expected<Match> matchNamed(const Division& division, const QString& id) {
    for (const Match& match : finalsOf(division).matches) {
        if (DivisionJson::idOf(match.key) == id) {
            return match;
        }
    }
    return refuse(formatText(Actions::tr("The finals have no match “%1”."), id));
}

} // namespace

Checked<Report> Actions::finals(const Arguments& /*arguments*/, Host& host) {
    const Division& division = host.current();
    if (division.hasImportedFinals()) {
        return refuse(tr("The finals came from a rating file, which has no brackets. Import it with "
                         "--rounds-played to play them anew."));
    }
    if (obstacleToPairing(division) == PairingObstacle::SettingsDoNotFit) {
        return refuse(FormatAdvice::fault(division));
    }
    if (!division.settings.finals.hasAny() || !isMainStageOver(division)) {
        return refuse(division.settings.finals.hasAny()
                          ? tr("The main stage is not over.")
                          : tr("The event has no finals. Set them with configure --finals."));
    }
    const Finals finals = finalsOf(division);
    const PlayerNames names(division);
    const auto nameOf = [&](const Entrant& each) {
        return each.isKnown() ? formatText(QStringLiteral("%1 [%2]"), names(each.player),
                                           division.player(each.player).person.number)
                              : "–";
    };
    const auto question = [&](const Match& match) {
        return division.hasColoursAtTable() ? tr("The players will choose the colours at the table.")
                                            : FinalsCommands::question(match, names);
    };
    QList<QStringList> rows;
    for (const Match& match : finals.matches) {
        rows.append({DivisionJson::idOf(match.key), nameOf(match.sides[0]), nameOf(match.sides[1]),
                     match.next ? question(match) : Wording::matchState(match, names(match.winner().player))});
    }
    return Report{textTable(rows, "llll"),
                  {{"matches", DivisionJson(*host.views(division)).matches()}, {"decided", finals.isDecided}}};
}

Checked<Report> Actions::setUpGame(const Arguments& arguments, Host& host) {
    const auto setUp = [&](Division& division) {
        return matchNamed(division, arguments.match).and_then([&](const Match& match) -> Outcome {
            const auto black = PlayerCommands::findByNumber(division, arguments.player);
            const auto holder = PlayerCommands::findByNumber(division, arguments.drawWinner.value_or(arguments.player));
            if (!black || !holder) {
                return refuse(black ? holder.error() : black.error());
            }
            return FinalsCommands::setUpGame(division, match.key, *black,
                                             arguments.drawWinner ? std::optional(*holder) : std::nullopt);
        });
    };
    return host.run(setUp).map(summaryOf);
}

Checked<Report> Actions::consolation(const Arguments& /*arguments*/, Host& host) {
    const DivisionId groups = host.current().id;
    return host.run(GroupCommands::addSwissForTheRest, groups).map(summaryOf);
}

Checked<Report> Actions::lineUp(const Arguments& arguments, Host& host) {
    const auto exchange = [&](Division& division) {
        const auto one = PlayerCommands::findByNumber(division, arguments.player);
        const auto other = PlayerCommands::findByNumber(division, arguments.otherPlayer);
        return one && other ? TeamCommands::exchange(division, *one, *other)
                            : refuse(one ? other.error() : one.error());
    };
    return host.run(exchange).map(summaryOf);
}

Checked<Report> Actions::finalsResult(const Arguments& arguments, Host& host) {
    return recordScore(arguments, host, [&](Division& division, GameId& game) {
        return matchNamed(division, arguments.match).and_then([&](const Match& match) -> Outcome {
            const auto played = static_cast<int>(match.games.size());
            const int number = arguments.game.value_or(std::max(played, 1));
            if (number < 1 || number > played) {
                return refuse(formatText(tr("%1 is not set up."), Wording::matchGame({match.key, number})));
            }
            game = match.games[number - 1];
            return ResultCommands::recordTyped(division, game, arguments.score, arguments.reason);
        });
    });
}

Report Actions::rankingOf(const DivisionViews& views) {
    const Division& division = views.division();
    const Finals& finals = views.finals();
    const std::set<PlayerKey> byLot = finals.placedByLot(finals.ranking);
    const PlayerNames& names = views.names();
    QList<QStringList> rows;
    QJsonArray ranking;
    for (int rank = 0; const PlayerKey key : finals.ranking) {
        const Person& person = division.player(key).person;
        rows.append({StandingText::rank(++rank, byLot.contains(key)), toText(person.number), names(key)});
        ranking.append(QJsonObject{
            {"rank", rank}, {"id", person.number}, {"name", toText(person.name)}, {"by_lot", byLot.contains(key)}});
    }
    return {textTable(rows, "rrl") + (byLot.empty() ? QString() : u'\n' + StandingText::lotsNote(true)),
            {{"ranking", ranking},
             {"decided", finals.isDecided},
             {"women", DivisionJson(views).idsOf(finals.women)},
             {"youth", DivisionJson(views).idsOf(finals.youth)}},
            PrizeList::caveats(views)};
}

Checked<Report> Actions::ranking(const Arguments& /*arguments*/, Host& host) {
    return rankingOf(*host.views(host.current()));
}

Checked<Report> Actions::teams(const Arguments& /*arguments*/, Host& host) {
    const Division& division = host.current();
    if (division.settings.teams == TeamBasis::None) {
        return refuse(tr("The event has no teams. Set them with configure --teams."));
    }
    QList<QStringList> rows;
    const std::vector<TeamStanding> table = teamStandings(division, outflank::standings(division));
    const bool hasMatches = division.format().isForTeams();
    const bool leavesOut = TeamText::leavesPlayersOut(table);
    for (const TeamStanding& team : table) {
        const QString ofAll = formatText(tr("All players: %1"), QString::number(team.halfPointsOfAll / 2.0));
        rows.append(
            QStringList{toText(team.rank), toText(team.name)} +
            (hasMatches ? TeamText::figures(division, team) : QStringList{QString::number(team.halfPoints / 2.0)}) +
            QStringList{joinedTexts({leavesOut ? ofAll : QString(), TeamText::decider(team)})});
    }
    const QStringList figures = TeamText::figureNames(division);
    if (hasMatches) {
        rows.prepend(QStringList{tr("Rank"), tr("Team")} + figures);
    }
    return Report{textTable(rows, "rl" + std::string(figures.size(), 'r') + 'l') +
                      (leavesOut ? u'\n' + TeamText::rule(division.settings) : QString()),
                  {{"teams", DivisionJson(*host.views(division)).teams()},
                   {"players_who_count", hasMatches ? Teams(division).boards() : division.settings.teamSize}}};
}

Checked<Report> Actions::prizes(const Arguments& /*arguments*/, Host& host) {
    const DivisionViews& views = *host.views(host.current());
    QList<QStringList> rows;
    for (const PrizeList::Prize& prize : PrizeList::of(views)) {
        rows.append({prize.group, toText(prize.place), prize.winner, prize.remark});
    }
    return Report{textTable(rows, "lrll"), {{"prizes", DivisionJson(views).prizes()}}, PrizeList::caveats(views)};
}

} // namespace outflank
