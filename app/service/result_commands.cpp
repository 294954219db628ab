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
    return phrase(ResultCommands::tr("%1: %2"), ResultCommands::placeName(event, place), what);
}

Change setResult(Event& event, GamePlace place, const std::optional<GameResult>& result, ResultSource source,
                 const QString& reason) {
    Pairing& game = event.game(place);
    const auto before = std::exchange(game.result, result);
    game.source = before == result ? game.source : source;
    const auto names = PlayerNames(event)(game);
    const auto told = [&](const std::optional<GameResult>& each) {
        return each ? Wording::outcome(*each, names) : Wording::result(each);
    };
    const bool isCorrection = before && before != result;
    const QString what =
        isCorrection ? phrase(ResultCommands::tr("%1 (was: %2)"), told(result), told(before)) : told(result);
    return {isCorrection ? "correct" : "result", at(event, place, what), before ? Wording::result(before) : QString(),
            Wording::result(result), reason};
}

} // namespace

QString ResultCommands::placeName(const Event& event, GamePlace place) {
    const Pairing& game = event.game(place);
    if (place.part == Part::Finals) {
        return game.match ? Wording::matchGame(*game.match, !game.drawWinner) : tr("Finals");
    }
    return phrase(tr("Round %1, table %2"), place.round, game.table);
}

Outcome ResultCommands::record(Event& event, GameId id, const std::optional<GameResult>& result,
                               const QString& reason) {
    return locate(event, id).and_then([&](GamePlace place) -> Outcome {
        const Pairing& game = event.game(place);
        if (game.result && game.result != result && reason.trimmed().isEmpty()) {
            return refuse(at(event, place,
                             phrase(tr("the result is already %1. Replacing it needs a reason (--reason)."),
                                    Wording::result(game.result))));
        }
        const bool overrulesClock =
            result && game.result && (game.source == ResultSource::Table || game.source == ResultSource::Director);
        return setResult(event, place, result, overrulesClock ? ResultSource::Director : ResultSource::Desk, reason);
    });
}

Outcome ResultCommands::recordTyped(Event& event, GameId id, const QString& score, const QString& reason) {
    return locate(event, id).and_then([&](GamePlace place) {
        const auto result = readScore(event, event.game(place), score);
        return result ? record(event, id, *result, reason) : refuse(Wording::scoreError(result.error(), score));
    });
}

Outcome ResultCommands::recordAt(Event& event, int round, int table, const QString& score, const QString& reason) {
    if (round < 1 || round > event.publishedRounds()) {
        return refuse(phrase(tr("Round %1 is not published."), round));
    }
    const Pairing* game = event.round(round).gameAt(table);
    return game != nullptr ? recordTyped(event, game->id, score, reason)
                           : refuse(phrase(tr("Round %1 has no table %2."), round, table));
}

Outcome ResultCommands::correct(Event& event, GameId id, const std::optional<GameResult>& result, bool reverseColours,
                                const QString& reason) {
    return locate(event, id).and_then([&](GamePlace place) {
        const PlayerNames names(event);
        Pairing& game = event.game(place);
        const QString before = Wording::game(names(game), game.result);
        return record(event, id, result, reason).map([&](const Change& change) {
            if (!reverseColours) {
                return change;
            }
            game.reverseColours();
            // A clock that was opened with the old colours must not send its result to these.
            game.id = newGameId();
            const QString after = Wording::game(names(game), game.result);
            return Change{"correct", at(event, place, phrase(tr("colours reversed, %1"), after)), before, after,
                          reason};
        });
    });
}

Outcome ResultCommands::recordFromTable(Event& event, GameId id, const GameResult& result, const Transcript& transcript,
                                        bool overrule) {
    return locate(event, id).and_then([&](GamePlace place) -> Outcome {
        Pairing& game = event.game(place);
        const bool fromDesk = game.result && game.source != ResultSource::Table;
        const bool differs = game.result && !game.result->scoresLike(result);
        if (differs && fromDesk && !overrule) {
            return refuse(at(event, place,
                             phrase(tr("the clock has %1, but the desk has %2. The director decides."),
                                    Wording::result(result), Wording::result(game.result))));
        }
        if (!transcript.moves.empty()) {
            game.transcript = transcript;
        }
        return setResult(event, place, fromDesk && !differs ? game.result : result, ResultSource::Table,
                         tr("From the table’s clock"));
    });
}

Outcome ResultCommands::recordGame(Event& event, GameId id, const Game& game, bool overrule) {
    const auto& result = game.result();
    // A drawn opening alone is no transcript.
    const Transcript transcript = game.setup().mode == PlayMode::ClockOnly ? Transcript{} : game.transcript();
    return result ? recordFromTable(event, id, *result, transcript, overrule) : refuse(tr("The game is not over."));
}

Outcome ResultCommands::dispute(Event& event, GameId id, const GameResult& confirmed) {
    return locate(event, id).map([&](GamePlace place) {
        Pairing& game = event.game(place);
        game.source = ResultSource::Desk;
        return Change{.command = "dispute",
                      .summary = at(event, place,
                                    phrase(tr("the clock has %1, but the desk has %2. The director decides."),
                                           Wording::result(confirmed), Wording::result(game.result))),
                      .leavesResults = true};
    });
}

Outcome ResultCommands::uphold(Event& event, GameId id) {
    return locate(event, id).map([&](GamePlace place) {
        Pairing& game = event.game(place);
        game.source = ResultSource::Director;
        return Change{"uphold",
                      at(event, place, phrase(tr("%1 stands against the clock"), Wording::result(game.result)))};
    });
}

Outcome ResultCommands::setTranscript(Event& event, GameId id, const Transcript& transcript) {
    if (const auto legal = replay(transcript.start, transcript.moves); !legal) {
        return refuse(Wording::transcriptError(legal.error()));
    }
    return locate(event, id).map([&](GamePlace place) {
        const Transcript before = std::exchange(event.game(place).transcript, transcript);
        return Change{.command = "transcript",
                      .summary = at(event, place, tr("saved the transcript")),
                      .oldValue = toText(formatMoves(before.moves)),
                      .newValue = toText(formatMoves(transcript.moves)),
                      .leavesResults = true};
    });
}

Outcome ResultCommands::simulate(Event& event, std::uint64_t seed) {
    if (!event.settings.practice) {
        return refuse(tr("Only a practice event can be given random results."));
    }
    return Change{"simulate", phrase(tr("Random results given: %1"), simulateOpenGames(event, seed))};
}

tl::expected<GameResult, ScoreError> ResultCommands::readScore(const Event& event, const Pairing& game,
                                                               const QString& typed) {
    static const QRegularExpression dash(QStringLiteral("[\\p{Pd}−ー]"));
    const QString plain = typed.normalized(QString::NormalizationForm_KC).replace(dash, QStringLiteral("-"));
    return parseScore(plain.simplified().toStdString(), event.rulesOf(game).rules).map([&](const GameResult& result) {
        return result.winner == Winner::Draw ? resultOfCount({drawDiscs, drawDiscs}, game.drawWinner) : result;
    });
}

} // namespace outflank
