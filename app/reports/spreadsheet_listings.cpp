#include "app/exchange/games/unknown_colours.h"
#include "app/host/commands/result_commands.h"
#include "app/reports/spreadsheets.h"
#include "app/text/grade_text.h"
#include "app/text/wording.h"
#include "app/views/bracket_layout.h"
#include "app/views/division_text.h"
#include "app/views/game_text.h"
#include "app/views/player_names.h"
#include "app/views/team_text.h"
#include "core/formats/stage_format.h"
#include "core/formats/teams/team_matches.h"
#include "core/ranking/standings.h"

#include <QRegularExpression>

namespace outflank {
namespace {

constexpr auto asNumber = Listing::Kind::Figure;

QString asPoints(int halfPoints) {
    return QString::number(halfPoints / 2.0);
}

QStringList resultRow(const Division& division, GamePlace place, bool isByColour, const QString& heading) {
    const Game& game = division.game(place);
    const Side first = isByColour ? Side::Black : game.firstSide();
    QStringList row{toText(division.playingOrder(place)), toText(game.table)};
    PerSide<QString> names;
    for (const Side side : {first, opposite(first)}) {
        const Person& person = division.player(game.players[side]).person;
        names[side] = toText(person.name);
        row += {names[side], toText(person.number),
                game.result && game.result->discs ? toText((*game.result->discs)[side]) : QString(),
                game.result ? asPoints(game.result->halfPoints(side)) : QString()};
    }
    if (!isByColour) {
        row.append(game.coloursKnown ? names.black : QString());
    }
    const QStringList remarks{place.part == Part::Finals ? ResultCommands::placeName(division, place) : heading,
                              UnknownColours::remark(game, names),
                              game.coloursKnown ? QString() : Spreadsheets::tr("Colours unknown")};
    return row << joinedTexts(remarks, Spreadsheets::tr("; ")) << toText(formatMoves(game.transcript.moves));
}

std::vector<Listing::Column> resultColumns(bool isByColour) {
    const PerSide<QString> seats{Spreadsheets::tr("First player"), Spreadsheets::tr("Second player")};
    std::vector<Listing::Column> columns{{Spreadsheets::tr("Round"), asNumber}, {Spreadsheets::tr("Table"), asNumber}};
    for (const Side side : bothSides) {
        const QString who = isByColour ? Wording::side(side) : seats[side];
        columns.insert(columns.end(), {{who},
                                       {formatText(Spreadsheets::tr("%1’s ID"), who), asNumber},
                                       {formatText(Spreadsheets::tr("%1’s discs"), who), asNumber},
                                       {formatText(Spreadsheets::tr("%1’s points"), who), asNumber}});
    }
    if (!isByColour) {
        columns.push_back({Wording::side(Side::Black)});
    }
    columns.insert(columns.end(), {{Spreadsheets::tr("Remark")}, {Spreadsheets::tr("Moves")}});
    return columns;
}

Listing resultSheet(const Division& division, bool isByColour) {
    Listing listing{.title = Spreadsheets::tr("Results"), .columns = resultColumns(isByColour)};
    std::map<int, GameText::Heading> headings;
    for (const GamePlace place : division.places()) {
        if (place.index == 0) {
            headings = place.part == Part::Main ? GameText::headings(division, division.round(place.round), place.round)
                                                : decltype(headings)();
        }
        listing.rows.push_back(resultRow(division, place, isByColour, headings[division.game(place).table].text()));
    }
    const auto played = playerRounds(division, division.publishedRounds());
    for (int round = 1; round <= division.publishedRounds(); ++round) {
        for (const PlayerKey key : division.round(round).byes) {
            const Person& person = division.player(key).person;
            const PlayerRound& bye = played[division.indexOf(key)][round - 1];
            QStringList row{toText(round),           {}, toText(person.name), toText(person.number), toText(bye.discs),
                            asPoints(bye.halfPoints)};
            row.resize(std::ssize(listing.columns) - 2);
            listing.rows.push_back(row << Spreadsheets::tr("Bye") << QString());
        }
    }
    std::ranges::stable_sort(listing.rows, {}, [](const QStringList& row) { return row.first().toInt(); });
    return listing;
}

std::vector<Listing::Column> personSheetColumns() {
    return {{Spreadsheets::tr("Name")}, {Spreadsheets::tr("ID"), asNumber},     {Spreadsheets::tr("Country")},
            {Spreadsheets::tr("Club")}, {Spreadsheets::tr("Rating"), asNumber}, {Spreadsheets::tr("Grade")},
            {Spreadsheets::tr("Team")}};
}

QStringList personSheetCells(const Division& division, const Person& person) {
    return {toText(person.name),
            toText(person.number),
            toText(person.country),
            toText(person.club),
            toText(person.rating),
            GradeText::of(person.grade),
            division.format().isForTeams() ? toText(teamOf(person, division.settings.teams)) : QString()};
}

/// Most events have no grades, groups or teams, and their sheets get no column for them.
Listing withoutUnusedColumns(Listing listing) {
    for (const QString& heading : {Spreadsheets::tr("Grade"), Spreadsheets::tr("Group"), Spreadsheets::tr("Team")}) {
        const auto column = std::ranges::find(listing.columns, heading, &Listing::Column::heading);
        if (column != listing.columns.end()) {
            listing.removeIfEmpty(column - listing.columns.begin());
        }
    }
    return listing;
}

std::vector<Listing::Column> standingColumns() {
    std::vector<Listing::Column> columns = personSheetColumns();
    columns.insert(columns.begin(), {Spreadsheets::tr("Rank"), asNumber});
    columns.insert(columns.end(), {{Spreadsheets::tr("Group")},
                                   {Spreadsheets::tr("Points"), asNumber},
                                   {Spreadsheets::tr("Brightwell"), asNumber},
                                   {Spreadsheets::tr("Discs"), asNumber},
                                   {Spreadsheets::tr("Disc difference"), asNumber},
                                   {Spreadsheets::tr("Buchholz"), asNumber},
                                   {Spreadsheets::tr("Remark")}});
    return columns;
}

/// With no main stage there is no `standing`.
QStringList standingRow(const Division& division, int rank, bool isByLot, const Person& person,
                        const Standing* standing) {
    QStringList row = QStringList{toText(rank)} + personSheetCells(division, person);
    if (standing != nullptr) {
        row += {standing->group ? Wording::groupLetter(*standing->group) : QString(),
                asPoints(standing->halfPoints),
                Wording::quotient(standing->brightwell),
                toText(standing->discs),
                toText(standing->discDifference),
                asPoints(standing->buchholz)};
    } else {
        row += QStringList(6);
    }
    const QStringList remarks{standing != nullptr && standing->withdrawn ? Spreadsheets::tr("Withdrawn") : QString(),
                              isByLot ? Spreadsheets::tr("Level: lots decided") : QString()};
    return row << joinedTexts(remarks, Spreadsheets::tr("; "));
}

Listing mainStageSheet(const Division& division, const QString& title) {
    Listing listing{.title = title, .columns = standingColumns()};
    for (const Standing& standing : standings(division)) {
        listing.rows.push_back(standingRow(division, standing.rank, standing.lotGroup.has_value(),
                                           division.player(standing.player).person, &standing));
    }
    return withoutUnusedColumns(listing);
}

Listing rankingSheet(const Division& division) {
    Listing listing{.title = Spreadsheets::tr("Final ranking"), .columns = standingColumns()};
    listing.columns.insert(listing.columns.end(),
                           {{Spreadsheets::tr("Finals")}, {Spreadsheets::tr("Rank in the main stage"), asNumber}});
    const Finals finals = finalsOf(division);
    const std::set<PlayerKey> byLot = finals.placedByLot(finals.ranking);
    const std::vector<Standing> table = division.rounds.empty() ? std::vector<Standing>() : standings(division);
    std::map<PlayerKey, const Standing*> inTable;
    for (const Standing& standing : table) {
        inTable[standing.player] = &standing;
    }
    for (int rank = 0; const PlayerKey key : finals.ranking) {
        const Standing* own = inTable[key];
        listing.rows.push_back(standingRow(division, ++rank, byLot.contains(key), division.player(key).person, own)
                               << BracketLayout::reached(finals, key)
                               << (own != nullptr ? toText(own->rank) : QString()));
    }
    return withoutUnusedColumns(listing);
}

Listing teamsSheet(const Division& division) {
    Listing listing{.title = Spreadsheets::tr("Teams"),
                    .columns = {{Spreadsheets::tr("Rank"), asNumber},
                                {Spreadsheets::tr("Team")},
                                {TeamText::tr("Match points"), asNumber},
                                {TeamText::tr("Game points"), asNumber},
                                {TeamText::tr("Discs"), asNumber},
                                {}}};
    const bool hasMatchPoints = division.format().teamPlay() == StageFormat::TeamPlay::MatchEachRound;
    for (const TeamStanding& team : teamMatchStandings(division, division.publishedRounds())) {
        listing.rows.push_back({toText(team.rank), toText(team.name),
                                hasMatchPoints ? toText(team.matchPoints) : QString(), asPoints(team.halfPoints),
                                toText(team.discs), TeamText::decider(team)});
    }
    return std::move(listing).withoutEmptyColumns();
}

/// Adds the rows by their headings. A column that is new goes after the one that it follows in `own`.
void appendByHeading(Listing& whole, const Listing& own) {
    std::vector<qsizetype> places;
    for (const Listing::Column& column : own.columns) {
        const auto from = whole.columns.begin() + (places.empty() ? 0 : places.back() + 1);
        const auto found = std::ranges::find(from, whole.columns.end(), column.heading, &Listing::Column::heading);
        const bool isNew = found == whole.columns.end();
        places.push_back((isNew ? from : found) - whole.columns.begin());
        if (isNew) {
            whole.columns.insert(from, column);
            std::ranges::for_each(whole.rows, [&](QStringList& row) { row.insert(places.back(), QString()); });
        }
    }
    for (const QStringList& cells : own.rows) {
        QStringList& row = whole.rows.emplace_back(std::ssize(whole.columns));
        for (qsizetype index = 0; const qsizetype place : places) {
            row[place] = cells[index++];
        }
    }
}

} // namespace

std::vector<Listing> Spreadsheets::standings(const Division& division) {
    if (!hasFinalRanking(division)) {
        return {mainStageSheet(division, division.settings.finals.size > 0 ? tr("Main stage") : tr("Standings"))};
    }
    if (division.rounds.empty()) {
        return {rankingSheet(division)};
    }
    return {rankingSheet(division), mainStageSheet(division, tr("Main stage"))};
}

Listing Spreadsheets::combined(std::span<const Division> divisions,
                               const std::function<Listing(const Division&)>& listingOf) {
    if (divisions.size() == 1) {
        return listingOf(divisions.front());
    }
    Listing whole;
    for (const Division& division : divisions) {
        Listing own = listingOf(division);
        own.columns.insert(own.columns.begin(), {tr("Division")});
        std::ranges::for_each(own.rows, [&](QStringList& row) { row.prepend(DivisionText::name(division)); });
        whole.title = own.title;
        appendByHeading(whole, own);
    }
    return whole;
}

std::vector<Listing> Spreadsheets::sheets(std::span<const Division> divisions) {
    // Excel's rules for the name of a sheet. The number keeps names apart that are cut to the same.
    static const QRegularExpression forbidden(QStringLiteral(R"([\[\]:*?/\\'])"));
    constexpr qsizetype longest = 31;
    std::vector<Listing> all;
    for (const Division& division : divisions) {
        std::vector<Listing> own = standings(division);
        if (division.format().isForTeams()) {
            own.insert(own.begin(), teamsSheet(division));
        }
        for (Listing& sheet : own) {
            if (divisions.size() > 1) {
                const QString start = toText(division.settings.divisionNumber) + u' ';
                const QString end = u' ' + sheet.title.left(longest - 10);
                sheet.title = (start + DivisionText::name(division).left(longest - start.size() - end.size()) + end);
                sheet.title.replace(forbidden, " ");
            }
            all.push_back(std::move(sheet));
        }
    }
    all.push_back(results(divisions));
    all.push_back(combined(divisions, players));
    return all;
}

Listing Spreadsheets::results(std::span<const Division> divisions) {
    const bool isByColour = std::ranges::all_of(divisions, [](const Division& division) {
        return std::ranges::all_of(division.places(),
                                   [&](GamePlace place) { return division.game(place).coloursKnown; });
    });
    return combined(divisions, [&](const Division& division) { return resultSheet(division, isByColour); });
}

Listing Spreadsheets::players(const Division& division) {
    Listing listing{.title = tr("Players"), .columns = personSheetColumns()};
    for (const PlayerKey key : PlayerNames(division).inOrder()) {
        listing.rows.push_back(personSheetCells(division, division.player(key).person));
    }
    return withoutUnusedColumns(listing);
}

} // namespace outflank
