#include "db/game_logs/rule_set_rows.h"

#include "db/sqlite/query.h"

#include <tuple>

namespace outflank {
namespace {

const std::string columns =
    "preset, flag, play_on_ms, forfeit_discs, no_show_discs, foul_ms, play_out, illegal_move_loses, draw_right";
const std::string placeholders = "(?, ?, ?, ?, ?, ?, ?, ?, ?)";

auto fieldsOf(auto& rules) {
    return std::tie(rules.preset, rules.flag, rules.playOnTime, rules.forfeitDiscs, rules.noShowDiscs, rules.foulTime,
                    rules.playOut, rules.illegalMoveLoses, rules.drawRight);
}

} // namespace

std::int64_t storeRuleSet(SQLite::Database& database, const RuleSet& rules) {
    Query existing(database, "SELECT id FROM rule_set WHERE (" + columns + ") = " + placeholders);
    if (existing.with(fieldsOf(rules)).next()) {
        return existing.value<std::int64_t>();
    }
    Query(database, "INSERT INTO rule_set (" + columns + ") VALUES " + placeholders).run(fieldsOf(rules));
    return database.getLastInsertRowid();
}

RuleSet loadRuleSet(SQLite::Database& database, std::int64_t id) {
    Query row(database, "SELECT " + columns + " FROM rule_set WHERE id = ?");
    requireIntact(row.with(id).next(), "rule_set");
    RuleSet rules;
    row.read(fieldsOf(rules));
    return rules;
}

} // namespace outflank
