#include "app/ui/projector/division_slides.h"

#include "app/text/text.h"
#include "app/views/prize_list.h"
#include "app/views/standing_text.h"
#include "app/views/team_text.h"
#include "core/formats/stage_format.h"
#include "core/ranking/prizes.h"

namespace outflank {
namespace {

constexpr std::size_t podiumSteps = 3;

/// How many of the first places no game can change any more.
std::size_t settledPlaces(const DivisionViews& views) {
    const Finals& finals = views.finals();
    if (views.division().places().empty()) {
        return 0;
    }
    if (finals.isDecided) {
        return PrizeList::caveats(views).isEmpty() ? podiumSteps : 0;
    }
    const Match* last = finals.find({});
    if (last == nullptr || !last->winner().isKnown()) {
        return 0;
    }
    const Match* third = finals.find({.kind = MatchKind::ThirdPlace});
    return third == nullptr || third->winningSide ? podiumSteps : podiumSteps - 1;
}

} // namespace

std::vector<Slide> DivisionSlides::podiums() const {
    const std::size_t settled = settledPlaces(m_views);
    if (settled == 0) {
        return {};
    }
    const Finals& finals = m_views.finals();
    const bool isForTeams = m_division.format().isForTeams();
    std::vector<PlayerKey> ranking = finals.ranking;
    std::erase_if(ranking, [&](PlayerKey key) { return m_division.player(key).attendance.hasMovedOn; });

    std::vector slides{
        podiumOf(isForTeams ? tr("Individual results") : tr("Podium"), isForTeams ? QString() : tr("Champion"),
                 std::span(ranking).first(std::min(settled, ranking.size())), finals.placedByLot(ranking))};
    if (finals.isDecided) {
        slides.push_back(podiumOf(tr("Women’s title"), tr("Champion"), finals.women,
                                  finals.placedByLot(finals.women, Bracket::Women)));
        slides.push_back(podiumOf(tr("Youth title"), tr("Champion"), finals.youth,
                                  finals.placedByLot(finals.youth, Bracket::Youth)));
        addCategories(slides, ranking);
    }
    if (isForTeams || finals.isDecided) {
        slides.insert(isForTeams ? slides.begin() : slides.end(), teamsPodium());
    }
    std::erase_if(slides, [](const Slide& each) { return each.places.empty(); });
    return slides;
}

Slide DivisionSlides::podiumOf(const QString& title, const QString& honour, std::span<const PlayerKey> order,
                               const std::set<PlayerKey>& byLot) const {
    std::vector<SlidePlace> places;
    bool isAnyByLot = false;
    for (int rank = 0; const PlayerKey key : order.first(std::min(podiumSteps, order.size()))) {
        const Person& person = m_division.player(key).person;
        const QString detail =
            joinedTexts({toText(person.club.empty() ? person.town : person.club), toText(person.country)});
        isAnyByLot = isAnyByLot || byLot.contains(key);
        places.push_back({StandingText::rank(++rank, byLot.contains(key)), m_views.names().withGrade(key), detail,
                          places.empty() ? honour : QString()});
    }
    return {.kind = Slides::Podium, .title = title, .note = StandingText::lotsNote(isAnyByLot), .places = places};
}

void DivisionSlides::addCategories(std::vector<Slide>& slides, const std::vector<PlayerKey>& ranking) const {
    const auto winners = prizeWinners(m_division, ranking);
    for (std::size_t index = 0; index < winners.size(); ++index) {
        const Category& category = m_division.settings.categories[index];
        std::vector<PlayerKey> members = ranking;
        std::erase_if(members, [&](PlayerKey key) {
            return !category.includes(m_division.player(key).person, m_division.settings.year());
        });
        // One that is open to all would repeat the first podium.
        if (members != ranking) {
            slides.push_back(
                podiumOf(toText(category.name), {}, winners[index], m_views.finals().placedByLot(members)));
        }
    }
}

Slide DivisionSlides::teamsPodium() const {
    const std::vector<TeamStanding> teams = teamStandings(m_division, m_views.table());
    std::vector<SlidePlace> places;
    bool isAnyByLot = false;
    for (const TeamStanding& team : std::span(teams).first(std::min(podiumSteps, teams.size()))) {
        const bool isByLot = team.decider == TeamStanding::Decider::Lots;
        isAnyByLot = isAnyByLot || isByLot;
        places.push_back({StandingText::rank(team.rank, isByLot), toText(team.name),
                          formatText(tr("%1: %2"), TeamText::figureNames(m_division).first(),
                                     TeamText::figures(m_division, team).first()),
                          places.empty() && m_division.format().isForTeams() ? tr("Champions") : QString()});
    }
    return {.kind = Slides::Podium, .title = tr("Teams"), .note = StandingText::lotsNote(isAnyByLot), .places = places};
}

} // namespace outflank
