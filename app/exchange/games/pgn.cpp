#include "app/exchange/games/pgn.h"

#include "app/exchange/file_limits.h"
#include "app/exchange/games/plain_transcripts.h"
#include "app/exchange/written_dates.h"
#include "app/text/text.h"
#include "app/text/wording.h"
#include "core/analysis/symmetry.h"

#include <QSet>

namespace outflank {
namespace {

/// "34-30", or chess's way with the first to move first.
std::optional<GameResult> resultOfTag(const QString& text) {
    static const QHash<QString, Winner> outcomes{
        {"1-0", Winner::Black}, {"0-1", Winner::White}, {"1/2-1/2", Winner::Draw}, {"0-0", Winner::Neither}};
    static const QRegularExpression score(QStringLiteral("^(\\d\\d?) ?[-:] ?(\\d\\d?)$"));
    if (outcomes.contains(text)) {
        return GameResult{outcomes.value(text)};
    }
    const auto match = score.match(text);
    const Discs discs{match.captured(1).toInt(), match.captured(2).toInt()};
    if (!match.hasMatch() || std::max(discs.black, discs.white) > squareCount) {
        return std::nullopt;
    }
    return GameResult{resultOfCount(discs).winner, Reason::Board, discs};
}

QString tagOfResult(const std::optional<GameResult>& result) {
    if (result && result->discs) {
        return formatText(QStringLiteral("%1-%2"), result->discs->black, result->discs->white);
    }
    constexpr std::array outcomes{"1-0", "0-1", "1/2-1/2", "0-0"};
    return result ? outcomes[static_cast<std::size_t>(result->winner)] : "*";
}

/// Far quicker than to read them, so that a file with too many is refused at once.
qsizetype tagBlocksIn(const TextFile& file) {
    qsizetype blocks = 0;
    bool isInTags = false;
    for (const QStringView line : file.lines()) {
        const bool isTag = line.startsWith(u'[') && line.size() > 1 && line[1] != u'%';
        blocks += isTag && !isInTags ? 1 : 0;
        isInTags = isTag || (isInTags && line.isEmpty());
    }
    return blocks;
}

class PgnReader {
public:
    explicit PgnReader(const TextFile& file) : m_file(file), m_collection{file.name()} {}

    Expected<GameCollection> read() {
        if (tagBlocksIn(m_file) > FileLimits::recordedGames) {
            return refuse(m_file.about(FileLimits::tooManyGames(FileLimits::recordedGames)));
        }
        for (const QStringView line : m_file.lines()) {
            ++m_line;
            if (line.size() > longestLine) {
                return refuse(m_file.at(m_line, FileLimits::lineTooLong(longestLine)));
            }
            if (const auto done = readLine(line.trimmed().toString()); !done) {
                return refuse(m_file.at(m_line, done.error()));
            }
        }
        if (m_asideFrom > 0) {
            return refuse(m_file.at(m_asideFrom, Pgn::tr("A comment or a variation is opened and never closed.")));
        }
        if (m_moves.empty() && !m_hasMoveText) {
            return refuse(m_file.at(m_gameLine, Pgn::tr("The file ends before the moves of this game.")));
        }
        closeGame();
        return std::move(m_collection);
    }

private:
    static constexpr qsizetype longestLine = 100'000;

    Expected<void> readLine(QString line) {
        static const QRegularExpression tag(
            QStringLiteral(R"re(\G\[\s*+(\w++)\s*+"((?:[^"\\]++|\\.|"(?!\s*+\]))*+)"\s*+\]\s*+)re"));
        static const QRegularExpression escaped(QStringLiteral(R"(\\(["\\]))"));
        if (line.isEmpty()) {
            m_isAfterGap = true;
            return {};
        }
        qsizetype position = 0;
        while (m_asideFrom == 0 && QStringView(line).sliced(position).startsWith(u'[')) {
            const auto match = tag.match(line, position, {}, QRegularExpression::DontCheckSubjectStringMatchOption);
            if (!match.hasMatch() && !m_hasTags && !line.contains(u'"')) {
                break;
            }
            if (!match.hasMatch()) {
                return refuse(Pgn::tr("A tag is cut short. It should read [Name \"value\"]."));
            }
            addTag(match.captured(1).toLower(), match.captured(2).replace(escaped, QStringLiteral("\\1")).simplified());
            if (m_games == FileLimits::recordedGames) {
                return refuse(FileLimits::tooManyGames(FileLimits::recordedGames));
            }
            position = match.capturedEnd();
        }
        return line.startsWith(u'%') || position == line.size() ? Expected<void>()
                                                                : readMoves(withoutAsides(line.remove(0, position)));
    }

    void addTag(const QString& name, const QString& value) {
        static const QSet<QString> used{"event",  "date",   "round",       "black", "white",
                                        "result", "winner", "termination", "fen"};
        static const QSet<QString> onlyOnce{"event", "black", "white"};
        const bool isRepeated = m_tags.contains(name);
        if (m_hasMoveText || (isRepeated && (m_isAfterGap || onlyOnce.contains(name)))) {
            closeGame();
        }
        m_gameLine = m_hasTags ? m_gameLine : m_line;
        m_hasTags = true;
        m_isAfterGap = false;
        // Edax writes two dates, of which either may be the one that says more.
        const bool saysMore = name == "date" && dateOrYearIn(value).size() > dateOrYearIn(known("date")).size();
        if (used.contains(name) && (!m_tags.contains(name) || saysMore)) {
            m_tags[name] = value.left(FileLimits::lettersOfAName);
        }
    }

    /// A title above the first game, or a line of words between two.
    bool isCaption(const QString& text) const {
        static const QRegularExpression move(QStringLiteral("(?i)[a-h][1-8]|^\\d++\\."));
        return !m_hasTags || !text.contains(move);
    }

    QString withoutAsides(const QString& line) {
        QString kept;
        for (const QChar letter : line) {
            if (letter == u';' && !m_inComment) {
                break;
            }
            const bool wasAside = m_inComment || m_variations > 0;
            if (m_inComment || letter == u'{') {
                m_inComment = letter != u'}';
            } else if (letter == u'(' || letter == u')') {
                m_variations = std::max(0, m_variations + (letter == u'(' ? 1 : -1));
            }
            const bool isAside = m_inComment || m_variations > 0;
            m_asideFrom = isAside && !wasAside ? m_line : m_asideFrom;
            m_asideFrom = isAside ? m_asideFrom : 0;
            kept += isAside || wasAside ? QChar(u' ') : letter;
        }
        return kept;
    }

    Expected<void> readMoves(QString text) {
        static const QRegularExpression marks(QStringLiteral("1/2-1/2|[*!?$]|@@"));
        text = text.simplified();
        auto moves = parseMoves(QString(text).replace(marks, QStringLiteral(" ")).toStdString());
        if (!moves && isCaption(text) && m_collection.warnings.size() < FileLimits::recordedGames) {
            m_collection.warnings.append(m_file.at(
                m_line, formatText(PlainTranscripts::tr("Left out “%1”, which is not moves."), text.left(60))));
            return {};
        }
        if (!moves) {
            moves.error().moveNumber += static_cast<int>(m_moves.size());
            return refuse(Wording::transcriptError(moves.error()));
        }
        m_hasMoveText |= !moves->empty() || (m_hasTags && !text.isEmpty());
        m_moves.insert(m_moves.end(), moves->begin(), moves->end());
        return std::ssize(m_moves) > FileLimits::movesOfAGame ? refuse(FileLimits::tooManyMoves()) : Expected<void>();
    }

    QString known(const char* tag) const {
        const QString value = m_tags.value(tag);
        return value == "?" ? QString() : value;
    }

    void closeGame() {
        RecordedGame game{.names = {known("black"), known("white")},
                          .event = known("event"),
                          .date = dateOrYearIn(known("date")),
                          .round = known("round").section(u'.', 0, 0).toInt(),
                          .transcript = {startOf(m_moves), m_moves},
                          .result = resultOfTag(known("result"))};
        if (game.result) {
            game.result->winner = fromName<Winner>(known("winner").toStdString()).value_or(game.result->winner);
            game.result->reason = fromName<Reason>(known("termination").toStdString()).value_or(Reason::Board);
        } else if (!known("result").remove(u'*').isEmpty()) {
            m_collection.warnings.append(
                m_file.at(m_gameLine, formatText(Pgn::tr("Left out the result “%1”."), known("result").left(20))));
        }
        const QString setUp = known("fen").section(u' ', 0, 0);
        if (std::ranges::count_if(setUp, [](QChar letter) { return letter.isLetter(); }) > 4) {
            m_collection.warnings.append(
                m_file.at(m_gameLine, PlainTranscripts::tr("Left out a game that begins from another position.")));
        } else {
            m_collection.games.push_back(std::move(game));
        }
        ++m_games;
        m_moves.clear();
        m_tags.clear();
        m_hasTags = false;
        m_hasMoveText = false;
    }

    const TextFile& m_file;
    GameCollection m_collection;
    int m_line = 0;
    int m_gameLine = 1;
    qsizetype m_games = 0;
    QHash<QString, QString> m_tags; ///< those that are used
    bool m_hasTags = false;
    bool m_isAfterGap = false;
    Moves m_moves;
    bool m_hasMoveText = false;
    bool m_inComment = false;
    int m_variations = 0;
    int m_asideFrom = 0; ///< the line on which the open comment or variation began
};

QString pgnTag(const char* name, QString value) {
    value.replace(u'\\', QStringLiteral("\\\\")).replace(u'"', QStringLiteral("\\\""));
    return formatText(QStringLiteral("[%1 \"%2\"]\n"), name,
                      value.isEmpty() ? QStringLiteral("?") : value.simplified());
}

QString pgnTags(const RecordedGame& game) {
    const QString result = tagOfResult(game.result);
    QString tags = pgnTag("Event", game.event) + pgnTag("Site", {}) +
                   pgnTag("Date", QString(game.date).replace(u'-', u'.')) +
                   pgnTag("Round", game.round > 0 ? toText(game.round) : QString()) +
                   pgnTag("Black", game.names.black) + pgnTag("White", game.names.white) + pgnTag("Result", result);
    if (game.result && resultOfTag(result).value_or(GameResult{}).winner != game.result->winner) {
        tags += pgnTag("Winner", toText(nameOf(game.result->winner)));
    }
    if (game.result && game.result->reason != Reason::Board) {
        tags += pgnTag("Termination", toText(nameOf(game.result->reason)));
    }
    if (game.transcript.start != Start::Standard) {
        tags += pgnTag("Variant", toText(nameOf(game.transcript.start)));
    }
    return tags;
}

} // namespace

bool Pgn::recognises(const TextFile& file) {
    static const QRegularExpression tag(
        QStringLiteral("(?im)^\\h*+\\[\\h*+(?:Event|Site|Date|Black|White|Result)\\h*+\""));
    return file.text().contains(tag);
}

Expected<GameCollection> Pgn::parse(const TextFile& file) {
    return PgnReader(file).read();
}

Output Pgn::write(const std::vector<RecordedGame>& games) {
    constexpr std::size_t movesOnALine = 12;
    QString text;
    for (const RecordedGame& game : games) {
        text += pgnTags(game);
        for (std::size_t index = 0; index < game.transcript.moves.size(); ++index) {
            text += index % movesOnALine == 0 ? u'\n' : u' ';
            text += index % 2 == 0 ? toText((index / 2) + 1) + ". " : QString();
            text += toText(game.transcript.moves[index].name());
        }
        text += u' ' + tagOfResult(game.result) + "\n\n";
    }
    return {text.toUtf8()};
}

} // namespace outflank
