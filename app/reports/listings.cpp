#include "app/reports/listings.h"

#include "app/host/commands/result_commands.h"
#include "app/text/wording.h"
#include "app/views/bracket_layout.h"
#include "app/views/prize_list.h"
#include "app/views/standing_text.h"
#include "app/views/team_text.h"
#include "core/formats/stage_format.h"
#include "core/ranking/teams.h"

namespace outflank {
namespace {

using enum Listing::Kind;
using CellLink = Listing::Link;

QString discMark(Side side) {
    return side == Side::Black ? QStringLiteral("●") : QStringLiteral("○");
}

} // namespace

QString Listings::colourOf(const Game& game, Side side) {
    return game.coloursKnown ? discMark(side) + u' ' + Wording::side(side) : QString();
}

QString Listings::placeName(GamePlace place) const {
    return ResultCommands::placeName(m_division, place);
}

QString Listings::roundName(int round) const {
    return round > m_division.publishedRounds() ? tr("Finals") : formatText(tr("Round %1"), round);
}

std::vector<GamePlace> Listings::gamesOf(int round) const {
    std::vector<GamePlace> places = m_division.places();
    std::erase_if(places, [&](GamePlace place) {
        return round > m_division.publishedRounds() ? place.part == Part::Main
                                                    : m_division.playingOrder(place) != round;
    });
    // A large knockout would bury them under its finished games.
    if (constexpr std::size_t manyGames = 16; round > m_division.publishedRounds() && places.size() > manyGames) {
        std::ranges::stable_partition(places, [&](GamePlace place) { return !m_division.game(place).result; });
    }
    return places;
}

std::vector<PlayerKey> Listings::byesOf(int round) const {
    return round > m_division.publishedRounds() ? std::vector<PlayerKey>() : m_division.round(round).byes;
}

QString Listings::remarkOn(const Game& game) const {
    QStringList remarks{game.result ? GameText::remark(game, *game.result, names()) : QString(),
                        game.manual ? tr("Set by the director") : QString()};
    if (game.drawWinner && !game.result) {
        remarks.append(formatText(tr("%1 wins a draw"), names()(game.players[*game.drawWinner])));
    }
    if (game.coloursKnown && (game.hasColoursAtTable() || (game.match && m_division.hasColoursAtTable()))) {
        remarks.append(formatText(tr("Black: %1"), names()(game.players.black)));
    }
    return joinedTexts(remarks, tr("; "));
}

std::optional<GameId> Listings::movesOf(const Game& game) {
    return game.result && !game.transcript.moves.empty() ? std::optional(game.id) : std::nullopt;
}

Listing Listings::players() const {
    Listing listing{.title = tr("Players"),
                    .columns = {{"#", Figure},
                                {tr("Name"), Text, CellLink::Player},
                                {.heading = tr("Number"), .kind = Figure, .identifies = true},
                                {tr("Country"), Code},
                                {.heading = tr("Club"), .identifies = true},
                                {tr("Team")},
                                {.heading = tr("Rating"), .kind = Figure, .identifies = true},
                                {}}};
    for (const PlayerKey key : names().inOrder()) {
        const auto& [same, person, attendance] = m_division.player(key);
        const QString absence = attendance.checkedIn ? QString() : tr("Not checked in");
        listing.addRow({toText(listing.rows.size() + 1), names().withGrade(key),
                        person.hasProvisionalNumber() ? QString() : toText(person.number), toText(person.country),
                        toText(person.club),
                        m_division.settings.teams == TeamBasis::Team ? toText(person.team) : QString(),
                        toText(person.rating), attendance.hasLeft() ? tr("Withdrawn") : absence},
                       {key});
        listing.searchWords.append(toText(names().searchWordsOf(m_division.player(key))));
    }
    return std::move(listing).withoutEmptyColumns();
}

Listing Listings::pairings(int round) const {
    const bool isFinals = round > m_division.publishedRounds();
    const std::vector<GamePlace> places = gamesOf(round);
    const bool isAtTable =
        std::ranges::any_of(places, [&](GamePlace place) { return m_division.game(place).hasColoursAtTable(); });
    const auto [first, second] = GameText::sideHeadings(isAtTable);
    Listing listing{.title = roundName(round),
                    .note = isAtTable ? tr("The players choose the colours at the table.") : QString(),
                    .columns = {{isFinals || m_division.format().isForTeams() ? tr("Match") : QString(), Code},
                                {tr("Table"), Figure},
                                {isAtTable ? first : discMark(Side::Black) + u' ' + first, Text, CellLink::Player},
                                {tr("Score"), Centred, CellLink::Moves},
                                {isAtTable ? second : discMark(Side::White) + u' ' + second, Text, CellLink::Opponent},
                                {}}};
    auto headings =
        isFinals ? std::map<int, GameText::Heading>() : GameText::headings(m_division, m_division.round(round), round);
    QString above;
    std::vector<PlayerKey> byes = byesOf(round);
    const auto addBye = [&](PlayerKey key, const QString& remark) {
        listing.addRow({{}, {}, player(key), tr("bye"), {}, remark}, {key});
    };
    for (const GamePlace place : places) {
        const Game& game = m_division.game(place);
        const QString heading = game.match ? placeName(place) : headings[game.table].text();
        const auto [left, right] = GameText::sides(game);
        listing.addRow({std::exchange(above, heading) == heading ? QString() : heading, toText(game.table),
                        player(game.players[left]), game.result ? GameText::score(game) : QStringLiteral("–"),
                        player(game.players[right]), remarkOn(game)},
                       {game.players[left], game.players[right], movesOf(game)});
        for (const PlayerKey key : headings[game.table].unopposed) {
            addBye(key, game.board > 0 ? tr("Wins the board") : QString());
            std::erase(byes, key);
        }
        listing.note = game.coloursKnown || isAtTable ? listing.note : tr("The colours of some games are not known.");
    }
    for (const PlayerKey key : byes) {
        addBye(key, m_division.round(round).manualBye ? tr("Set by the director") : QString());
    }
    return std::move(listing).withoutEmptyColumns();
}

Listing Listings::pairingsByName(int round) const {
    std::map<PlayerKey, std::vector<QStringList>> seats; // each row without its name
    for (const GamePlace place : gamesOf(round)) {
        const Game& game = m_division.game(place);
        for (const Side side : bothSides) {
            seats[game.players[side]].push_back({toText(game.table), colourOf(game, side),
                                                 player(game.players[opposite(side)]),
                                                 game.match ? placeName(place) : QString()});
        }
    }
    for (const PlayerKey key : byesOf(round)) {
        seats[key].push_back({{}, {}, tr("bye"), {}});
    }
    Listing listing{
        .title = formatText(tr("%1, by name"), roundName(round)),
        .columns = {{tr("Name")}, {tr("Table"), Figure}, {tr("Colour"), Code}, {tr("Opponent")}, {tr("Match"), Code}}};
    const bool hasReserves = m_division.format().isForTeams() && round <= m_division.publishedRounds();
    for (const PlayerKey key : names().inOrder()) {
        const Attendance& attendance = m_division.player(key).attendance;
        if (hasReserves && attendance.checkedIn && !attendance.hasLeft() && !seats.contains(key)) {
            seats[key].push_back({{}, {}, tr("no game this round"), {}});
        }
        for (const QStringList& seat : seats[key]) {
            listing.rows.push_back(QStringList{names().withGrade(key)} + seat);
        }
    }
    return std::move(listing).withoutEmptyColumns();
}

Listing Listings::standings(int round) const {
    const std::vector<Standing>& table = m_views->table(mainRound(round));
    Listing listing{
        .title = StandingText::title(m_division, mainRound(round)),
        .note = joinedTexts({StandingText::caption(m_division, mainRound(round)), StandingText::lotsNote(table)}),
        .columns = {{tr("Rank"), Figure},
                    {tr("Name"), Text, CellLink::Player},
                    {tr("Country"), Code},
                    {.heading = tr("Club"), .identifies = true},
                    {tr("Points"), Figure}}};
    const std::vector<TieBreak> tieBreaks = StandingText::tieBreaks(m_division.settings);
    for (const TieBreak tieBreak : tieBreaks) {
        listing.columns.push_back({Wording::tieBreak(tieBreak), Figure});
    }
    for (const Standing& standing : table) {
        const Person& person = m_division.player(standing.player).person;
        QStringList row{StandingText::rank(standing), StandingText::name(m_division, standing, names()),
                        toText(person.country), toText(person.club), Wording::points(standing.halfPoints)};
        for (const TieBreak tieBreak : tieBreaks) {
            row.append(StandingText::figure(tieBreak, standing));
        }
        listing.addRow(row, {standing.player});
    }
    return std::move(listing).withoutEmptyColumns();
}

Listing Listings::teams(int round) const {
    const auto teams = teamStandings(m_division, m_views->table(mainRound(round)));
    const bool leavesOut = TeamText::leavesPlayersOut(teams);
    Listing listing{.title = formatText(tr("Teams after round %1"), mainRound(round)),
                    .note = joinedTexts({StandingText::provisional(m_division, mainRound(round)),
                                         leavesOut ? TeamText::rule(m_division.settings) : QString()}),
                    .columns = {{tr("Rank"), Figure}, {tr("Team")}}};
    for (const QString& name : TeamText::figureNames(m_division)) {
        listing.columns.push_back({name, Figure});
    }
    listing.columns.insert(listing.columns.end(),
                           {{TeamText::playersHeading(m_division)}, {tr("Points of all players"), Figure}, {}});
    for (const TeamStanding& team : teams) {
        listing.rows.push_back(QStringList{toText(team.rank), toText(team.name)} + TeamText::figures(m_division, team) +
                               QStringList{names()(team.counting).join(tr(", ")),
                                           leavesOut ? Wording::points(team.halfPointsOfAll) : QString(),
                                           TeamText::decider(team)});
    }
    return std::move(listing).withoutEmptyColumns();
}

Listing Listings::crosstableHead(int round) const {
    const std::vector<Standing>& table = m_views->table(mainRound(round));
    const QString legend = m_division.hasColoursAtTable()
                               ? tr("Each round: the opponent’s rank, then the margin. f is a forfeit.")
                               : tr("Each round: the opponent’s rank, then own colour and discs. f is a forfeit.");
    Listing listing{.title = formatText(tr("Crosstable after round %1"), mainRound(round)),
                    .note = joinedTexts(
                        {StandingText::caption(m_division, mainRound(round)), legend, StandingText::lotsNote(table)}),
                    .columns = {{"#", Figure}, {tr("Name"), Text, CellLink::Player}, {tr("Points"), Figure}}};
    for (const Standing& standing : table) {
        listing.addRow({StandingText::rank(standing), names()(standing.player), Wording::points(standing.halfPoints)},
                       {standing.player});
    }
    return listing;
}

QString Listings::colourAndDiscs(const PlayerRound& round) const {
    const QString disc = round.colour ? discMark(*round.colour) : QString();
    return QString(disc + u' ' + StandingText::discs(round, m_division.hasColoursAtTable())).trimmed();
}

std::vector<Listing> Listings::crosstable(int round, int mostRounds) const {
    const std::vector<Standing>& table = m_views->table(mainRound(round));
    const std::vector<int> ranks = StandingText::ranks(m_division, table);
    std::vector<Listing> parts;
    for (int first = 0; first < mainRound(round); first += mostRounds) {
        Listing& listing = parts.emplace_back(crosstableHead(round));
        listing.roundColumns = std::min(mostRounds, mainRound(round) - first);
        for (int index = first; index < first + listing.roundColumns; ++index) {
            listing.columns.push_back({toText(index + 1), Centred});
            for (std::size_t row = 0; row < table.size(); ++row) {
                const PlayerRound& each = table[row].rounds[index];
                listing.rows[row].append(
                    QString(StandingText::outcome(each, ranks) + u'\n' + colourAndDiscs(each)).trimmed());
            }
        }
    }
    return parts;
}

Listing Listings::ranking() const {
    const Finals& finals = m_views->finals();
    const std::set<PlayerKey> byLot = finals.placedByLot(finals.ranking);
    Listing listing{.title = tr("Final ranking"),
                    .note = joinedTexts(PrizeList::caveats(*m_views) << StandingText::lotsNote(!byLot.empty())),
                    .columns = {{tr("Rank"), Figure}, {tr("Name"), Text, CellLink::Player}, {tr("Country"), Code}, {}}};
    for (int rank = 0; const PlayerKey key : finals.ranking) {
        listing.addRow({StandingText::rank(++rank, byLot.contains(key)), names().withGrade(key),
                        toText(m_division.player(key).person.country), BracketLayout::reached(finals, key)},
                       {key});
    }
    return std::move(listing).withoutEmptyColumns();
}

std::vector<Listing> Listings::allStandings() const {
    std::vector<Listing> all;
    if (const int round = m_division.publishedRounds(); round > 0) {
        all = {standings(round)};
        if (Listing ofTeams = teams(round); !ofTeams.rows.empty()) {
            all.insert(m_division.format().isForTeams() ? all.begin() : all.end(), std::move(ofTeams));
        }
    }
    if (hasFinalRanking(m_division)) {
        all.insert(all.begin(), ranking());
    }
    return all;
}

Listing Listings::prizes() const {
    Listing listing{.title = tr("Prizes"),
                    .note = PrizeList::caveats(*m_views).join(u' '),
                    .columns = {{tr("Category")}, {tr("Place"), Figure}, {tr("Winner")}, {}}};
    for (const PrizeList::Prize& prize : PrizeList::of(*m_views)) {
        listing.rows.push_back({prize.group, toText(prize.place), prize.winner, prize.remark});
    }
    return std::move(listing).withoutEmptyColumns();
}

} // namespace outflank
