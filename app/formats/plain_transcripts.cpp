#include "app/formats/plain_transcripts.h"

#include "app/service/text.h"
#include "app/service/wording.h"
#include "core/board/symmetry.h"

#include <QRegularExpression>

namespace outflank {

tl::expected<Moves, TranscriptError> PlainTranscripts::movesOnLine(QStringView line) {
    const QString text = line.toString().section(u'#', 0, 0).normalized(QString::NormalizationForm_KC);
    return parseMoves(QString(text).remove(u'"').simplified().toStdString());
}

bool PlainTranscripts::recognises(const TextFile& file) {
    static const QRegularExpression opening(
        QStringLiteral("^[\\h\\d.\"(),;:]{0,20}+(?:[a-h][1-8][\\h\\d.,;:-]{0,20}+){2}"),
        QRegularExpression::CaseInsensitiveOption);
    for (const QStringView line : file.lines()) {
        if (const QStringView text = line.trimmed(); !text.isEmpty() && !text.startsWith(u'#')) {
            return text.left(100).toString().normalized(QString::NormalizationForm_KC).contains(opening);
        }
    }
    return false;
}

Transcript PlainTranscripts::transcriptOf(Moves moves) {
    const Start start = startOf(moves);
    return {start, std::move(moves)};
}

Expected<GameCollection> PlainTranscripts::parse(const TextFile& file) {
    GameCollection collection{file.name()};
    for (int number = 0; const QStringView line : file.lines()) {
        ++number;
        auto moves = movesOnLine(line);
        if (!moves) {
            return refuse(file.at(number, Wording::transcriptError(moves.error())));
        }
        if (!moves->empty()) {
            collection.games.push_back({.transcript = transcriptOf(*std::move(moves))});
        }
    }
    return collection;
}

Output PlainTranscripts::write(const std::vector<RecordedGame>& games) {
    Output output{.notes = {tr("Plain transcripts hold the moves alone, with no names or results.")}};
    for (const RecordedGame& game : games) {
        output.bytes += QByteArray::fromStdString(formatMoves(game.transcript.moves)) + '\n';
    }
    return output;
}

} // namespace outflank
