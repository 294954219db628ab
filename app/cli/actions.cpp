#include "app/cli/actions.h"

#include "app/exchange/games/game_log_json.h"
#include "app/host/commands/player_commands.h"
#include "app/host/commands/result_commands.h"
#include "app/host/commands/round_commands.h"
#include "app/host/commands/settings_commands.h"
#include "app/reports/division_json.h"
#include "app/text/format_advice.h"
#include "app/text/system_text.h"
#include "app/text/wording.h"
#include "app/views/game_text.h"
#include "app/views/player_names.h"
#include "app/views/standing_text.h"
#include "core/formats/knockout/finals.h"
#include "core/formats/stage_format.h"
#include "core/formats/teams/team_matches.h"
#include "core/ranking/standings.h"

#include <QJsonArray>

namespace outflank {
namespace {

QJsonArray teamMatchesJson(const Division& division) {
    const Teams teams(division);
    QJsonArray matches;
    for (const TeamMatch& match : teams.matchesIn(division.rounds.back(), division.publishedRounds())) {
        QJsonArray tables;
        for (const Game* game : match.games) {
            tables.append(game->table);
        }
        if (match.second) {
            const QJsonArray names{toText(teams.all()[match.first].name), toText(teams.all()[*match.second].name)};
            matches.append(QJsonObject{{"teams", names}, {"tables", tables}});
        }
    }
    return matches;
}

Report latestRound(const DivisionViews& views) {
    const Division& division = views.division();
    const Round& round = division.rounds.back();
    const PlayerNames& names = views.names();
    const auto numberOf = [&](PlayerKey key) { return division.player(key).person.number; };
    const auto earlier = playerRounds(division, division.publishedRounds() - 1);
    const auto [first, second] = GameText::sideHeadings(division.hasColoursAtTable());
    auto headings = GameText::headings(division, round, division.publishedRounds());
    QList<QStringList> rows{{Actions::tr("Table"), first, second}};
    QJsonArray games;
    for (const Game& game : round.games) {
        const bool rematch = isRematch(division, earlier, game);
        const QString mark = game.manual ? Actions::tr("set by the director") : Actions::tr("rematch");
        rows.append({toText(game.table), names.withGrade(game.players.black), names.withGrade(game.players.white),
                     joinedTexts({headings[game.table].text(), rematch || game.manual ? mark : QString()})});
        QJsonObject json{{"table", game.table},
                         {"black", numberOf(game.players.black)},
                         {"white", numberOf(game.players.white)},
                         {"rematch", rematch},
                         {"manual", game.manual}};
        if (game.hasColoursAtTable()) {
            json["colours"] = "at-table";
        }
        if (const auto group = division.format().groupOf(division, game.players.black)) {
            json["group"] = Wording::groupLetter(*group);
        }
        if (game.board > 0) {
            json["board"] = game.board;
        }
        games.append(json);
    }
    QJsonArray byes;
    for (const PlayerKey key : round.byes) {
        rows.append({Actions::tr("Bye"), names(key)});
        byes.append(numberOf(key));
    }
    Report report{formatText(Actions::tr("Round %1"), division.publishedRounds()) + u'\n' + textTable(rows, "rlll"),
                  {{"round", division.publishedRounds()},
                   {"games", games},
                   {"bye", byes.isEmpty() ? QJsonValue() : byes.first()},
                   {"byes", byes},
                   {"penalty", qint64{round.penalty.value_or(0)}}}};
    if (division.format().isForTeams()) {
        report.json["matches"] = teamMatchesJson(division);
    }
    return report;
}

Report tableAfter(const DivisionViews& views, int round) {
    const Division& division = views.division();
    const PlayerNames& names = views.names();
    QList<QStringList> rows{{Actions::tr("Rank"), Actions::tr("Id"), Actions::tr("Name"), Actions::tr("Points")}};
    const std::vector<TieBreak> tieBreaks = StandingText::tieBreaks(division.settings);
    std::ranges::transform(tieBreaks, std::back_inserter(rows.front()), Wording::tieBreak);
    const std::vector<Standing>& table = views.table(round);
    for (const Standing& standing : table) {
        const Person& person = division.player(standing.player).person;
        rows.append({StandingText::rank(standing), toText(person.number), StandingText::name(division, standing, names),
                     QString::number(standing.halfPoints / 2.0)});
        for (const TieBreak tieBreak : tieBreaks) {
            rows.last().append(StandingText::figure(tieBreak, standing));
        }
    }
    const QString title = StandingText::finalsFollow(division) ? StandingText::title(division, round) : QString();
    const QStringList text{title, textTable(rows, "rrlr" + std::string(tieBreaks.size(), 'r')),
                           StandingText::provisional(division, round), StandingText::lotsNote(table)};
    return {joinedTexts(text, "\n"), {{"round", round}, {"standings", DivisionJson(views).standings(round)}}};
}

} // namespace

Checked<Report> Actions::createFrom(const Arguments& arguments, Division division, const QStringList& warnings) {
    division.settings.divisionName = arguments.division.value_or("").simplified().toStdString();
    if (const auto applied = applyOptions(arguments, division.settings); !applied) {
        return refuse(applied.error());
    }
    if (const StageFormat& format = division.format();
        !division.rounds.empty() && (format.isForTeams() || format.hasGroups() || !format.hasRounds())) {
        return refuse(
            tr("The file’s rounds were not paired by that system. Give --rounds-played 0 to keep only its players."));
    }
    return Host::create(arguments.event, division).map([&](const auto& host) {
        const auto players = static_cast<int>(division.players.size());
        return Report{formatText(tr("Created %1. Players: %2. Rounds played: %3 of %4."), shownPath(host->path()),
                                 players, division.publishedRounds(), division.plannedRounds()),
                      {{"event", host->path()},
                       {"name", toText(division.settings.name)},
                       {"players", players},
                       {"rounds", division.plannedRounds()},
                       {"rounds_played", division.publishedRounds()}},
                      warnings};
    });
}

Checked<Report> Actions::create(const Arguments& arguments) {
    return createFrom(arguments, {.settings = SettingsCommands::defaults({})}, {});
}

Checked<Report> Actions::configure(const Arguments& arguments, Host& host) {
    const auto change = [&](Division& division) {
        Settings settings = division.settings;
        return applyOptions(arguments, settings).and_then([&] { return SettingsCommands::change(division, settings); });
    };
    if (arguments.division || hasDivisionOptions(arguments)) {
        return requireDivision(arguments, host.event()).and_then([&] { return host.run(change).map(summaryOf); });
    }
    // Any division can change what holds for all, unless it is locked.
    const auto inAny = [&](Event& event) {
        const auto open =
            std::ranges::find_if(event.divisions, [](const Division& each) { return !each.settings.locked; });
        return change(open == event.divisions.end() ? event.divisions.front() : *open);
    };
    return host.run(inAny).map(summaryOf);
}

Checked<Report> Actions::withdraw(const Arguments& arguments, Host& host) {
    return selectPlayer(arguments, host).and_then([&](PlayerKey key) {
        return host.run(PlayerCommands::withdraw, key, std::nullopt).map([&](const Change& change) {
            Report report = summaryOf(change);
            if (const Game* game = host.current().openGameOf(key)) {
                report.warnings.append(formatText(tr("Their game at table %1 still needs a result."), game->table));
            }
            return report;
        });
    });
}

Checked<Report> Actions::pair(const Arguments& /*arguments*/, Host& host) {
    const QString lengthened = FormatAdvice::roundRobinLengthened(host.current());
    return host.run(RoundCommands::pairAndPublish).map([&](const Change& change) {
        Report report = latestRound(*host.views(host.current()));
        report.warnings = change.notes + (lengthened.isEmpty() ? QStringList() : QStringList{lengthened});
        return report;
    });
}

Checked<Report> Actions::result(const Arguments& arguments, Host& host) {
    return recordScore(arguments, host, [&](Division& division, GameId& game) {
        return ResultCommands::recordAt(division, arguments.round, arguments.table, arguments.score, arguments.reason)
            .map([&](const Change& recorded) {
                game = division.round(arguments.round).gameAt(arguments.table)->id;
                return recorded;
            });
    });
}

Checked<Report> Actions::simulate(const Arguments& arguments, Host& host) {
    return host.run(ResultCommands::simulate, arguments.seed.value_or(host.current().settings.seed)).map(summaryOf);
}

Checked<Report> Actions::standings(const Arguments& arguments, Host& host) {
    const Division& division = host.current();
    const int round = arguments.afterRound.value_or(division.publishedRounds());
    if (round < 0 || round > division.publishedRounds()) {
        return refuse(refused::notPublished, round);
    }
    Report report = tableAfter(*host.views(division), round);
    if (!arguments.afterRound && hasFinalRanking(division)) {
        const Report ranking = rankingOf(*host.views(division));
        report.text = (QStringList{tr("Final ranking"), ranking.text} + ranking.warnings).join(u'\n') +
                      (division.rounds.empty() ? QString() : "\n\n" + report.text);
        report.json["ranking"] = ranking.json["ranking"];
    }
    return report;
}

Checked<Report> Actions::rule(const Arguments& arguments) {
    return GameLogJson::read(arguments.file).map([](const GameLog& log) {
        const FoldedLog folded = fold(log);
        const GameState& game = folded.game;
        const QStringList refused = toTexts(folded.refused);
        const QList<QStringList> rows{
            {tr("State"), Wording::phase(game.phase())},
            {tr("Turn"), Wording::side(game.turn())},
            {Wording::side(Side::Black), toText(clockFace(game.clock().remaining(Side::Black)))},
            {Wording::side(Side::White), toText(clockFace(game.clock().remaining(Side::White)))},
            {tr("Result"), Wording::result(game.result())},
            {tr("Refused events"), refused.isEmpty() ? tr("none") : refused.join(QStringLiteral(", "))},
        };
        return Report{textTable(rows, "ll"), GameLogJson::ruling(folded)};
    });
}

} // namespace outflank
