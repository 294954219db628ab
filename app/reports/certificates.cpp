#include "app/reports/certificates.h"

#include "app/text/grade_text.h"
#include "app/text/language.h"
#include "app/text/text.h"
#include "app/views/prize_list.h"
#include "core/ranking/promotions.h"

#include <QDate>
#include <QLocale>

namespace outflank {
namespace {

Expected<void> requireFinalOrder(const DivisionViews& views) {
    if (const QStringList doubts = PrizeList::caveats(views); !doubts.isEmpty()) {
        return refuse(formatText(Certificates::tr("Certificates need the final ranking. %1"), doubts.join(u' ')));
    }
    return {};
}

QString ceremonialDate(const Settings& settings) {
    const QDate date = QDate::fromString(toText(settings.date), Qt::ISODate);
    // Japanese certificates count in the years of the era, for which Qt has no calendar.
    if (constexpr int beforeReiwa = 2018; Language::inUse() == "ja" && date.year() > beforeReiwa + 1) {
        return formatText(QStringLiteral("令和%1年%2月%3日"), date.year() - beforeReiwa, date.month(), date.day());
    }
    return QLocale(Language::inUse()).toString(date, Certificates::tr("d MMMM yyyy", "a date on a certificate"));
}

QString prizeTitle(int place) {
    const QStringList podium{Certificates::tr("First prize"), Certificates::tr("Second prize"),
                             Certificates::tr("Third prize")};
    return podium.value(place - 1, formatText(Certificates::tr("Prize for place %1"), place));
}

QString certificateGroup(const Settings& settings, const QString& category) {
    QStringList parts{settings.divisionNumber == 0 ? QString() : toText(settings.divisionName), category};
    parts.removeDuplicates();
    return joinedTexts(parts);
}

/// What tells namesakes apart in a list has no place on a certificate.
QString addressedTo(PlayerKey key, const DivisionViews& views) {
    const QString name = toText(views.division().player(key).person.name);
    return formatText(Certificates::tr("%1", "the name on a certificate, with any honorific"),
                      name.isEmpty() ? views.names()(key) : name);
}

/// Each language says where its lines end, with a slash.
QString citationOf(QString pattern, const auto&... values) {
    return formatText(pattern.replace(" / ", "\n"), values...);
}

} // namespace

Expected<std::vector<Certificate>> Certificates::ofPrizes(const Division& division) {
    const DivisionViews views(division);
    return requireFinalOrder(views).map([&] {
        const Settings& settings = division.settings;
        std::vector<Certificate> all;
        for (const PrizeList::Prize& prize : PrizeList::of(views)) {
            const bool isOverall = settings.categories.empty() && prize.group == PrizeList::tr("Overall");
            all.push_back({.title = tr("Certificate of Achievement"),
                           .group = certificateGroup(settings, isOverall ? QString() : prize.group),
                           .award = prizeTitle(prize.place),
                           .recipient = prize.player ? addressedTo(*prize.player, views)
                                                     : formatText(tr("The team %1"), prize.winner),
                           .citation = citationOf(prize.player ? tr("in recognition of fine play at / %1")
                                                               : tr("in recognition of the team’s fine play at / %1"),
                                                  settings.name),
                           .date = ceremonialDate(settings)});
        }
        return all;
    });
}

Expected<std::vector<Certificate>> Certificates::ofPromotions(const Division& division) {
    const DivisionViews views(division);
    return requireFinalOrder(views).map([&] {
        const Settings& settings = division.settings;
        std::vector<Certificate> all;
        for (const EarnedPromotion& promotion : earnedPromotions(division)) {
            const QString grade = GradeText::of(promotion.grade);
            all.push_back({.title = tr("Certificate of Promotion"),
                           .group = certificateGroup(settings, {}),
                           .award = grade,
                           .recipient = addressedTo(promotion.player, views),
                           .citation = citationOf(tr("who has earned the grade of %2 at / %1"), settings.name, grade),
                           .date = ceremonialDate(settings)});
        }
        return all;
    });
}

} // namespace outflank
