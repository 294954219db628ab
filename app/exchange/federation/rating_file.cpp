#include "app/exchange/federation/rating_file.h"

#include "app/exchange/federation/federation_list.h"
#include "app/exchange/file_limits.h"
#include "app/exchange/written_dates.h"
#include "app/people/countries.h"
#include "app/text/text.h"

#include <cmath>

namespace outflank {
namespace {

constexpr std::size_t mostRatingComments = 20'000;

const QRegularExpression& gamePattern() {
    static const QRegularExpression game(
        R"((?i)(?<first>\d{1,9}|\?{1,9})\s*(?:\(\s*(?<firstDiscs>\d{1,3})\s*\))?\s*(?<sign>[<>=])\s*)"
        R"((?:\(\s*(?<secondDiscs>\d{1,3})\s*\))?\s*(?<second>\d{1,9}|\?{1,9})(?:\s*(?<colour>[BW])\b)?)");
    return game;
}

/// "4.5", "4½", or "3+1" where a program lists a bonus apart.
std::optional<int> listedHalfPoints(QString text) {
    double points = 0;
    for (const QString& part : text.replace(u'½', QStringLiteral(".5")).split(u'+')) {
        bool isNumber = false;
        points += part.toDouble(&isNumber);
        if (!isNumber || std::isnan(points) || points < 0 || points > 2 * maxRounds) {
            return std::nullopt;
        }
    }
    return static_cast<int>(std::lround(2 * points));
}

/// "127", or "127-257" with the opponents' after it.
std::optional<int> listedDiscs(const QString& text) {
    bool isNumber = false;
    const int discs = text.section(u'-', 0, 0).toShort(&isNumber);
    return isNumber ? std::optional(discs) : std::nullopt;
}

bool isListedFigure(const QString& field) {
    return !field.isEmpty() && (field.front().isNumber() || field == "-");
}

bool namesACountry(const QString& field) {
    const bool isShortName = field.size() <= 3 && field != field.toUpper();
    return field.count(u'?') == field.size() || (!isShortName && !Countries::codeOf(field.toStdString()).empty());
}

/// The players' lines of a rating file. Any column may be missing, and captions are often wrong.
class RatingPlayerLines {
public:
    /// Such as "ID, NAME, Firstname, score"; false for any other text.
    bool takeCaption(const QString& text) {
        static const QRegularExpression caption("(?i)^[%_ ]*id ?,");
        if (!text.contains(caption)) {
            return false;
        }
        const QStringList titles = text.toLower().split(u',');
        const auto placeOf = [&](const char* words) { return titles.indexOf(QRegularExpression(words)); };
        const qsizetype country = placeOf(".*(?:country|pays|nation).*");
        const qsizetype given = placeOf(".*(?:first|given|pr.nom).*");
        m_captionHasCountry = country >= 0;
        m_captionHasGivenName = given >= 0;
        const qsizetype first = std::max({country, given, qsizetype{1}}) + 1;
        const std::array places{placeOf(".*(?:score|point|pts).*") - first, placeOf(".*dis[ck].*") - first,
                                placeOf(".*(?:rating|elo).*") - first};
        const bool isUsual = first == titles.size() || (places[0] == 0 && places[2] != 1) || places[0] == -1;
        m_figurePlaces = isUsual ? std::nullopt : std::optional(places);
        return true;
    }

    /// What follows "%_%"; false for a note.
    bool take(const QString& text, int line) {
        static const QRegularExpression numbered(QStringLiteral("^ ?(\\+)? ?(\\d{1,9}|\\?{1,9}) ?,([^%]*)"));
        static const QRegularExpression decimalComma(QStringLiteral("(, \\d{1,2}),([05])(?=, | ?$)"));
        const auto match = numbered.match(text);
        if (!match.hasMatch()) {
            return false;
        }
        Line& read = m_lines.emplace_back(
            Line{.number = match.captured(2).toInt(), .isNew = match.hasCaptured(1), .line = line});
        for (const QString& written : match.captured(3).replace(decimalComma, QStringLiteral("\\1.\\2")).split(u',')) {
            const QString field = written.trimmed().left(FileLimits::lettersOfAName);
            // After the country, a figure may be blank.
            const bool isPastWords = read.words.size() >= 3 && (field.isEmpty() || read.words.size() > 3);
            if (!read.figures.isEmpty() || isPastWords || (!read.words.isEmpty() && isListedFigure(field))) {
                read.figures.append(field);
            } else {
                read.words.append(field);
            }
        }
        return true;
    }

    std::size_t size() const { return m_lines.size(); }

    /// One who is listed with no number has 0.
    std::vector<RatingFile::ListedPlayer> players() const {
        const bool mayBeCountry = hasCountries();
        std::vector<RatingFile::ListedPlayer> listed;
        for (const Line& line : m_lines) {
            const auto figure = [&](qsizetype usualPlace) {
                return line.figures.value(m_figurePlaces ? m_figurePlaces->at(usualPlace) : usualPlace);
            };
            QStringList words = line.words;
            const QString last = words.last();
            const bool isCode = last.size() <= 3 && last == last.toUpper();
            const bool endsInCountry =
                words.size() > 2 ||
                (words.size() == 2 && mayBeCountry && (isCode || (!m_captionHasGivenName && namesACountry(last))));
            Person person{.number = line.number,
                          .country = FederationList::country(endsInCountry ? words.takeLast() : QString()),
                          .isNew = line.isNew};
            FederationList::setNames(person, words.first(), words.sliced(1).join(u' '));
            if (const int rating = figure(2).toShort(); rating != 0) {
                person.rating = rating;
            }
            listed.push_back({std::move(person), listedHalfPoints(figure(0)), listedDiscs(figure(1)), line.line});
        }
        return listed;
    }

private:
    struct Line {
        int number = 0;
        bool isNew = false;
        QStringList words; ///< the names and the country
        QStringList figures;
        int line = 0;
    };

    /// Where a line has two words, the second is either the given name or the country: Ken is a name, and KEN is Kenya.
    bool hasCountries() const {
        if (m_captionHasCountry || m_captionHasGivenName) {
            return m_captionHasCountry;
        }
        const auto count = std::ranges::count_if(
            m_lines, [](const Line& line) { return line.words.size() > 1 && namesACountry(line.words.last()); });
        return 2 * count > std::ssize(m_lines);
    }

    std::vector<Line> m_lines;
    bool m_captionHasCountry = false;
    bool m_captionHasGivenName = false;
    std::optional<std::array<qsizetype, 3>> m_figurePlaces; ///< of points, discs and rating, where points are not first
};

class LineReader {
public:
    explicit LineReader(const TextFile& file) : m_file(file) {}

    Expected<RatingFile::Contents> read() {
        for (const QStringView raw : m_file.lines()) {
            ++m_line;
            if (const auto done = readLine(raw.toString().simplified()).and_then([&] { return checkCounts(); });
                !done) {
                return refuse(m_file.at(m_line, done.error()));
            }
        }
        for (auto& listed : m_players.players()) {
            if (listed.person.number == 0) {
                m_contents.warnings.append(
                    m_file.at(listed.line, RatingFile::tr("Left out a player who has no number.")));
            } else {
                m_contents.players.push_back(std::move(listed));
            }
        }
        RatingFile::readHeadings(m_comments, m_file, m_contents);
        return std::move(m_contents);
    }

private:
    using Kind = RatingFile::Game::Kind;

    void warn(const QString& message) { m_contents.warnings.append(m_file.at(m_line, message)); }

    Expected<void> checkCounts() const {
        if (std::ssize(m_contents.games) > FileLimits::gamesOfAnEvent) {
            return refuse(FileLimits::tooManyGames(FileLimits::gamesOfAnEvent));
        }
        if (m_players.size() > maxPlayers) {
            return refuse(formatText(RatingFile::tr("An event holds at most %1 players."), maxPlayers));
        }
        if (m_comments.size() > mostRatingComments) {
            return refuse(formatText(RatingFile::tr("A rating file has at most %1 comments."), mostRatingComments));
        }
        return {};
    }

    Expected<void> readLine(const QString& line) {
        if (line.startsWith(RatingFile::ownMark)) {
            readOwnLine(line.sliced(RatingFile::ownMark.size()).split(u' '));
        } else if (line.startsWith(u"%_%") && m_players.take(line.sliced(3), m_line)) {
            return {};
        } else if (line.startsWith(u'%')) {
            readComment(line);
        } else if (!line.isEmpty()) {
            return readGames(line);
        }
        return {};
    }

    void readHeader(const QString& key, const QString& written) {
        const QString value = written.count(u'?') == written.size() ? QString() : written;
        if (key == "tournament") {
            m_contents.settings.name = value.toStdString();
        } else if (key == "date") {
            m_contents.settings.date = firstDateIn(value);
        } else if (key == "country" || key == "sender") {
            (key == "country" ? m_contents.settings.country : m_contents.settings.sender) = value.toStdString();
        }
    }

    void readComment(const QString& line) {
        static const QRegularExpression header(R"((?i)^%+ ?(tournament|date|country|sender|creator|notes) ?: ?(.*))");
        if (const auto field = header.match(line); field.hasMatch()) {
            readHeader(field.captured(1).toLower(), field.captured(2));
        } else if (const auto game = gamePattern().match(line); game.capturedStart() == 2 && line[1] == u' ') {
            readGame(game, Kind::CommentedOut);
        } else {
            // Among the players, "%_%" begins a note and never a heading.
            const bool isHeading = !m_players.takeCaption(line) && !line.startsWith(u"%_%");
            m_comments.push_back({isHeading ? line : QString(), m_contents.games.size(), m_line});
        }
    }

    /// A game reads "unrated BLACK WHITE", then its winner, reason and discs where it has them, and "?" if the
    /// colours are unknown.
    void readOwnLine(QStringList words) {
        const QString key = words.takeFirst();
        if (key == "match") {
            m_comments.push_back({words.join(u' '), m_contents.games.size(), m_line});
            return;
        }
        if (key != "unrated") {
            m_contents.ownLines.push_back({key, words, m_line});
            return;
        }
        RatingFile::Game game{.kind = Kind::Unrated,
                              .numbers = {words.value(0).toInt(), words.value(1).toInt()},
                              .coloursKnown = !words.contains("?"),
                              .line = m_line};
        const auto reason = fromName<Reason>(words.value(3).toStdString());
        if (const auto winner = fromName<Winner>(words.value(2).toStdString()); winner && reason) {
            const auto discsAt = [&](qsizetype place) { return std::clamp(words[place].toInt(), 0, squareCount); };
            game.result = {*winner, *reason,
                           words.size() > 5 ? std::optional(Discs{discsAt(4), discsAt(5)}) : std::nullopt};
        }
        add(game);
    }

    Expected<void> readGames(const QString& whole) {
        static const QRegularExpression partOfAGame(R"(^\d+ ?(?:$|\(\d*$|\(\d+\))|^[\d?(][^<>=]*+[<>=])");
        const QString line = whole.section(u'%', 0, 0);
        const QString rest = QString(line).remove(gamePattern()).trimmed();
        if (rest.contains(partOfAGame)) {
            return refuse(formatText(RatingFile::tr("“%1” is not a whole game."), line.left(60)));
        }
        if (!rest.isEmpty()) {
            warn(formatText(RatingFile::tr("Left out “%1”, which is not a game."), rest.left(60)));
        }
        // A heading whose % was forgotten.
        if (!rest.isEmpty() && rest == line.trimmed()) {
            m_comments.push_back({rest, m_contents.games.size(), m_line});
        }
        for (const auto& match : gamePattern().globalMatch(line)) {
            readGame(match, Kind::Rated);
        }
        return {};
    }

    void readGame(const QRegularExpressionMatch& match, Kind kind) {
        const Side first = match.captured("colour").toUpper() == "W" ? Side::White : Side::Black;
        const Side second = opposite(first);
        RatingFile::Game game{.kind = kind,
                              .coloursKnown = match.hasCaptured("colour"),
                              .namesWhiteFirst = first == Side::White,
                              .line = m_line};
        game.numbers[first] = match.captured("first").toInt();
        game.numbers[second] = match.captured("second").toInt();
        GameResult& result = game.result.emplace();
        result.reason = kind == Kind::CommentedOut ? Reason::NoShow : Reason::Board;
        // The sign decides: in real files the discs often say otherwise.
        if (const QString sign = match.captured("sign"); sign != "=") {
            result.winner = winnerFor(sign == ">" ? first : second);
        }
        if (match.hasCaptured("firstDiscs") && match.hasCaptured("secondDiscs")) {
            Discs discs;
            discs[first] = match.captured("firstDiscs").toInt();
            discs[second] = match.captured("secondDiscs").toInt();
            if (std::max(discs.black, discs.white) <= squareCount) {
                result.discs = discs;
            } else if (kind == Kind::Rated) {
                warn(RatingFile::tr("Kept the winner but not the discs, which are more than 64."));
            }
        }
        add(game);
    }

    void add(RatingFile::Game game) {
        if (game.numbers.black <= 0 || game.numbers.white <= 0 || game.numbers.black == game.numbers.white) {
            if (game.kind != Kind::CommentedOut) {
                warn(RatingFile::tr("Left out a game that does not have two known players."));
            }
            game.kind = Kind::UnknownOpponent;
            game.numbers = {std::max({0, game.numbers.black, game.numbers.white}), 0};
        }
        m_contents.games.push_back(game);
    }

    const TextFile& m_file;
    RatingFile::Contents m_contents;
    RatingPlayerLines m_players;
    std::vector<RatingFile::Comment> m_comments;
    int m_line = 0;
};

} // namespace

bool RatingFile::recognises(const TextFile& file) {
    static const QRegularExpression sign(
        R"((?im)^\h*+(?:%%\h*+tournament\h*+:|%_%[\h+]*+\d++\h*+,|\d++\h*+(?:\(\h*+\d++\h*+\))?\h*+[<>=]\h*+[(\d]))");
    return file.text().contains(sign);
}

Expected<RatingFile::Contents> RatingFile::parse(const TextFile& file) {
    constexpr qsizetype longestLine = 2000;
    return file.checkSize(longestLine, FileLimits::ratingFile.lines).and_then([&] { return LineReader(file).read(); });
}

} // namespace outflank
