#include "app/web/live/player_listings.h"

#include "app/text/wording.h"

namespace outflank {

QString PlayerListings::verdictOn(const Game& game, Side side) {
    return game.result ? Wording::ownResult({game.result->winner, game.result->reason}, side) : tr("In play");
}

QStringList PlayerListings::usualWords() {
    QStringList words{Listings::colourOf({}, Side::Black), Listings::colourOf({}, Side::White),
                      verdictOn({}, Side::Black)};
    for (const Winner winner : {Winner::Black, Winner::White, Winner::Draw}) {
        words.append(verdictOn({.result = GameResult{winner}}, Side::Black));
    }
    return words;
}

std::multimap<PlayerKey, GamePlace> PlayerListings::latestGames() const {
    std::vector<GamePlace> places = m_listings.gamesOf(latestRound());
    std::ranges::stable_sort(places, {}, [&](GamePlace place) {
        return std::pair(place.part == Part::Finals && m_division.game(place).result, -place.round);
    });
    std::multimap<PlayerKey, GamePlace> games;
    for (const GamePlace place : places) {
        for (const Side side : bothSides) {
            games.emplace(m_division.game(place).players[side], place);
        }
    }
    return games;
}

QString PlayerListings::standingInFinals(const Player& player) const {
    const Finals& finals = m_listings.views().finals();
    bool hasPlayed = false;
    for (const Match& match : finals.matches) {
        const bool isIn = std::ranges::any_of(
            match.sides, [&](const Entrant& each) { return each.isKnown() && each.player == player.key; });
        if (isIn && !match.winningSide && !match.isAbandoned) {
            return formatText(match.hasBothPlayers() ? tr("%1: wait for the director to give you a table")
                                                     : tr("%1: your opponent is not known yet"),
                              Wording::match(match.key));
        }
        hasPlayed |= isIn;
    }
    const bool isInImported =
        m_division.hasImportedFinals() &&
        std::ranges::any_of(m_division.finals, [&](const Round& round) { return round.gameOf(player.key) != nullptr; });
    if (!hasPlayed && !isInImported) {
        return tr("Not in the finals");
    }
    return finals.isDecided ? tr("No more games") : tr("No game just now");
}

QString PlayerListings::whyNoGame(const Player& player) const {
    const int round = m_division.publishedRounds();
    const Attendance& attendance = player.attendance;
    if (!isInFinals() && m_division.round(round).hasBye(player.key)) {
        return tr("Bye: no game this round");
    }
    if (attendance.hasMovedOn) {
        return tr("Moved to another division");
    }
    if (isInFinals() ? attendance.hasLeft() : attendance.hasWithdrawnBy(round)) {
        return tr("Withdrawn");
    }
    if (!attendance.checkedIn) {
        return tr("Not checked in: please go to the desk");
    }
    if (isInFinals()) {
        return standingInFinals(player);
    }
    return attendance.skippedRounds.contains(round) ? tr("Sits this round out")
                                                    : tr("Not paired in this round: please ask at the desk");
}

Listing PlayerListings::whereToGo() const {
    using enum Listing::Kind;
    if (m_listings.lastRound() == 0 && !isInFinals()) {
        return m_listings.players();
    }
    const PlayerNames& names = m_listings.names();
    const std::multimap<PlayerKey, GamePlace> games = latestGames();
    Listing listing{.title = formatText(Listings::tr("%1, by name"), m_listings.roundName(latestRound())),
                    .columns = {{Listings::tr("Name"), Text, Listing::Link::Player},
                                {Listings::tr("Table"), Figure},
                                {Listings::tr("Colour"), Code},
                                {Listings::tr("Opponent"), Text, Listing::Link::Opponent},
                                {Listings::tr("Match")}}};
    for (const PlayerKey key : names.inOrder()) {
        const auto add = [&](const QStringList& cells, std::optional<PlayerKey> opponent) {
            listing.addRow(QStringList{names.withGrade(key)} + cells, {key, opponent});
            listing.searchWords.append(toText(names.searchWordsOf(m_division.player(key))));
        };
        const auto [first, end] = games.equal_range(key);
        if (first == end || (isInFinals() && m_division.game(first->second).result)) {
            add({{}, {}, whyNoGame(m_division.player(key)), {}}, std::nullopt);
        }
        for (auto each = first; each != end; ++each) {
            const Game& game = m_division.game(each->second);
            const Side side = game.sideOf(key).value_or(Side::Black);
            const PlayerKey opponent = game.players[opposite(side)];
            const QString match = isInFinals() ? m_listings.placeName(each->second) : QString();
            // A finished game shows no table, so that nobody goes there.
            const bool isOver = isInFinals() && game.result;
            add({isOver ? QString() : toText(game.table), Listings::colourOf(game, side), m_listings.player(opponent),
                 isOver ? formatText(tr("%1: %2"), match, Wording::ownResult(*game.result, side)) : match},
                opponent);
        }
    }
    return std::move(listing).withoutEmptyColumns();
}

Listing PlayerListings::gamesIn(int round) const {
    using enum Listing::Kind;
    Listing listing{.title = tr("Game by game"),
                    .columns = {{tr("Round")},
                                {Listings::tr("Opponent"), Text, Listing::Link::Opponent},
                                {Listings::tr("Colour"), Code},
                                {tr("Result"), Code},
                                {Listings::tr("Score"), Centred, Listing::Link::Moves}}};
    std::vector<GamePlace> places = m_listings.gamesOf(round);
    std::ranges::stable_sort(places, {}, &GamePlace::round);
    for (const GamePlace place : places) {
        const Game& game = m_division.game(place);
        const auto discs = game.result && !game.wasNoShow() ? game.result->discs : std::nullopt;
        for (const Side side : bothSides) {
            const PlayerKey opponent = game.players[opposite(side)];
            listing.addRow({place.part == Part::Finals ? m_listings.placeName(place) : QString(),
                            m_listings.player(opponent), Listings::colourOf(game, side), verdictOn(game, side),
                            discs ? Wording::discs({(*discs)[side], (*discs)[opposite(side)]}) : QString()},
                           {game.players[side], opponent, Listings::movesOf(game)});
        }
    }
    for (const PlayerKey key : m_listings.byesOf(round)) {
        listing.addRow({{}, {}, {}, Listings::tr("bye"), {}}, {key});
    }
    return listing;
}

} // namespace outflank
