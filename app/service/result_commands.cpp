#include "app/service/result_commands.h"

#include "app/service/player_names.h"
#include "app/service/text.h"
#include "app/service/wording.h"
#include "core/event/simulation.h"

#include <QRegularExpression>

namespace outflank {
namespace {

Expected<GamePlace> locate(const Event& event, GameId id) {
    if (const auto place = event.findGame(id)) {
        return *place;
    }
    return refuse(ResultCommands::tr("That game is not in a published round: its pairing may have been taken back."));
}

QString at(const Event& event, GamePlace place, const QString& what) {
    return phrase(ResultCommands::tr("Round %1, table %2: %3"), place.round, event.game(place).table, what);
}

Change setResult(Event& event, GamePlace place, const std::optional<GameResult>& result, ResultSource source,
                 const QString& reason) {
    Pairing& game = event.game(place);
    const auto before = std::exchange(game.result, result);
    game.source = before == result ? game.source : source;
    QString what = result ? Wording::outcome(*result, PlayerNames(event)(game)) : Wording::result(result);
    const bool isCorrection = before && before != result;
    if (isCorrection) {
        what = phrase(ResultCommands::tr("%1, in place of %2"), what, Wording::result(before));
    }
    return {isCorrection ? "correct" : "result", at(event, place, what), before ? Wording::result(before) : QString(),
            Wording::result(result), reason};
}

} // namespace

Outcome ResultCommands::record(Event& event, GameId id, const std::optional<GameResult>& result,
                               const QString& reason) {
    return locate(event, id).and_then([&](GamePlace place) -> Outcome {
        const auto& recorded = event.game(place).result;
        if (recorded && recorded != result && reason.trimmed().isEmpty()) {
            return refuse(at(event, place,
                             phrase(tr("the result is already %1. Replacing it needs a reason (--reason)."),
                                    Wording::result(recorded))));
        }
        return setResult(event, place, result, ResultSource::Desk, reason);
    });
}

Outcome ResultCommands::recordAt(Event& event, int round, int table, const QString& score, const QString& reason) {
    if (round < 1 || round > event.publishedRounds()) {
        return refuse(phrase(tr("Round %1 is not published."), round));
    }
    const Pairing* game = event.round(round).gameAt(table);
    if (game == nullptr) {
        return refuse(phrase(tr("Round %1 has no table %2."), round, table));
    }
    const auto result = readScore(event, score);
    return result ? record(event, game->id, *result, reason) : refuse(Wording::scoreError(result.error(), score));
}

Outcome ResultCommands::recordFromTable(Event& event, GameId id, const GameResult& result, const Transcript& transcript,
                                        bool overrule) {
    return locate(event, id).and_then([&](GamePlace place) -> Outcome {
        Pairing& game = event.game(place);
        const bool differs = game.result && !game.result->scoresLike(result);
        if (differs && game.source != ResultSource::Table && !overrule) {
            return refuse(
                at(event, place,
                   phrase(tr("the clock has %1, but the desk has %2. The director decides on the Rounds page."),
                          Wording::result(result), Wording::result(game.result))));
        }
        if (!transcript.moves.empty()) {
            game.transcript = transcript;
        }
        const bool deskAgrees = game.result && !differs && game.source != ResultSource::Table;
        return setResult(event, place, deskAgrees ? game.result : result, ResultSource::Table,
                         tr("From the table’s clock"));
    });
}

Outcome ResultCommands::setTranscript(Event& event, GameId id, const Transcript& transcript) {
    if (const auto legal = replay(transcript.start, transcript.moves); !legal) {
        return refuse(Wording::transcriptError(legal.error()));
    }
    return locate(event, id).map([&](GamePlace place) {
        const Transcript before = std::exchange(event.game(place).transcript, transcript);
        return Change{"transcript", at(event, place, tr("saved the transcript")), toText(formatMoves(before.moves)),
                      toText(formatMoves(transcript.moves))};
    });
}

Outcome ResultCommands::simulate(Event& event, std::uint64_t seed) {
    if (!event.settings.practice) {
        return refuse(tr("Only a practice event can be given random results."));
    }
    return Change{"simulate", phrase(tr("Random results given: %1"), simulateOpenGames(event, seed))};
}

tl::expected<GameResult, ScoreError> ResultCommands::readScore(const Event& event, const QString& typed) {
    static const QRegularExpression dash(QStringLiteral("[\\p{Pd}−ー]"));
    const QString plain = typed.normalized(QString::NormalizationForm_KC).replace(dash, QStringLiteral("-"));
    return parseScore(plain.simplified().toStdString(), event.settings.stage(Stage::Main).rules);
}

} // namespace outflank
