#include "app/web/api/public_api.h"

#include "app/exchange/games/game_log_json.h"
#include "app/exchange/games/unknown_colours.h"
#include "app/reports/division_json.h"
#include "app/reports/review_json.h"
#include "app/views/division_text.h"
#include "app/views/review_text.h"
#include "core/game/table/board_letters.h"

#include <QJsonDocument>

namespace outflank {
namespace {

constexpr auto forThePublic = DivisionJson::Audience::Public;

QJsonArray positionsOf(const Transcript& transcript) {
    Position position(transcript.start);
    QJsonArray all{toText(discLetters(position))};
    for (const Square square : transcript.moves) {
        position = position.afterMove(square).afterForcedPass();
        all.append(toText(discLetters(position)));
    }
    return all;
}

QJsonObject seatJson(const LiveBoard& board, Side side) {
    return {{"name", board.names[side]},
            {"time", board.times[side]},
            {"time_ms", static_cast<qint64>(board.timeLeft[side].count())},
            {"match_wins", board.matchWins ? QJsonValue((*board.matchWins)[side]) : QJsonValue()}};
}

QJsonObject boardJson(const LiveBoard& board) {
    QJsonObject text;
    for (const auto& [language, words] : board.words) {
        text[language] = QJsonObject{{"title", words.title}, {"match", words.match}, {"status", words.status}};
    }
    return {{"table", board.table},
            {"division", static_cast<int>(board.division)},
            {"black", seatJson(board, Side::Black)},
            {"white", seatJson(board, Side::White)},
            {"match_draws", board.matchDraws},
            {"match_winner", board.matchWinner ? QJsonValue(toText(nameOf(*board.matchWinner))) : QJsonValue()},
            {"running", board.running ? QJsonValue(toText(nameOf(*board.running))) : QJsonValue()},
            {"position", board.position ? QJsonValue(toText(discLetters(*board.position))) : QJsonValue()},
            {"last_move", board.lastMove < 0 ? QJsonValue() : toText(Square{board.lastMove}.name())},
            {"move_number", board.moveNumber},
            {"over", board.isOver},
            {"result", GameLogJson::result(board.result)},
            {"text", text}};
}

QJsonObject divisionJsonForApi(const Listings& listings) {
    const Division& division = listings.division();
    const DivisionJson json(listings.views(), forThePublic);
    QJsonArray files;
    for (int round = 1; round <= listings.lastRound(); ++round) {
        files.append(PublicApi::roundFile(division, round));
    }
    return {{"id", static_cast<int>(division.id)},
            {"name", DivisionText::name(division)},
            {"system", toText(nameOf(division.settings.system))},
            {"rounds", division.plannedRounds()},
            {"round", division.publishedRounds()},
            {"round_files", files},
            {"standings", json.standings(division.publishedRounds())},
            {"teams", json.teams()},
            {"matches", json.matches()},
            {"decided", listings.isOver()},
            {"ranking", listings.isOver() ? json.idsOf(listings.views().finals().ranking) : QJsonArray()},
            {"prizes", listings.isOver() ? json.prizes() : QJsonArray()}};
}

QJsonObject pairingJsonForApi(const Listings& listings, const Game& game) {
    QJsonObject json = DivisionJson(listings.views(), forThePublic).pairing(game);
    if (!game.coloursKnown) {
        json["colours"] = "unknown";
    }
    if (game.match) {
        json["match"] = DivisionJson::idOf(game.match->key);
    }
    return json;
}

} // namespace

QString PublicApi::roundFile(const Division& division, int round) {
    return formatText(QStringLiteral("round-%1-%2.json"), static_cast<int>(division.id),
                      round > division.publishedRounds() ? QStringLiteral("finals") : toText(round));
}

QString PublicApi::gameFile(GameId game) {
    return formatText(QStringLiteral("game-%1.json"), static_cast<qint64>(game));
}

QByteArray PublicApi::bytesOf(QJsonObject json) {
    json["version"] = 1;
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

QJsonObject PublicApi::event() const {
    const LanguageScope english("en");
    const EventSettings& settings = m_event->settings();
    const auto ofDivision = [this](const Division& each) { return divisionJsonForApi(Listings(m_views.of(each))); };
    return {{"name", toText(settings.name)},
            {"date", toText(settings.date)},
            {"venue", toText(settings.venue)},
            {"divisions", jsonListOf(m_event->divisions, ofDivision)}};
}

QJsonObject PublicApi::round(const Listings& listings, int round) {
    const Division& division = listings.division();
    QJsonArray games;
    for (const GamePlace place : listings.gamesOf(round)) {
        QJsonObject json = pairingJsonForApi(listings, division.game(place));
        if (const auto moves = Listings::movesOf(division.game(place))) {
            json["file"] = gameFile(*moves);
        }
        games.append(json);
    }
    return {{"games", games}, {"byes", DivisionJson(listings.views(), forThePublic).idsOf(listings.byesOf(round))}};
}

QJsonObject PublicApi::game(const Listings& listings, GamePlace place) {
    const Division& division = listings.division();
    const Game game = UnknownColours::resolved(division.game(place)).value_or(division.game(place));
    const PerSide<QString> names{toText(division.player(game.players.black).person.name),
                                 toText(division.player(game.players.white).person.name)};
    QJsonObject text;
    for (const QString& language : Language::codes()) {
        const LanguageScope scope(language);
        QJsonObject words{{"title", DivisionText::about(division, listings.placeName(place))},
                          {"status", game.result ? Wording::outcomeAndReason(*game.result, names) : QString()}};
        if (game.review) {
            words["review"] = ReviewText::outcome(*game.review);
        }
        text[language] = words;
    }
    QJsonObject json = pairingJsonForApi(listings, game);
    json["names"] = QJsonArray{names.black, names.white};
    json["moves"] = toText(formatMoves(game.transcript.moves));
    json["positions"] = positionsOf(game.transcript);
    json["text"] = text;
    if (game.review) {
        json["review"] = reviewJson(*game.review);
    }
    return json;
}

std::vector<LiveBoard> PublicApi::publicBoards(const std::vector<LiveBoard>& boards) const {
    std::vector<LiveBoard> shown;
    for (const LiveBoard& board : boards) {
        // A board may be a moment older than the event, and its player renumbered since.
        const Division* division = m_event->find(board.division);
        const Player* black = division != nullptr ? division->findByNumber(board.people.black) : nullptr;
        const Player* white = division != nullptr ? division->findByNumber(board.people.white) : nullptr;
        if (black != nullptr && white != nullptr) {
            shown.push_back(board);
            shown.back().names = {toText(black->person.name), toText(white->person.name)};
        }
    }
    return shown;
}

std::optional<QByteArray> PublicApi::file(const QString& name, const std::vector<LiveBoard>& live) const {
    if (name == u"event.json") {
        m_eventFile = m_eventFile.isEmpty() ? bytesOf(event()) : m_eventFile;
        return m_eventFile;
    }
    if (name == u"boards.json") {
        return bytesOf(
            {{"delay", m_event->settings().liveDelay}, {"boards", jsonListOf(publicBoards(live), boardJson)}});
    }
    const GameId id{name.section(u'-', 1).section(u'.', 0, 0).toLongLong()};
    for (const Division& each : m_event->divisions) {
        const Listings listings(m_views.of(each));
        for (int number = listings.lastRound(); number > 0; --number) {
            if (name == roundFile(each, number)) {
                return bytesOf(round(listings, number));
            }
        }
        if (const auto place = each.findGame(id);
            place && name == gameFile(id) && Listings::movesOf(each.game(*place))) {
            return bytesOf(game(listings, *place));
        }
    }
    return std::nullopt;
}

} // namespace outflank
