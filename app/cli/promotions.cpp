#include "app/cli/actions.h"
#include "app/host/commands/grade_commands.h"
#include "app/text/grade_text.h"
#include "app/text/text.h"
#include "app/views/prize_list.h"
#include "app/views/promotion_text.h"

#include <QJsonArray>

namespace outflank {
namespace {

Expected<void> appendPromotions(EntryRules& rules, PromotionRule::Basis basis, const std::vector<std::string>& typed) {
    for (const std::string& each : typed) {
        const QStringList parts = toText(each).split(u'=');
        if (parts.size() != 2) {
            return refuse(formatText(Actions::tr("“%1” is not a number and a grade, such as 1=3d."), each));
        }
        PromotionRule& rule = rules.promotions.emplace_back(PromotionRule{basis});
        if (auto set = GradeCommands::setField(rule, "count", parts.first()).and_then([&] {
                return GradeCommands::setField(rule, "grade", parts.last());
            });
            !set) {
            return set;
        }
    }
    return {};
}

Expected<EntryRules> withPromotionOptions(EntryRules rules, const Arguments& arguments) {
    if (arguments.clearsPromotions || !arguments.placePromotions.empty() || !arguments.winPromotions.empty()) {
        rules.promotions.clear();
    }
    rules.hasJapaneseLimits = arguments.japaneseLimits ? arguments.japaneseLimits == "yes" : rules.hasJapaneseLimits;
    return appendPromotions(rules, PromotionRule::Basis::Place, arguments.placePromotions)
        .and_then([&] { return appendPromotions(rules, PromotionRule::Basis::Wins, arguments.winPromotions); })
        .and_then([&] { return arguments.ceiling ? GradeText::read(*arguments.ceiling) : rules.promotionCeiling; })
        .map([&](const std::optional<Grade>& ceiling) {
            rules.promotionCeiling = ceiling;
            return rules;
        });
}

QJsonValue gradeJson(const std::optional<Grade>& grade) {
    return grade ? toText(grade->text()) : QJsonValue();
}

Report promotionsReport(const Division& division) {
    const EntryRules& rules = division.settings.entry;
    QJsonArray stated;
    for (const auto& [basis, count, grade] : rules.promotions) {
        stated.append(QJsonObject{{toText(nameOf(basis)), count}, {"grade", gradeJson(grade)}});
    }
    const PlayerNames names(division);
    QList<QStringList> rows;
    QJsonArray earned;
    QJsonArray withheld;
    for (const EarnedPromotion& each : promotionCandidates(division)) {
        const std::array<QJsonValue, 4> limits{QJsonValue(), "ceiling", "two-steps", "five-games"};
        const Person& person = division.player(each.player).person;
        const bool rises = person.grade < each.grade;
        rows.append({names(each.player), PromotionText::rise(person, each), PromotionText::reason(each)});
        (rises ? earned : withheld)
            .append(QJsonObject{{"id", person.number},
                                {"name", toText(person.name)},
                                {"from", gradeJson(person.grade)},
                                {"to", gradeJson(rises ? each.grade : person.grade)},
                                {"stated", gradeJson(each.rule.grade)},
                                {"place", each.place},
                                {"wins", each.wins},
                                {"limit", limits[static_cast<std::size_t>(each.limit)]}});
    }
    const QString heading = rules.promotions.empty()
                                ? Actions::tr("No promotions are stated. Give them with --place or --wins.")
                                : PromotionText::rules(rules).join(Actions::tr("; "));
    return {rows.isEmpty() ? heading : heading + u'\n' + textTable(rows, "lll"),
            {{"rules", stated},
             {"japanese_limits", rules.hasJapaneseLimits},
             {"ceiling", gradeJson(rules.promotionCeiling)},
             {"promotions", earned},
             {"withheld", withheld}},
            rows.isEmpty() ? QStringList() : PrizeList::caveats(DivisionViews(division))};
}

} // namespace

Checked<Report> Actions::promotions(const Arguments& arguments, Host& host) {
    return withPromotionOptions(host.current().settings.entry, arguments)
        .and_then([&](const EntryRules& rules) {
            return rules == host.current().settings.entry ? Change{} : host.run(GradeCommands::setPromotions, rules);
        })
        .map([&](const Change&) { return promotionsReport(host.current()); });
}

} // namespace outflank
