#include "app/ui/prizes/prizes_page.h"

#include "app/host/commands/category_fields.h"
#include "app/host/commands/settings_commands.h"
#include "app/text/grade_text.h"
#include "app/text/text.h"
#include "app/views/prize_list.h"

namespace outflank {

namespace {

std::vector<FormField> fieldsOfCategory(const Category& category) {
    return {{"name", PrizesPage::tr("Name"), toText(category.name)},
            {"prizes", PrizesPage::tr("Prizes"), toText(category.prizes)},
            {"min-age", PrizesPage::tr("Age from"), toText(category.minAge)},
            {"max-age", PrizesPage::tr("Age up to"), toText(category.maxAge)},
            {"min-rating", PrizesPage::tr("Rating from"), toText(category.minRating)},
            {"max-rating", PrizesPage::tr("Rating up to"), toText(category.maxRating)},
            {"min-grade", PrizesPage::tr("Lowest grade"), GradeText::of(category.minGrade)},
            {"max-grade", PrizesPage::tr("Highest grade"), GradeText::of(category.maxGrade)},
            {"gender", PrizesPage::tr("Gender (F or M)"), toText(category.gender)},
            {"tag", PrizesPage::tr("Tag"), toText(category.tag)}};
}

} // namespace

void PrizesPage::refresh() {
    const Division& division = current();
    std::vector<TextLine> prizes;
    if (!division.rounds.empty() || !division.finals.empty()) {
        for (const PrizeList::Prize& prize : PrizeList::of(m_workspace.views())) {
            prizes.push_back(
                {{prize.place == 1 ? prize.group : QString(), toText(prize.place), prize.winner, prize.remark}});
        }
    }
    m_categories = division.settings.categories;
    m_caveat = PrizeList::caveats(m_workspace.views()).join(u' ');

    m_promotions.refresh();
    m_prizeRows.show({{.span = 170, .strong = true},
                      {.span = 24, .figure = true},
                      {.share = 3},
                      {.share = 4, .faint = true, .fine = true, .wraps = true, .optional = true}},
                     std::move(prizes));
    m_categoryRows.refresh(m_categories.size());
    m_fields =
        m_edited < std::ssize(m_categories) ? fieldsOfCategory(m_categories[m_edited]) : std::vector<FormField>();
    m_fieldRows.refresh(m_fields.size());
    emit changed();
}

CategoryRow PrizesPage::categoryRow(int row) const {
    const Division& division = current();
    const Category& category = m_categories[row];
    const auto members = std::ranges::count_if(division.players, [&](const Player& player) {
        return player.attendance.checkedIn && category.includes(player.person, division.settings.year());
    });
    return {.name = toText(category.name),
            .summary = formatText(tr("%1 · players: %2 · prizes: %3"), CategoryFields::conditions(category), members,
                                  category.prizes)};
}

bool PrizesPage::change(const std::function<Expected<void>(std::vector<Category>&)>& alter) {
    return m_workspace.run([&](Division& division) -> Outcome {
        Settings settings = division.settings;
        if (settings.categories != m_categories) {
            return refuse(tr("Another program has changed the categories. Look again, then repeat the step."));
        }
        return alter(settings.categories).and_then([&] { return SettingsCommands::change(division, settings); });
    });
}

bool PrizesPage::addCategory() {
    return change([](std::vector<Category>& categories) {
        // The top three were on the list without a category, and stay on it.
        if (categories.empty()) {
            categories.push_back({tr("Overall").toStdString()});
        }
        categories.push_back({.name = tr("New category").toStdString(), .prizes = 1});
        return Expected<void>();
    });
}

void PrizesPage::edit(int row) {
    m_edited = row;
    refresh();
}

void PrizesPage::setField(const QString& key, const QString& typed) {
    change([&](std::vector<Category>& categories) { return CategoryFields::set(categories.at(m_edited), key, typed); });
}

void PrizesPage::moveUp(int row) {
    change([&](std::vector<Category>& categories) {
        std::swap(categories.at(row), categories.at(std::max(0, row - 1)));
        return Expected<void>();
    });
}

void PrizesPage::remove(int row) {
    change([&](std::vector<Category>& categories) {
        categories.erase(categories.begin() + row);
        return Expected<void>();
    });
}

} // namespace outflank
