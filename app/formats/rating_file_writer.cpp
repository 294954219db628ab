#include "app/formats/rating_file.h"
#include "app/service/countries.h"
#include "app/service/federation_name.h"
#include "app/service/player_names.h"
#include "app/service/rating_checks.h"
#include "app/service/result_commands.h"
#include "app/service/text.h"
#include "core/standings/standings.h"

// PAPP's layout. Some readers go by columns, so the widths matter.
namespace outflank {
namespace {

QString orUnknown(const QString& text) {
    return text.isEmpty() ? QStringLiteral("??") : text.simplified();
}

QString withoutCommas(QString text) {
    return text.replace(u',', u' ').simplified();
}

QString eloHeader(const Settings& settings) {
    const QString date = QDate::fromString(toText(settings.date), Qt::ISODate).toString(u"dd/MM/yyyy");
    return "%%Tournament: " + orUnknown(toText(settings.name)) + "\n%%Country: " + orUnknown(toText(settings.country)) +
           "\n%%Date: " + orUnknown(date) + "\n%%Sender: " + orUnknown(toText(settings.sender)) +
           "\n\n%%Creator: Outflank " OUTFLANK_VERSION "\n\n";
}

QString eloPlayerLine(const Person& person, const Standing& standing) {
    const FederationName name = FederationName::of(person);
    const QStringList fields{
        QString::asprintf("%c%6d", person.isNew || person.hasProvisionalNumber() ? '+' : ' ', person.number),
        withoutCommas(name.family),
        withoutCommas(name.given),
        person.country.empty() ? QStringLiteral("???") : withoutCommas(toText(Countries::standard(person.country))),
        QString::asprintf("%2d%s", standing.halfPoints / 2, standing.halfPoints % 2 == 1 ? ".5" : ""),
        toText(standing.discs),
        toText(person.rating.value_or(0))};
    return "%_% " + fields.join(QStringLiteral(", ")) + u'\n';
}

/// Empty for a game that was not played, or that the file has no sign for.
QString eloGameLine(const Event& event, const Pairing& game) {
    if (!game.result || game.wasNoShow() || game.result->winner == Winner::Neither) {
        return {};
    }
    const char sign = "><="[static_cast<std::size_t>(game.result->winner)];
    const auto& discs = game.result->discs;
    const QString score = discs ? QString::asprintf("(%02d)%c(%02d)", discs->black, sign, discs->white) : QChar(sign);
    return QString::asprintf("%6d %s %6d%s\n", event.player(game.players.black).person.number, qPrintable(score),
                             event.player(game.players.white).person.number, game.coloursKnown ? " B" : "");
}

QString eloGameLines(const Event& event, const Round& round) {
    QString lines;
    for (const Pairing& game : round.games) {
        lines += eloGameLine(event, game);
    }
    return lines;
}

QStringList eloNotes(const Event& event) {
    QStringList notes = RatingChecks::ofEvent(event) + RatingChecks::ofPlayers(event);
    for (const GamePlace place : event.places()) {
        const Pairing& game = event.game(place);
        if (game.result && game.result->winner == Winner::Neither && !game.wasNoShow()) {
            notes.append(phrase(RatingFile::tr("%1 is left out: a rating file has no sign for a double loss."),
                                ResultCommands::placeName(event, place)));
        }
    }
    return notes;
}

} // namespace

Expected<Output> RatingFile::write(const Event& event) {
    QString games;
    for (int number = 0; const Round& round : event.rounds) {
        games += "\n%Round: " + toText(++number) + "\n\n" + eloGameLines(event, round);
    }
    games += "\n\n%%Added results\n";
    for (const Round& round : event.finals) {
        games += u'\n' + eloGameLines(event, round);
    }
    const auto isRated = [&](GamePlace place) { return !eloGameLine(event, event.game(place)).isEmpty(); };
    if (std::ranges::none_of(event.places(), isRated)) {
        return refuse(tr("No game has been played, so there is nothing to rate."));
    }
    QString text = eloHeader(event.settings) + "%        ID, NAME, Firstname, COUNTRY, score, disc-count, rating\n";
    std::set<PlayerKey> unlisted = event.everPaired();
    for (const Standing& standing : standings(event)) {
        if (unlisted.erase(standing.player) > 0) {
            text += eloPlayerLine(event.player(standing.player).person, standing);
        }
    }
    for (const PlayerKey onlyInFinals : unlisted) {
        text += eloPlayerLine(event.player(onlyInFinals).person, {});
    }
    return Output{.bytes = QString(text + "\n\n" + games).toUtf8(), .notes = eloNotes(event)};
}

} // namespace outflank
