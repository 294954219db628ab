#include "app/exchange/games/ggf.h"

#include "app/exchange/file_limits.h"
#include "app/exchange/games/plain_transcripts.h"
#include "app/exchange/written_dates.h"
#include "app/text/text.h"
#include "app/text/wording.h"

#include <cmath>

namespace outflank {
namespace {

/// The size, the squares from a1 and the side to move.
QString boardProperty(Start start) {
    const Position position(start);
    QString text = "8";
    for (int index = 0; index < squareCount; ++index) {
        const SquareSet square = Square{index}.bit();
        const QChar disc = (position.discs(Side::Black) & square) != 0 ? u'*' : u'O';
        text += index % 8 == 0 ? " " : "";
        text += (position.occupied() & square) != 0 ? disc : QChar(u'-');
    }
    return text + " *";
}

std::optional<Start> startOfBoard(const QString& board) {
    const auto plain = [](const QString& text) { return text.simplified().remove(u' ').toUpper(); };
    static const QStringList boards{plain(boardProperty(Start::Standard)), plain(boardProperty(Start::Swapped)),
                                    plain(boardProperty(Start::Reversi))};
    const qsizetype index = boards.indexOf(plain(board));
    return index < 0 ? std::nullopt : std::optional(static_cast<Start>(index));
}

/// Black's margin, with ":r" after a resignation and ":t" after a loss on time.
std::optional<GameResult> resultOfMargin(const QString& text) {
    bool isNumber = false;
    const double margin = text.section(u':', 0, 0).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(margin)) {
        return std::nullopt;
    }
    static const QHash<QString, Reason> reasons{{"r", Reason::Resignation}, {"t", Reason::Time}};
    GameResult result{.reason = reasons.value(text.section(u':', 1, 1).toLower(), Reason::Board)};
    if (margin != 0) {
        result.winner = margin > 0 ? Winner::Black : Winner::White;
    }
    if (std::abs(margin) <= squareCount && std::fmod(margin, 2) == 0) {
        const int half = static_cast<int>(margin) / 2;
        result.discs = Discs{drawDiscs + half, drawDiscs - half};
    }
    return result;
}

QString marginOfResult(const std::optional<GameResult>& result) {
    if (!result || !result->discs) {
        return QStringLiteral("?");
    }
    static const QHash<Reason, QString> suffixes{{Reason::Resignation, ":r"}, {Reason::Time, ":t"}};
    return QString::asprintf("%+d.000", result->discs->black - result->discs->white) + suffixes.value(result->reason);
}

class GgfReader {
public:
    explicit GgfReader(const TextFile& file) : m_file(file), m_rest(file.text()), m_collection{file.name()} {}

    Expected<GameCollection> read() {
        if (m_rest.count(u"(;") > FileLimits::recordedGames) {
            return refuse(m_file.about(FileLimits::tooManyGames(FileLimits::recordedGames)));
        }
        while (true) {
            // A server's archive puts a count before each game.
            skipWhile([](QChar letter) { return letter.isSpace() || letter.isDigit(); });
            if (m_rest.isEmpty()) {
                return std::move(m_collection);
            }
            if (const auto done = readGame(); !done) {
                return refuse(m_file.at(m_line, done.error()));
            }
        }
    }

private:
    static constexpr qsizetype longestValue = 200;
    static constexpr int mostProperties = 1000;

    QStringView take(qsizetype count) {
        const QStringView taken = m_rest.first(count);
        m_rest = m_rest.sliced(count);
        // An error at the very end belongs to the last line that has text.
        m_line += m_rest.isEmpty() ? 0 : taken.count(u'\n');
        return taken;
    }

    QStringView skipWhile(auto test) { return take(std::ranges::find_if_not(m_rest, test) - m_rest.begin()); }

    std::optional<QString> takeValue() {
        QString value;
        for (qsizetype index = 1; m_rest.startsWith(u'[') && index < m_rest.size(); ++index) {
            if (m_rest[index] == u']') {
                take(index + 1);
                return value.simplified();
            }
            index += m_rest[index] == u'\\' && index + 1 < m_rest.size() ? 1 : 0;
            if (value.size() < longestValue) {
                value += m_rest[index];
            }
        }
        return std::nullopt;
    }

    Expected<void> skipCaption() {
        const qsizetype line = m_line;
        const qsizetype next = m_rest.indexOf(u"(;");
        const QStringView text = m_rest.first(next < 0 ? m_rest.size() : next);
        const QString shown = text.left(20).toString().simplified();
        // What is left of a damaged game is no caption.
        if (text.contains(u";)") || text.endsWith(u'(')) {
            return refuse(formatText(Ggf::tr("“%1” is not the start of a game."), shown));
        }
        take(text.size());
        m_collection.warnings.append(
            m_file.at(line, formatText(PlainTranscripts::tr("Left out “%1”, which is not moves."), shown)));
        return {};
    }

    Expected<void> readGame() {
        if (!m_rest.startsWith(u"(;")) {
            return skipCaption();
        }
        take(2);
        const qsizetype firstLine = m_line;
        QHash<QString, QString> properties;
        QStringList moves;
        const auto isBlank = [](QChar letter) { return letter.isSpace(); };
        for (skipWhile(isBlank); !m_rest.startsWith(u";)"); skipWhile(isBlank)) {
            const QString name = skipWhile([](QChar letter) { return letter.isLetter(); }).toString().toUpper();
            const auto value = takeValue();
            if (moves.size() > FileLimits::movesOfAGame) {
                return refuse(FileLimits::tooManyMoves());
            }
            if (!value || properties.size() > mostProperties) {
                return refuse(Ggf::tr("The game is cut short or damaged."));
            }
            if (name == "B" || name == "W") {
                moves.append(value->section(u'/', 0, 0));
            } else {
                properties[name] = *value;
            }
        }
        take(2);
        return addGame(properties, moves, firstLine);
    }

    Expected<void> addGame(const QHash<QString, QString>& properties, const QStringList& written, qsizetype line) {
        const auto start = properties.contains("BO") ? startOfBoard(properties["BO"]) : Start::Standard;
        const QString kind = properties.value("GM", "othello").toLower();
        if (!start || (kind != "othello" && kind != "reversi") || properties["TY"].contains(u'a')) {
            m_collection.warnings.append(
                m_file.at(line, Ggf::tr("Left out a game with other rules, another board or another start.")));
            return {};
        }
        const auto moves = parseMoves(written.join(u' ').toStdString());
        if (!moves) {
            return refuse(Wording::transcriptError(moves.error()));
        }
        if (std::ssize(*moves) > FileLimits::movesOfAGame) {
            return refuse(FileLimits::tooManyMoves());
        }
        m_collection.games.push_back({.names = {properties["PB"], properties["PW"]},
                                      .event = properties["PC"],
                                      .date = dateOrYearIn(properties["DT"]),
                                      .transcript = {*start, *moves},
                                      .result = resultOfMargin(properties["RE"])});
        return {};
    }

    const TextFile& m_file;
    QStringView m_rest;
    GameCollection m_collection;
    qsizetype m_line = 1;
};

QString ggfProperty(const char* name, QString value) {
    value.replace(u'\\', QStringLiteral("\\\\")).replace(u']', QStringLiteral("\\]"));
    return formatText(QStringLiteral("%1[%2]"), name, value.simplified());
}

/// Passes are written, as other programs expect.
QString ggfMoves(const Transcript& transcript) {
    QString text;
    Position position(transcript.start);
    const auto add = [&](const QString& move) {
        text += ggfProperty(position.toMove() == Side::Black ? "B" : "W", move);
    };
    for (const Square square : transcript.moves) {
        if (position.mustPass()) {
            add(QStringLiteral("PA"));
            position = position.afterPass();
        }
        add(toText(square.name()));
        position = position.isLegal(square) ? position.afterMove(square) : position.afterPass();
    }
    return text;
}

} // namespace

bool Ggf::recognises(const TextFile& file) {
    static const QRegularExpression start(QStringLiteral("(?m)^[\\h\\d]*+\\(;\\s*+[A-Za-z]++\\["));
    return file.text().contains(start);
}

Expected<GameCollection> Ggf::parse(const TextFile& file) {
    return GgfReader(file).read();
}

Output Ggf::write(const std::vector<RecordedGame>& games) {
    QString text;
    int altered = 0;
    for (const RecordedGame& game : games) {
        const QString margin = marginOfResult(game.result);
        altered += resultOfMargin(margin) == game.result ? 0 : 1;
        text += "(;GM[Othello]" + ggfProperty("PC", game.event) +
                ggfProperty("DT", QString(game.date).replace(u'-', u'.')) + ggfProperty("PB", game.names.black) +
                ggfProperty("PW", game.names.white) + "TY[8]" + ggfProperty("RE", margin) +
                ggfProperty("BO", boardProperty(game.transcript.start)) + ggfMoves(game.transcript) + ";)\n";
    }
    Output output{text.toUtf8()};
    if (altered > 0) {
        output.notes.append(
            formatText(tr("GGF holds a result as a margin, so it loses a ruling or a win at 32–32. Games "
                          "with such a result: %1."),
                       altered));
    }
    return output;
}

} // namespace outflank
