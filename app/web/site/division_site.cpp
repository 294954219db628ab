#include "app/web/site/division_site.h"

#include "app/reports/player_reports.h"
#include "app/views/standing_text.h"
#include "app/web/api/public_api.h"
#include "app/web/live/live_views.h"
#include "app/web/live/player_listings.h"

namespace outflank {
namespace {

Listing withoutGivingAway(Listing listing, const Division& division) {
    for (std::size_t row = 0; row < listing.subjects.size(); ++row) {
        const auto player = listing.subjects[row].player;
        for (qsizetype column = 0; player && column < std::ssize(listing.columns); ++column) {
            if (listing.columns[column].identifies && division.player(*player).person.byInitials) {
                listing.rows[row][column].clear();
            }
        }
    }
    return std::move(listing).withoutEmptyColumns();
}

QStringList recurringWords(const Listings& listings) {
    QStringList words = PlayerListings::usualWords() << QString();
    for (const int halfPoints : {0, 1, 2}) {
        words.append(
            StandingText::outcomePattern({.kind = Participation::Played, .opponent = 0, .halfPoints = halfPoints}));
    }
    words.append(StandingText::outcomePattern({.kind = Participation::InPlay, .opponent = 0}));
    for (const auto& [key, person, attendance] : listings.division().players) {
        words += {listings.player(key), listings.names()(key), toText(person.country),
                  person.byInitials ? QString() : toText(person.club)};
    }
    return words;
}

} // namespace

void DivisionSite::makeLabels(const Listings& listings) {
    m_words = {};
    m_words.addLabels([&] { return recurringWords(listings); });
    m_names = {};
    for (const Player& player : listings.division().players) {
        m_names[toText(static_cast<int>(player.key))] =
            m_words.text([&] { return listings.names().withGrade(player.key); });
    }
}

QJsonArray DivisionSite::crosstableColumn(const Listings& listings, int round) const {
    // The opponent's rank is left to the page, or each result would change every round.
    const Division& division = listings.division();
    return jsonListOf(playerRounds(division, round), [&](const std::vector<PlayerRound>& ownRounds) {
        const PlayerRound& game = ownRounds.back();
        return QJsonArray{game.opponent < 0 ? 0 : static_cast<int>(division.players[game.opponent].key),
                          m_words.text([&] { return StandingText::outcomePattern(game); }),
                          m_words.text([&] { return listings.colourAndDiscs(game); })};
    });
}

DivisionSite::RoundFiles DivisionSite::makeRound(const Listings& listings, int round) const {
    const Division& division = listings.division();
    SiteFiles files;
    files.api[PublicApi::roundFile(division, round)] = PublicApi::bytesOf(PublicApi::round(listings, round));
    std::map<GameId, QString> games;
    for (const GamePlace place : listings.gamesOf(round)) {
        if (const auto id = Listings::movesOf(division.game(place))) {
            const QJsonObject game = PublicApi::game(listings, place);
            games[*id] = files.addData(game);
            files.api[PublicApi::gameFile(*id)] = PublicApi::bytesOf(game);
        }
    }
    const QJsonObject reports = m_words.table([&] { return PlayerReports(listings).gamesIn(round); }, games);
    const QString name = files.addData(QJsonObject{
        // In a file of their own, since a result does not change them.
        {"reports", reports["rows"].toArray().isEmpty() ? QJsonValue() : files.addData(reports)},
        {"results", m_words.table([&] { return listings.pairings(round); }, games)},
        {"games", m_words.table([&] { return PlayerListings(listings).gamesIn(round); }, games)},
        {"crosstable", round <= division.publishedRounds() ? crosstableColumn(listings, round) : QJsonValue()}});
    return {name, files};
}

QJsonValue DivisionSite::crosstableHead(const Listings& listings) const {
    if (listings.division().rounds.empty()) {
        return view(listings, LiveView::Crosstable).first();
    }
    QJsonObject head = m_words.table([&] { return listings.crosstableHead(listings.lastRound()); });
    head["ranks"] = jsonListOf(listings.views().table(), &Standing::rank);
    return head;
}

QJsonArray DivisionSite::view(const Listings& listings, LiveView which) const {
    return m_words.parts([&] {
        std::vector<ViewParts::Part> parts = ViewParts(listings).of(which);
        for (ViewParts::Part& part : parts) {
            if (auto* listing = std::get_if<Listing>(&part)) {
                *listing = withoutGivingAway(std::move(*listing), listings.division());
            }
        }
        return parts;
    });
}

void DivisionSite::follow(const Listings& listings, const Division* before) {
    const Division& division = listings.division();
    if (before != nullptr && *before == division) {
        return;
    }
    if (before == nullptr || before->players != division.players || before->settings != division.settings) {
        makeLabels(listings);
    }
    std::erase_if(m_rounds, [&](const auto& round) { return !isRoundUnchanged(division, before, round.first); });
    for (int round = 1; round <= listings.lastRound(); ++round) {
        if (!m_rounds.contains(round)) {
            m_rounds[round] = makeRound(listings, round);
        }
    }
    m_rest = {};
    const auto inFiles = [&](LiveView which) {
        return jsonListOf(view(listings, which), [&](const QJsonValue& part) { return m_rest.addData(part); });
    };
    // What every result changes is in this one part, since each file takes its time to send.
    m_name = m_rest.addData(
        QJsonObject{{"players", m_rest.addData(QJsonObject{{"labels", m_words.labels()}, {"names", m_names}})},
                    {"rounds", jsonListOf(m_rounds, [](const auto& round) { return round.second.name; })},
                    {"noResults", m_words.markup(ViewParts::noResults)},
                    {"standings", view(listings, LiveView::Standings)},
                    {"crosstable", crosstableHead(listings)},
                    {"find", inFiles(LiveView::Find)},
                    {"finals", inFiles(LiveView::Finals)},
                    {"prizes", inFiles(LiveView::Prizes)}});
}

QString DivisionSite::addTo(SiteFiles& site) const {
    for (const auto& [number, round] : m_rounds) {
        site.addAll(round.files);
    }
    site.addAll(m_rest);
    return m_name;
}

} // namespace outflank
