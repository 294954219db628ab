#include "app/exchange/games/plain_transcripts.h"

#include "app/exchange/file_limits.h"
#include "app/text/text.h"
#include "app/text/wording.h"
#include "core/analysis/symmetry.h"

#include <QRegularExpression>

namespace outflank {
namespace {

/// One line of a plain record of games, as people type it or programs print it.
struct TranscriptLine {
    static constexpr qsizetype longest = 2000;

    Moves moves;
    int number = 0;  ///< the one written before its first move, or 0
    QString board;   ///< the 64 squares of a position or the 8 of a diagram's row, with "-" for an empty one
    QString caption; ///< text that is none of these
};

int leadingNumber(QStringView text) {
    const auto* digits = std::ranges::find_if(text, [](QChar letter) { return letter.isLetterOrNumber(); });
    return QStringView(digits, std::find_if_not(digits, text.end(), [](QChar letter) { return letter.isDigit(); }))
        .toInt();
}

/// Takes a position or a row of one off the line.
QString takeSquares(QString& text) {
    static const QRegularExpression position(
        R"((?i)(?<![-.xo*\w])((?:[-.xo*bw_] ?){63}[-.xo*bw_]) ?(?:[xo*bw]\b|\*)?;?)");
    static const QRegularExpression row(R"((?i)^\|? ?[1-8]?[ |]*+((?:[-.xo*bw_+●○・][ |]*+){8})(?:[1-8]\b.*)?$)");
    static const QRegularExpression empty("[._+・]");
    const auto match = text.contains(position) ? position.match(text) : row.match(text);
    const QString squares = match.captured(1).remove(u' ').remove(u'|').replace(empty, QStringLiteral("-"));
    // A line of dashes or stars only parts two games. A position has its centre filled.
    const bool isRule = squares.size() == squareCount &&
                        (squares.count(squares.front()) == squareCount || squares[27] == u'-' || squares[28] == u'-');
    if (match.hasMatch()) {
        text.remove(match.capturedStart(), match.capturedLength());
    }
    return isRule ? QString() : squares;
}

/// Refuses a line of moves with something among them that is no square.
Expected<TranscriptLine> transcriptLineOf(QStringView text) {
    static const QRegularExpression marks(
        R"((?i)\{[^{}]*+\}|[-+]\d++\.\d++|\b(?:black|white|[bw])\b:?(?= ?[a-h][1-8])|)"
        R"([黒白흑백パス](?= ?[a-h][1-8]|ス|$| )|[●○→、。・>/|*!?"=+_–—\[\]])");
    // At the start of a line two squares are moves. After a caption it takes three, as "B2 C1" may be two groups.
    static const QRegularExpression run(
        R"((?i)(?<![a-z])(?:(?:[a-h][1-8]|pass\b|pa(?![a-z]))[ \d.,;:()-]{0,20}+){3,}+|)"
        R"(^[ \d.,;:()-]{0,20}+(?:[a-h][1-8][ \d.,;:()-]{0,20}+){2}(?![a-h][1-8]|pa))");
    static const QRegularExpression square(R"((?i)(?<![a-z])[a-z][0-9]|^[a-z](?![a-z]))");
    if (text.size() > TranscriptLine::longest) {
        return refuse(FileLimits::lineTooLong(TranscriptLine::longest));
    }
    const bool mayBeRow =
        text.contains(u"--") || text.contains(u"..") || text.contains(u"- -") || text.contains(u". .");
    if (auto moves = parseMoves(text.toLatin1().toStdString()); moves && (!mayBeRow || !moves->empty())) {
        return TranscriptLine{*std::move(moves), leadingNumber(text)};
    }
    QString rest = text.toString().section(u'#', 0, 0).normalized(QString::NormalizationForm_KC).simplified();
    TranscriptLine line{.board = takeSquares(rest)};
    const QString cleaned = QString(rest).replace(marks, QStringLiteral(" "));
    auto moves = parseMoves(cleaned.toStdString());
    const auto found = run.match(cleaned);
    if (moves) {
        line.moves = *moves;
        line.number = leadingNumber(cleaned);
    } else if (!found.hasMatch()) {
        line.caption = rest.trimmed();
    } else if (const QString after = cleaned.sliced(found.capturedEnd()); after.contains(square)) {
        return refuse(Wording::transcriptError(parseMoves(cleaned.sliced(found.capturedStart()).toStdString())
                                                   .and_then([&](const Moves&) { return moves; })
                                                   .error()));
    } else {
        line.moves = parseMoves(found.captured().toStdString()).value_or(Moves());
        line.caption = QString(cleaned.first(found.capturedStart()) + u' ' + after).simplified();
    }
    return line;
}

bool opensAGame(const Moves& moves) {
    return replay(startOf(moves), moves).has_value();
}

/// Nothing marks where a game ends, so the board decides whether a line goes on with it.
class PlainReader {
public:
    explicit PlainReader(const TextFile& file) : m_file(file), m_collection{file.name()} {}

    Expected<GameCollection> read() {
        for (const QStringView text : m_file.lines()) {
            ++m_line;
            if (const auto done = transcriptLineOf(text).and_then([&](const auto& line) { return take(line); });
                !done) {
                return refuse(m_file.at(m_line, done.error()));
            }
        }
        closeGame();
        if (m_collection.games.empty()) {
            return refuse(m_file.about(PlainTranscripts::tr("It holds no game from the start of play.")));
        }
        if (m_captions > captionsNamed) {
            m_collection.warnings.append(
                m_file.about(formatText(PlainTranscripts::tr("Further lines that are not moves, and are left out: %1."),
                                        m_captions - captionsNamed)));
        }
        for (RecordedGame& game : m_collection.games) {
            game.transcript.start = startOf(game.transcript.moves);
        }
        return std::move(m_collection);
    }

private:
    static constexpr int captionsNamed = 100;

    Expected<void> take(const TranscriptLine& line) {
        if (!line.caption.isEmpty() && ++m_captions <= captionsNamed) {
            m_collection.warnings.append(m_file.at(
                m_line, formatText(PlainTranscripts::tr("Left out “%1”, which is not moves."), line.caption.left(60))));
        }
        if (!line.board.isEmpty()) {
            takeBoard(line.board);
        }
        if (line.moves.empty()) {
            m_isAfterGap = true;
        } else {
            takeMoves(line);
        }
        if (std::ssize(m_moves) > FileLimits::movesOfAGame) {
            return refuse(FileLimits::tooManyMoves());
        }
        if (m_games > FileLimits::recordedGames) {
            return refuse(FileLimits::tooManyGames(FileLimits::recordedGames));
        }
        return {};
    }

    /// A whole one, or a row of a diagram.
    void takeBoard(const QString& squares) {
        m_board = (squares.size() + m_board.size() > squareCount ? QString() : m_board) + squares;
        m_boardLine = m_line;
    }

    void takeMoves(const TranscriptLine& line) {
        const bool hasBoard = m_board.size() == squareCount;
        const bool isFromElsewhere = hasBoard && m_board.count(u'-') < squareCount - 4;
        // A diagram may as well show the middle of the game, or the end of the one before.
        const bool isOnBoardsLine = hasBoard && m_boardLine == m_line;
        if (isOnBoardsLine || (hasBoard && !isFromElsewhere) || !goesOn(line, hasBoard)) {
            closeGame();
            ++m_games;
            m_isLeftOut = isFromElsewhere && (isOnBoardsLine || !replay(Start::Standard, line.moves));
        }
        if (m_isLeftOut && m_lines == 0) {
            m_collection.warnings.append(
                m_file.at(m_boardLine, PlainTranscripts::tr("Left out a game that begins from another position.")));
        }
        m_moves.insert(m_moves.end(), line.moves.begin(), line.moves.end());
        ++m_lines;
        m_board.clear();
        m_isAfterGap = false;
    }

    bool goesOn(const TranscriptLine& line, bool isAfterBoard) const {
        const auto played = static_cast<int>(m_moves.size());
        if (played == 0 || played + std::ssize(line.moves) > squareCount || (line.number == 1 && played > 1)) {
            return false;
        }
        Moves joined = m_moves;
        joined.insert(joined.end(), line.moves.begin(), line.moves.end());
        const bool isNumberedOn = line.number == played + 1 || line.number == (played / 2) + 1;
        const bool isWrapped = m_lines > 1 && !m_isAfterGap;
        const bool standsAlone = opensAGame(line.moves);
        if (opensAGame(joined)) {
            return !standsAlone || isNumberedOn || isWrapped || (line.moves.size() <= 2 && !m_isAfterGap);
        }
        // There is a wrong move somewhere. It must not turn one game into several.
        if (standsAlone) {
            return isWrapped && (isNumberedOn || (line.moves.size() <= 2 && !opensAGame(m_moves)));
        }
        const auto end = replay(startOf(m_moves), m_moves);
        if (isAfterBoard || (end && end->isOver() && line.moves.size() > 2)) {
            return false;
        }
        return isNumberedOn || isWrapped || !opensAGame({line.moves.front()});
    }

    void closeGame() {
        if (!m_moves.empty() && !m_isLeftOut) {
            m_collection.games.push_back({.transcript = {.moves = m_moves}});
        }
        m_moves.clear();
        m_lines = 0;
    }

    const TextFile& m_file;
    GameCollection m_collection;
    int m_line = 0;
    int m_captions = 0;
    qsizetype m_games = 0; ///< with those that are left out
    Moves m_moves;
    int m_lines = 0; ///< that the game has so far
    bool m_isLeftOut = false;
    bool m_isAfterGap = false;
    QString m_board; ///< since the last moves
    int m_boardLine = 0;
};

} // namespace

bool PlainTranscripts::recognises(const TextFile& file) {
    constexpr int linesLookedAt = 500;
    constexpr std::size_t tellingMoves = 4;
    int lines = 0;
    int linesOfMoves = 0;
    Moves opening;
    for (const QStringView text : file.lines()) {
        if (text.trimmed().isEmpty()) {
            continue;
        }
        const auto line = transcriptLineOf(text.left(TranscriptLine::longest));
        if (line && line->moves.empty() && line->caption.isEmpty() && line->board.isEmpty()) {
            continue;
        }
        if (line && opening.size() < tellingMoves) {
            opening.insert(opening.end(), line->moves.begin(), line->moves.end());
        }
        if (line && (line->moves.size() >= 3 * tellingMoves || line->board.size() == squareCount)) {
            return true;
        }
        // A line that is refused begins with moves.
        linesOfMoves += !line || (line->caption.isEmpty() && !line->moves.empty()) ? 1 : 0;
        if (++lines == linesLookedAt) {
            break;
        }
    }
    opening.resize(std::min(opening.size(), tellingMoves));
    return linesOfMoves * 2 >= std::max(lines, 1) || (opening.size() + 1 >= tellingMoves && opensAGame(opening));
}

Expected<GameCollection> PlainTranscripts::parse(const TextFile& file) {
    return PlainReader(file).read();
}

Output PlainTranscripts::write(const std::vector<RecordedGame>& games) {
    Output output{.notes = {tr("Plain transcripts hold the moves alone, with no names or results.")}};
    for (const RecordedGame& game : games) {
        output.bytes += QByteArray::fromStdString(formatMoves(game.transcript.moves)) + '\n';
    }
    return output;
}

} // namespace outflank
