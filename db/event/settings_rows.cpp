#include "db/event/event_rows.h"
#include "db/game_logs/rule_set_rows.h"
#include "db/sqlite/query.h"

namespace outflank {
namespace {

/// Calls `visit(table, names, list, columnsOf)` for each list that is stored in its order, a row for an item.
void forEachStoredList(auto& settings, const auto& visit) {
    visit("tie_break", "name", settings.tieBreaks, [](auto& tieBreak) { return std::tie(tieBreak); });
    visit("category", "name, prizes, min_age, max_age, min_rating, max_rating, gender, tag, min_grade, max_grade",
          settings.categories, [](auto& each) {
              return std::tie(each.name, each.prizes, each.minAge, each.maxAge, each.minRating, each.maxRating,
                              each.gender, each.tag, each.minGrade, each.maxGrade);
          });
    visit("fee_rule", "amount, min_age, max_age, is_member, gender, tag", settings.entry.fees,
          [](auto& fee) { return std::tie(fee.amount, fee.minAge, fee.maxAge, fee.isMember, fee.gender, fee.tag); });
    visit("promotion_rule", "basis, count, grade", settings.entry.promotions,
          [](auto& rule) { return std::tie(rule.basis, rule.count, rule.grade); });
}

/// `row` has been given the setting's name.
void readSetting(Query& row, const char* key, auto& member, auto... range) {
    if (row.next()) {
        row.read(member);
    }
    if constexpr (sizeof...(range) > 0) {
        const std::optional<int> value = member;
        requireIntact(!value || ((value >= range.least && value <= range.most) && ...), key);
    }
}

} // namespace

EventSettings readEventSettings(SQLite::Database& database) {
    EventSettings settings;
    Query row(database, "SELECT value FROM event_setting WHERE name = ?");
    forEachEventSetting(settings, [&](const char* key, auto& member, auto... range) {
        readSetting(row.with(key), key, member, range...);
    });
    return settings;
}

void writeEventSettings(SQLite::Database& database, const EventSettings& settings) {
    Query row(database, "REPLACE INTO event_setting (name, value) VALUES (?, ?)");
    forEachEventSetting(settings,
                        [&](const char* key, const auto& member, auto... /*range*/) { row.run(key, member); });
}

void readSettings(SQLite::Database& database, Division& division) {
    Settings& settings = division.settings;
    const auto select = [&](const std::string& columns, const std::string& table, const std::string& rest) {
        return Query(database, "SELECT " + columns + " FROM " + table + " WHERE division = ? " + rest);
    };
    Query row = select("value", "division_setting", "AND name = ?");
    forEachDivisionSetting(settings, [&](const char* key, auto& member, auto... range) {
        readSetting(row.with(division.id, key), key, member, range...);
    });

    forEachStoredList(settings, [&](const char* table, const char* names, auto& list, const auto& columnsOf) {
        list.clear();
        Query rows = select(names, table, "ORDER BY position");
        for (rows.with(division.id); rows.next();) {
            rows.read(columnsOf(list.emplace_back()));
        }
    });
    Query stages = select("stage, rule_set, time, start", "stage_rules", "");
    for (stages.with(division.id); stages.next();) {
        const auto [stage, ruleSet, time, start] = stages.values<Stage, std::int64_t, TimeControl, StartChoice>();
        settings.stage(stage) = {loadRuleSet(database, ruleSet), time, start};
    }
    Query weight = select("value", "penalty_weight", "AND name = ? ORDER BY position");
    forEachWeight(settings.weights, [&](const std::string& name, std::span<int> values) {
        weight.with(division.id, name);
        for (std::size_t index = 0; index < values.size() && weight.next(); ++index) {
            weight.read(values[index]);
        }
    });
}

void removeSettings(SQLite::Database& database, DivisionId division) {
    for (const std::string table :
         {"division_setting", "tie_break", "category", "fee_rule", "promotion_rule", "stage_rules", "penalty_weight"}) {
        Query(database, "DELETE FROM " + table + " WHERE division = ?").run(division);
    }
}

void writeSettings(SQLite::Database& database, const Division& division) {
    const Settings& settings = division.settings;
    removeSettings(database, division.id);
    const auto insert = [&](const char* table, const std::string& columns) {
        return Query::insertInto(database, table, "division, " + columns);
    };
    Query row = insert("division_setting", "name, value");
    forEachDivisionSetting(
        settings, [&](const char* key, const auto& member, auto... /*range*/) { row.run(division.id, key, member); });
    forEachStoredList(settings,
                      [&](const char* table, const std::string& names, const auto& list, const auto& columnsOf) {
                          for (int position = 0; const auto& item : list) {
                              insert(table, "position, " + names).run(division.id, ++position, columnsOf(item));
                          }
                      });
    for (const Stage stage : allStages) {
        const auto& [rules, time, start] = settings.stage(stage);
        insert("stage_rules", "stage, rule_set, time, start")
            .run(division.id, stage, storeRuleSet(database, rules), time, start);
    }
    Query weight = insert("penalty_weight", "name, position, value");
    forEachWeight(settings.weights, [&](const std::string& name, std::span<const int> values) {
        for (std::size_t index = 0; index < values.size(); ++index) {
            weight.run(division.id, name, index, values[index]);
        }
    });
}

} // namespace outflank
