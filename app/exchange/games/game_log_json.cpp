#include "app/exchange/games/game_log_json.h"

#include "app/text/text.h"
#include "core/game/table/log_json.h"

#include <QJsonDocument>

#include <nlohmann/json.hpp>

namespace outflank {
namespace {

QJsonObject objectOf(const Json& json) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(jsonText(json))).object();
}

} // namespace

Expected<GameLog> GameLogJson::parseText(const TextFile& file) {
    // Qt says where a text goes wrong, without an exception.
    QJsonParseError error{};
    const QByteArray bytes = file.text().toUtf8();
    const auto document = QJsonDocument::fromJson(bytes, &error);
    if (!document.isObject()) {
        const QString why = document.isNull() ? error.errorString() : tr("it is not an object");
        return refuse(file.at(bytes.left(document.isNull() ? error.offset : 0).count('\n') + 1,
                              formatText(tr("This is not a game log in JSON: %1."), why)));
    }
    return LogJson::read(parseJson(document.toJson(QJsonDocument::Compact).toStdString()))
        .map_error([&](const std::string& why) { return file.about(toText(why)); });
}

QJsonValue GameLogJson::result(const std::optional<GameResult>& result) {
    return result ? objectOf(LogJson::write(result)) : QJsonValue();
}

QJsonObject GameLogJson::ruling(const FoldedLog& folded) {
    return objectOf(LogJson::ruling(folded));
}

} // namespace outflank
