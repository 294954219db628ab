#include "app/formats/rating_file.h"

#include "app/formats/federation_list.h"
#include "app/formats/written_dates.h"
#include "app/service/text.h"

#include <cmath>

namespace outflank {
namespace {

QRegularExpression pattern(const char* text) {
    return QRegularExpression(QString::fromUtf8(text),
                              QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
}

const QRegularExpression& gamePattern() {
    static const auto game =
        pattern(R"((?<first>\d{1,9}|\?+)\s*(?:\(\s*(?<firstDiscs>\d{1,3})\s*\))?\s*(?<sign>[<>=])\s*)"
                R"((?:\(\s*(?<secondDiscs>\d{1,3})\s*\))?\s*(?<second>\d{1,9}|\?+)(?:\s*(?<colour>[BW])\b)?)");
    return game;
}

/// "4.5", or "3+1" where a program lists a bonus apart.
std::optional<int> halfPointsOf(const QString& text) {
    double points = 0;
    for (const QString& part : text.split(u'+')) {
        bool isNumber = false;
        points += part.toDouble(&isNumber);
        if (!isNumber || std::isnan(points) || points < 0 || points > 2 * maxRounds) {
            return std::nullopt;
        }
    }
    return static_cast<int>(std::lround(2 * points));
}

class LineReader {
public:
    explicit LineReader(const TextFile& file) : m_file(file) {}

    Expected<RatingFile::Contents> read() {
        for (const QStringView raw : m_file.lines()) {
            ++m_line;
            const QString line = raw.toString().simplified();
            if (line.startsWith(u"%_%")) {
                readPlayer(line.mid(3));
            } else if (line.startsWith(u'%')) {
                readComment(line);
            } else if (const auto games = readGames(line.section(u'%', 0, 0)); !games) {
                return refuse(games.error());
            }
        }
        return std::move(m_contents);
    }

private:
    void warn(const QString& message) { m_contents.warnings.append(m_file.at(m_line, message)); }

    void readHeader(const QString& key, const QString& written) {
        const QString value = written.count(u'?') == written.size() ? QString() : written;
        if (key == "tournament") {
            m_contents.name = value;
        } else if (key == "date") {
            m_contents.date = firstDateIn(value);
        } else if (key == "country" || key == "sender") {
            (key == "country" ? m_contents.country : m_contents.sender) = value;
        }
    }

    void readComment(const QString& line) {
        static const auto header = pattern(R"(^%+ ?(tournament|date|country|sender|creator|notes) ?: ?(.*))");
        static const auto round = pattern(R"(^%+ ?(?:round|ronde) ?:? ?(\d{1,9}))");
        static const auto finals = pattern(
            R"(^%+ ?(?:added results|(?:\S+[ -])?(?:semi|demi|quarter)?-?final(?:es?|s|i)?\b(?! (?:round|standing|ranking|score))|)"
            R"((?:\S+ )?play-?off|(?:third|3rd|3/4|iii/iv)\b(?! round)))");
        if (const auto field = header.match(line); field.hasMatch()) {
            readHeader(field.captured(1).toLower(), field.captured(2));
        } else if (const auto mark = round.match(line); mark.hasMatch()) {
            if (m_finalsFrom > 0 && mark.captured(1).toInt() == m_round + 1) {
                warn(phrase(RatingFile::tr("This round is not counted in the table, as line %1 began the finals."),
                            m_finalsFrom));
            }
            m_round = mark.captured(1).toInt();
        } else if (m_finalsFrom == 0 && !m_contents.games.empty() && line.contains(finals)) {
            m_finalsFrom = m_line;
        }
    }

    void readPlayer(const QString& line) {
        static const auto numbered = pattern(R"(^ ?\+? ?(\d{1,9}|\?+) ?,)");
        const auto match = numbered.match(line);
        if (!match.hasMatch()) {
            return; // a caption or a note
        }
        const QStringList fields = line.split(u',');
        Person person{.number = match.captured(1).toInt(), .country = FederationList::country(fields.value(3))};
        if (person.number == 0) {
            warn(RatingFile::tr("Left out a player who has no number."));
            return;
        }
        FederationList::setNames(person, fields.value(1), fields.value(2));
        person.isNew = fields.first().contains(u'+');
        if (const int rating = fields.value(6).toShort(); rating != 0) {
            person.rating = rating;
        }
        m_contents.players.push_back({std::move(person), halfPointsOf(fields.value(4)), m_line});
    }

    Expected<void> readGames(const QString& line) {
        const QString rest = QString(line).remove(gamePattern()).trimmed();
        static const auto partOfAGame = pattern(R"(^\d+ ?(?:$|\(\d*$|\(\d+\))|[<>=])");
        if (rest.contains(partOfAGame) && rest.contains(pattern(R"(^[\d?(])"))) {
            return refuse(m_file.at(m_line, phrase(RatingFile::tr("“%1” is not a whole game."), line.left(60))));
        }
        if (!rest.isEmpty()) {
            warn(phrase(RatingFile::tr("Left out “%1”, which is not a game."), rest.left(60)));
        }
        for (const auto& match : gamePattern().globalMatch(line)) {
            readGame(match);
        }
        return {};
    }

    void readGame(const QRegularExpressionMatch& match) {
        const Side first = match.captured("colour").toUpper() == "W" ? Side::White : Side::Black;
        const Side second = opposite(first);
        RatingFile::Game game{.coloursKnown = match.hasCaptured("colour"),
                              .namesWhiteFirst = first == Side::White,
                              .round = m_round,
                              .isFinal = m_finalsFrom > 0,
                              .line = m_line};
        game.numbers[first] = match.captured("first").toInt();
        game.numbers[second] = match.captured("second").toInt();
        if (game.numbers.black == 0 || game.numbers.white == 0 || game.numbers.black == game.numbers.white) {
            warn(RatingFile::tr("Left out a game that does not have two known players."));
            return;
        }
        // The sign decides: in real files the discs often say otherwise.
        if (const QString sign = match.captured("sign"); sign != "=") {
            game.result.winner = winnerFor(sign == ">" ? first : second);
        }
        if (match.hasCaptured("firstDiscs") && match.hasCaptured("secondDiscs")) {
            Discs discs;
            discs[first] = match.captured("firstDiscs").toInt();
            discs[second] = match.captured("secondDiscs").toInt();
            if (std::max(discs.black, discs.white) <= squareCount) {
                game.result.discs = discs;
            } else {
                warn(RatingFile::tr("Kept the winner but not the discs, which are more than 64."));
            }
        }
        m_contents.games.push_back(game);
    }

    const TextFile& m_file;
    RatingFile::Contents m_contents;
    int m_line = 0;
    int m_round = 0;
    int m_finalsFrom = 0; ///< the line
};

} // namespace

bool RatingFile::recognises(const TextFile& file) {
    static const auto sign = pattern(R"(^\h*(?:%%\h*tournament\h*:|\d+\h*(?:\(\h*\d+\h*\))?\h*[<>=]\h*[(\d]))");
    return file.text().contains(sign);
}

Expected<RatingFile::Contents> RatingFile::parse(const TextFile& file) {
    constexpr qsizetype longestLine = 2000;
    return file.checkSize(longestLine, qsizetype{maxPlayers} * maxRounds).and_then([&] {
        return LineReader(file).read();
    });
}

} // namespace outflank
