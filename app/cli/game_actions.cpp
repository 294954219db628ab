#include "app/cli/actions.h"
#include "app/exchange/file_limits.h"
#include "app/exchange/file_reader.h"
#include "app/exchange/games/position_list.h"
#include "app/exchange/games/sheet_text.h"
#include "app/exchange/games/unknown_colours.h"
#include "app/host/evaluator_weights.h"
#include "app/reports/review_json.h"
#include "app/text/wording.h"
#include "app/views/review_text.h"
#include "app/views/sheet_reading.h"
#include "core/analysis/reviewer.h"

namespace outflank {
namespace {

Engine::Options engineOptions(const Arguments& arguments, int empties = solvedEmpties) {
    Engine::Options options = Engine::optionsFor(empties);
    options.threads = arguments.threads.value_or(options.threads);
    return options;
}

void addReview(Report& report, QJsonArray& games, const PerSide<QString>& names, const Review& review) {
    QJsonObject json = reviewJson(review);
    QList<QStringList> rows{
        {"#", {}, Actions::tr("Move"), Actions::tr("Value"), Actions::tr("Discs lost"), Actions::tr("Best")}};
    for (const ReviewedMove& move : review.moves()) {
        const QString loss = ReviewText::loss(move);
        rows.append({toText(move.number), Wording::side(move.side), toText(move.square.name()),
                     ReviewText::value(move.after), loss,
                     loss.isEmpty() ? QString() : toText(move.before.best.value_or(move.square).name())});
    }
    for (const Side side : bothSides) {
        json[toText(nameOf(side))] = names[side].isEmpty() ? QJsonValue() : names[side];
    }
    games.append(json);
    report.text +=
        formatText(names == PerSide<QString>() ? Actions::tr("Game %1") + "%2%3" : Actions::tr("Game %1: %2 – %3"),
                   games.size(), names.black, names.white) +
        u'\n' + textTable(rows, "rlllrl") + u'\n' + ReviewText::outcome(review) + "\n\n";
}

Checked<Report> reviewFile(const Arguments& arguments) {
    const auto file = InputFile::read(arguments.file);
    if (file && FileReader::formatOf(*file) && !FileReader::holdsGames(*file)) {
        return refuse(file->about(Actions::tr("This is neither a file of games nor an event.")));
    }
    const auto contents = file.and_then([](const InputFile& games) { return FileReader::read(games); });
    if (!contents) {
        return refuse(contents.error());
    }
    const auto& collection = std::get<GameCollection>(*contents);
    for (int number = 0; const RecordedGame& game : collection.games) {
        ++number;
        if (const auto end = replay(game.transcript.start, game.transcript.moves); !end) {
            return refuse(formatText(Actions::tr("%1, game %2: %3"), collection.source, number,
                                     Wording::transcriptError(end.error())));
        }
    }
    Engine searcher(evaluatorWeights(), engineOptions(arguments));
    const Reviewer reviewer{.engine = searcher, .exactFrom = arguments.empties.value_or(solvedEmpties)};
    Report report{.warnings = collection.warnings};
    QJsonArray games;
    for (const RecordedGame& game : collection.games) {
        showProgress(static_cast<int>(games.size()), static_cast<int>(collection.games.size()));
        if (const auto review = reviewer.review(game.transcript)) {
            addReview(report, games, game.names, *review);
        }
    }
    report.text += ReviewText::estimateNote();
    report.json["games"] = games;
    return report;
}

Checked<Report> reviewEvent(const Arguments& arguments, Host& host) {
    const auto divisions = chosenDivisions(arguments, host);
    const std::vector<Transcript> waiting = host.reviews().unreviewed(divisions);
    Engine searcher(evaluatorWeights(), engineOptions(arguments));
    for (int done = 0; const Transcript& transcript : waiting) {
        showProgress(done++, static_cast<int>(waiting.size()));
        const auto review = Reviewer{searcher}.review(transcript);
        if (const auto stored = review ? host.reviews().add(*review) : Expected<void>(); !stored) {
            return refuse(stored.error());
        }
    }
    Report report;
    QJsonArray games;
    for (const Division& division : divisions) {
        for (const GamePlace place : division.places()) {
            if (const auto review = host.reviews().of(division.game(place))) {
                const auto seated = UnknownColours::resolved(division.game(place));
                addReview(report, games, seated ? host.names(division)(*seated) : PerSide<QString>(), *review);
            }
        }
    }
    report.text += games.isEmpty() ? Actions::tr("No finished game has its moves.") : ReviewText::estimateNote();
    report.json["games"] = games;
    return report;
}

} // namespace

Checked<Report> Actions::solve(const Arguments& arguments) {
    const auto positions = FileLimits::read(arguments.file, FileLimits::positionList).and_then(PositionList::parse);
    if (!positions) {
        return refuse(positions.error());
    }
    Engine solver(evaluatorWeights(),
                  engineOptions(arguments, std::ranges::max(*positions, {}, &Position::empties).empties()));
    QList<QStringList> rows{{"#", tr("Empty"), tr("Side to move"), tr("Margin"), tr("Move")}};
    QJsonArray solved;
    for (const Position& position : *positions) {
        showProgress(static_cast<int>(solved.size()), static_cast<int>(positions->size()));
        const Evaluation best = solver.solve(position).value_or(Evaluation{});
        const QString move = best.move ? toText(best.move->name()) : QString(position.mustPass() ? "pass" : "");
        rows.append({toText(solved.size() + 1), toText(position.empties()), Wording::side(position.toMove()),
                     QString::asprintf("%+d", static_cast<int>(best.margin)), move});
        solved.append(QJsonObject{{"margin", best.margin}, {"move", move.isEmpty() ? QJsonValue() : move}});
    }
    return Report{textTable(rows, "rrlrl"), {{"positions", solved}}};
}

Checked<Report> Actions::review(const Arguments& arguments) {
    if (!InputFile::isDatabaseAt(arguments.file)) {
        return reviewFile(arguments);
    }
    if (arguments.empties) {
        return refuse(
            tr("An event’s reviews are stored, so they are always exact from 24 empty squares. Leave out --empties."));
    }
    Arguments ofEvent = arguments;
    ofEvent.event = arguments.file;
    return withEvent(ofEvent, reviewEvent);
}

Checked<Report> Actions::repair(const Arguments& arguments) {
    const auto sheet = SheetText::read(arguments.file, fromName<Start>(arguments.start).value_or(Start::Standard));
    if (!sheet) {
        return refuse(sheet.error());
    }
    const SheetReading reading(*sheet, arguments.blackDiscs ? std::vector{*arguments.blackDiscs} : std::vector<int>());
    if (reading.candidates.empty()) {
        return refuse(formatText(tr("%1: %2"), QFileInfo(arguments.file).fileName(), reading.verdict));
    }
    QStringList lines{reading.verdict};
    QJsonArray candidates;
    for (const auto& [moves, corrections, text] : reading.candidates) {
        lines += {QString(), text, toText(formatMoves(moves))};
        candidates.append(lines.last());
    }
    return Report{lines.join(u'\n'), {{"candidates", candidates}, {"verdict", reading.verdict}}};
}

} // namespace outflank
