#include "app/ui/prizes/promotion_form.h"

#include "app/host/commands/grade_commands.h"
#include "app/people/countries.h"
#include "app/text/grade_text.h"
#include "app/text/language.h"
#include "app/text/text.h"
#include "app/views/promotion_text.h"

namespace outflank {

PromotionForm::PromotionForm(Workspace& workspace)
    : DeskModel(workspace), m_ruleRows([this](int row) {
          const auto& [basis, count, grade] = m_rules.promotions[row];
          return PromotionRuleRow{
              .byWins = basis == PromotionRule::Basis::Wins, .count = toText(count), .grade = GradeText::of(grade)};
      }) {}

void PromotionForm::refresh() {
    const Division& division = current();
    m_rules = division.settings.entry;
    std::vector<TextLine> earned;
    for (const EarnedPromotion& each : promotionCandidates(division)) {
        earned.push_back(
            {{m_workspace.names()(each.player), PromotionText::rise(division.player(each.player).person, each),
              PromotionText::reason(each)}});
    }
    m_ruleRows.refresh(m_rules.promotions.size());
    m_earnedRows.show({{.share = 3},
                       {.share = 3, .strong = true, .wraps = true},
                       {.share = 4, .faint = true, .fine = true, .wraps = true}},
                      std::move(earned));
    emit changed();
}

QString PromotionForm::summary() const {
    return m_rules.promotions.empty() ? QString() : PromotionText::rules(m_rules).join(QStringLiteral(" · "));
}

QString PromotionForm::ceiling() const {
    return GradeText::of(m_rules.promotionCeiling);
}

bool PromotionForm::store(const EntryRules& rules) {
    return m_workspace.run(GradeCommands::setPromotions, rules);
}

void PromotionForm::setJapaneseLimits(bool on) {
    EntryRules rules = m_rules;
    rules.hasJapaneseLimits = on;
    store(rules);
}

void PromotionForm::setCeiling(const QString& typed) {
    EntryRules rules = m_rules;
    const auto set = GradeText::read(typed).map([&](auto grade) { rules.promotionCeiling = grade; });
    set ? store(rules) : m_workspace.fail(set.error());
}

bool PromotionForm::add(bool isByWins) {
    constexpr int usualWins = 4;
    const Settings& settings = current().settings;
    EntryRules rules = m_rules;
    if (rules.promotions.empty()) {
        rules.hasJapaneseLimits = settings.stage(Stage::Main).rules.preset == Preset::Japan ||
                                  Countries::codeOf(settings.country) == "JPN" || Language::inUse() == u"ja";
    }
    const auto basis = isByWins ? PromotionRule::Basis::Wins : PromotionRule::Basis::Place;
    const auto earlier = static_cast<int>(std::ranges::count(rules.promotions, basis, &PromotionRule::basis));
    rules.promotions.push_back({basis, isByWins ? std::max(1, usualWins - earlier) : earlier + 1});
    return store(rules);
}

void PromotionForm::setField(int row, const QString& key, const QString& typed) {
    EntryRules rules = m_rules;
    const auto set = GradeCommands::setField(rules.promotions.at(row), key, typed);
    set ? store(rules) : m_workspace.fail(set.error());
}

void PromotionForm::remove(int row) {
    EntryRules rules = m_rules;
    rules.promotions.erase(rules.promotions.begin() + row);
    store(rules);
}

} // namespace outflank
