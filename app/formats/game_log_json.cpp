#include "app/formats/game_log_json.h"

#include "app/service/text.h"
#include "app/service/wording.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace outflank {
namespace {

/// The largest whole number that JSON carries exactly.
constexpr qint64 largestNumber = qint64{1} << 53;

/// Reads an object's fields, and remembers the first that is missing or wrong.
class Fields {
public:
    explicit Fields(QJsonObject json) : m_json(std::move(json)) {}

    const QString& error() const { return m_error; }
    void fail(const QString& why) { m_error = m_error.isEmpty() ? why : m_error; }
    bool has(const char* key) const { return !m_json[key].isUndefined() && !m_json[key].isNull(); }

    QString text(const char* key) {
        expect(key, m_json[key].isString(), GameLogJson::tr("text"));
        return m_json[key].toString();
    }

    bool flag(const char* key) {
        if (has(key)) {
            expect(key, m_json[key].isBool(), GameLogJson::tr("true or false"));
        }
        return m_json[key].toBool();
    }

    qint64 number(const char* key, qint64 least, qint64 most) {
        const qint64 value = m_json[key].toInteger(least - 1);
        const bool fits = value >= least && value <= most;
        expect(key, fits, phrase(GameLogJson::tr("a whole number from %1 to %2"), least, most));
        return fits ? value : least;
    }

    template <class Enum>
    Enum choice(const char* key) {
        const auto value = fromName<Enum>(m_json[key].toString().toStdString());

        expect(key, value.has_value(),
               phrase(GameLogJson::tr("one of %1"), namesOf<Enum>().join(QStringLiteral(", "))));
        return value.value_or(Enum{});
    }

    Square square(const char* key) {
        const auto value = Square::parse(m_json[key].toString().toStdString());
        expect(key, value.has_value(), GameLogJson::tr("a square from a1 to h8"));
        return value.value_or(Square{});
    }

    TimeControl time(const char* key, const TimeControl& otherwise) {
        const auto value = has(key) ? TimeControl::parse(text(key).toStdString()) : otherwise;
        if (!value) {
            fail(Wording::badTime(text(key)));
        }
        return value.value_or(otherwise);
    }

    QJsonArray array(const char* key) {
        expect(key, m_json[key].isArray(), GameLogJson::tr("a list"));
        return m_json[key].toArray();
    }

private:
    void expect(const char* key, bool isRight, const QString& wanted) {
        if (!has(key)) {
            fail(phrase(GameLogJson::tr("“%1” is missing."), QString(key)));
        } else if (!isRight) {
            fail(phrase(GameLogJson::tr("“%1” is “%2”, but must be %3."), QString(key),
                        m_json[key].toVariant().toString(), wanted));
        }
    }

    const QJsonObject m_json;
    QString m_error;
};

Transcript readOpening(Fields& fields) {
    Transcript opening{fields.has("start") ? fields.choice<Start>("start") : Start::Standard};
    if (fields.has("opening")) {
        const auto moves = parseMoves(fields.text("opening").toStdString());
        const auto position = moves.and_then([&](const Moves& played) { return replay(opening.start, played); });
        if (!position || position->isOver()) {
            fields.fail(position
                            ? GameLogJson::tr("“opening” is a finished game.")
                            : phrase(GameLogJson::tr("In “opening”: %1"), Wording::transcriptError(position.error())));
        }
        opening.moves = moves.value_or(Moves{});
    }
    return opening;
}

GameSetup readSetup(Fields& fields) {
    const auto preset = fields.has("rules") ? fields.choice<Preset>("rules") : Preset::Club;
    GameSetup setup{.rules = presetRules(preset), .opening = readOpening(fields)};
    setup.time.black = fields.time("time", presetTime(preset));
    setup.time.white = fields.time("white_time", setup.time.black);
    setup.mode = fields.flag("board") ? PlayMode::Board : PlayMode::ClockOnly;
    setup.mode = fields.flag("scribe") ? PlayMode::Scribe : setup.mode;
    if (fields.has("draw_winner")) {
        setup.drawWinner = fields.choice<Side>("draw_winner");
    }
    if (fields.has("illegal_move")) {
        const QString rule = fields.text("illegal_move");
        setup.rules.illegalMoveLoses = rule == "loss";
        if (rule != "loss" && rule != "refuse") {
            fields.fail(phrase(GameLogJson::tr("“illegal_move” is “%1”, but must be loss or refuse."), rule));
        }
    }
    return setup;
}

LogEvent readEvent(Fields& fields) {
    constexpr int anyCount = 1'000'000; // an impossible count is refused by the referee, not malformed
    LogEvent event{.at = Millis(fields.number("at", 0, largestNumber)), .action = fields.choice<Action>("do")};
    if (namesASide(event.action)) {
        event.side = fields.choice<Side>("side");
    }
    if (event.action == Action::Move) {
        event.square = fields.square("square");
    } else if (event.action == Action::Adjust) {
        event.amount = Millis(fields.number("ms", -longestTime.count(), longestTime.count()));
    } else if (event.action == Action::Foul) {
        event.sanction = fields.choice<Sanction>("penalty");
        if (fields.has("ms")) {
            event.amount = Millis(fields.number("ms", 0, longestTime.count()));
        }
        event.note = fields.has("kind") ? fields.text("kind").toStdString() : "";
    } else if (event.action == Action::Count || event.action == Action::Score) {
        event.discs = {static_cast<int>(fields.number("black", -anyCount, anyCount)),
                       static_cast<int>(fields.number("white", -anyCount, anyCount))};
    }
    if (event.action == Action::Score) {
        event.winner = fields.choice<Winner>("winner");
        event.note = fields.text("note").toStdString();
    }
    return event;
}

} // namespace

Expected<GameLog> GameLogJson::parseText(const TextFile& file) {
    QJsonParseError error{};
    const QByteArray bytes = file.text().toUtf8();
    const auto document = QJsonDocument::fromJson(bytes, &error);
    if (!document.isObject()) {
        const QString why = document.isNull() ? error.errorString() : tr("it is not an object");
        return refuse(file.at(bytes.left(document.isNull() ? error.offset : 0).count('\n') + 1,
                              phrase(tr("This is not a game log in JSON: %1."), why)));
    }
    return parse(document.object()).map_error([&](const QString& why) { return file.about(why); });
}

Expected<GameLog> GameLogJson::parse(const QJsonObject& json) {
    Fields header(json);
    GameLog log{.setup = readSetup(header)};
    for (const auto& value : header.array("events")) {
        Fields fields(value.toObject());
        const LogEvent event = readEvent(fields);
        if (event.at < log.until) {
            fields.fail(phrase(tr("Time goes back, from %1 to %2."), log.until.count(), event.at.count()));
        }
        if (!fields.error().isEmpty()) {
            header.fail(phrase(tr("event %1: %2"), log.events.size(), fields.error()));
            break;
        }
        log.until = event.at;
        log.events.push_back(event);
    }
    if (header.has("until")) {
        const Millis until(header.number("until", 0, largestNumber));
        if (until < log.until) {
            header.fail(phrase(tr("“until” is %1, which is before the last event."), until.count()));
        }
        log.until = until;
    }
    return header.error().isEmpty() ? Expected<GameLog>(log) : refuse(header.error());
}

QJsonValue GameLogJson::result(const std::optional<GameResult>& result) {
    if (!result) {
        return {};
    }
    const Discs discs = result->discs.value_or(Discs{});
    return QJsonObject{{"winner", toText(nameOf(result->winner))},
                       {"reason", toText(nameOf(result->reason))},
                       {"black", discs.black},
                       {"white", discs.white}};
}

QJsonObject GameLogJson::ruling(const FoldedLog& folded) {
    const Game& game = folded.game;
    QJsonArray refused;
    for (const std::size_t index : folded.refused) {
        refused.append(static_cast<qint64>(index));
    }
    const auto left = [&](Side side) { return qint64{game.clock().remaining(side).count()}; };
    return {{"state", toText(nameOf(game.phase()))},
            {"turn", toText(nameOf(game.turn()))},
            {"remaining_ms", QJsonObject{{"black", left(Side::Black)}, {"white", left(Side::White)}}},
            {"result", result(game.result())},
            {"refused", refused},
            {"moves", toText(formatMoves(game.transcript().moves))},
            {"confirmed", game.isConfirmed()}};
}

} // namespace outflank
