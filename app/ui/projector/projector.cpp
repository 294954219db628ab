#include "app/ui/projector/projector.h"

#include "app/text/language.h"
#include "app/text/text.h"
#include "app/ui/projector/division_slides.h"
#include "app/views/division_text.h"

namespace outflank {

Projector::Projector(const std::unique_ptr<Hall>& hall) : m_hall(hall) {
    // A hall that is not shared does not tick, but a delayed board must go on.
    m_ticker.setInterval(std::chrono::milliseconds(500));
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        if (!m_hall || !m_hall->isShared()) {
            refresh();
        }
    });
}

void Projector::setOn(bool on) {
    m_isOn = on;
    m_screenOn = on ? keepScreenOn(tr("The projector is on")) : nullptr;
    on ? m_ticker.start() : m_ticker.stop();
    m_shown = {};
    m_madeFrom.clear();
    m_slides.clear();
    m_podiums.clear();
    m_podiumDue.reset();
    showReview(on ? m_review : QString());
    setHeld(false);
}

void Projector::showReview(const QString& title) {
    if (std::exchange(m_review, title) != title) {
        refresh();
        emit reviewChanged();
    }
}

void Projector::setHeld(bool isHeld) {
    m_isBoardChosen = m_isBoardChosen && (!isHeld || m_boards.followed() != nullptr);
    m_isHeld = isHeld;
    followHeldBoard();
    refresh();
    emit changed();
}

void Projector::followHeldBoard() {
    if (!m_isBoardChosen) {
        m_boards.follow(m_isHeld && m_shown.topic == Topic::Board ? m_boards.top() : nullptr);
    }
}

const LiveBoard* Projector::featuredBoard() const {
    // One that is held is waited for.
    const LiveBoard* followed = m_boards.followed();
    return followed != nullptr || (m_isHeld && m_boards.isFollowing()) ? followed : m_boards.top();
}

void Projector::refresh() {
    if (!m_isOn) {
        return;
    }
    std::span<const Division> divisions;
    if (m_hall) {
        const Event& event = m_hall->plan().event();
        const Division* only = m_only ? event.find(*m_only) : nullptr;
        m_only = only != nullptr ? m_only : std::nullopt;
        divisions = only != nullptr ? std::span(only, 1) : std::span(event.divisions);
    }
    m_event = divisions.empty() ? QString() : toText(divisions.front().settings.name);
    m_livePage = m_hall ? m_hall->url().authority() : QString();
    m_boards.refresh(m_hall.get(), m_only);
    m_isBoardChosen = m_isBoardChosen && m_boards.isFollowing();
    if (!m_isBoardChosen) {
        m_boards.moveOnToTheFinal();
    }
    const std::pair madeWith(Language::inUse(), m_boards.behind());
    if (std::exchange(m_madeWith, madeWith) != madeWith || !std::ranges::equal(m_madeFrom, divisions)) {
        makeSlides(divisions);
    }
    if (m_podiumDue && m_hall && m_hall->now() >= m_podiumDue->first) {
        turnTo(m_podiumDue->second);
    }
    listChoices();
    showSlide();
}

void Projector::makeSlides(std::span<const Division> divisions) {
    m_slides.clear();
    m_isAllDecided = true;
    const std::set<DivisionId> hadPodiums = std::exchange(m_podiums, {});
    std::optional<Position> news;
    for (const Division& division : divisions) {
        const DivisionViews& views = *m_hall->plan().views(division);
        const bool hasPodium = addSlides(views);
        m_isAllDecided = m_isAllDecided && hasPodium && views.finals().isDecided;
        const auto was = std::ranges::find(m_madeFrom, division.id, &Division::id);
        // A new round, or the champion, is what the room is waiting for.
        if (!news && hasPodium && !hadPodiums.contains(division.id)) {
            news = {Topic::Podium, division.id};
        } else if (!news && was != m_madeFrom.end() && was->publishedRounds() != division.publishedRounds()) {
            news = {Topic::Pairings, division.id};
        }
    }
    m_madeFrom.assign(divisions.begin(), divisions.end());
    if (m_podiumDue && !m_podiums.contains(m_podiumDue->second.division)) {
        m_podiumDue.reset();
    }
    if (news) {
        announce(*news);
    }
}

bool Projector::addSlides(const DivisionViews& views) {
    const Division& division = views.division();
    std::map<Topic, int> pages;
    const auto add = [&](Topic topic, std::vector<Slide> slides) {
        for (Slide& slide : slides) {
            slide.title = DivisionText::about(division, slide.title);
            m_slides.emplace_back(Position{topic, division.id, pages[topic]++}, std::move(slide));
        }
        return !slides.empty();
    };
    const DivisionSlides own(views);
    if (!m_boards.behind().contains(division.id) && add(Topic::Podium, own.podiums())) {
        m_podiums.insert(division.id);
    }
    add(Topic::Pairings, own.pairings());
    add(Topic::Pairings, own.matches());
    add(Topic::Bracket, own.brackets());
    add(Topic::Standings, own.ranking());
    add(Topic::Standings, own.standings());
    return m_podiums.contains(division.id);
}

void Projector::announce(Position news) {
    if (m_topic != Topic::Everything && m_topic != news.topic) {
        return;
    }
    const LiveBoard* board = m_shown.topic == Topic::Board ? featuredBoard() : nullptr;
    if (news.topic == Topic::Podium && board != nullptr && board->result && board->division == news.division) {
        m_podiumDue = {m_hall->now() + applauseTime, news};
    } else if (!m_isHeld) {
        turnTo(news);
    }
}

std::vector<Projector::Position> Projector::positions() const {
    std::vector<Position> all;
    std::ranges::transform(m_slides, std::back_inserter(all), [](const auto& each) { return each.first; });
    if (featuredBoard() != nullptr) {
        all.push_back({Topic::Board});
    }
    std::erase_if(all, [&](const Position& each) { return m_topic != Topic::Everything && each.topic != m_topic; });
    return all;
}

void Projector::turnTo(Position position) {
    m_shown = position;
    m_podiumDue.reset();
    followHeldBoard();
    emit turned();
}

void Projector::step(int by) {
    showReview({});
    if (const std::vector<Position> all = positions(); !all.empty()) {
        const auto place = std::ranges::find(all, m_shown) - all.begin();
        turnTo(all[place == std::ssize(all) ? 0 : (place + std::ssize(all) + by) % std::ssize(all)]);
        refresh();
    }
}

void Projector::advance() {
    if (m_isHeld || m_podiumDue || showsReview()) {
        return;
    }
    step(1);
    if (m_isAllDecided && m_topic == Topic::Everything && m_shown.topic != Topic::Podium) {
        const std::vector<Position> all = positions();
        const auto next =
            std::ranges::find(std::ranges::find(all, m_shown), all.end(), Topic::Podium, &Position::topic);
        turnTo(next != all.end() ? *next : Position{});
        refresh();
    }
}

void Projector::showSlide() {
    const std::vector<Position> all = positions();
    const auto has = [&](const Position& position) { return std::ranges::find(all, position) != all.end(); };
    // A board that is held waits for its table's next game.
    const bool waits = m_isHeld && m_shown.topic == Topic::Board && m_hall;
    if (!has(m_shown) && !waits) {
        const Position firstPage{m_shown.topic, m_shown.division};
        m_shown = has(firstPage) || all.empty() ? firstPage : all.front();
    }
    const auto slide = std::ranges::find(m_slides, m_shown, [](const auto& each) { return each.first; });
    if (showsReview()) {
        m_slide.show({Slides::Review, m_review});
    } else if (!has(m_shown)) {
        const std::array awaited{tr("The pairings will appear here"),  tr("The pairings will appear here"),
                                 tr("The standings will appear here"), tr("The bracket will appear here"),
                                 tr("The next game will appear here"), tr("The podium will appear here")};
        m_shown = m_isHeld && m_hall ? m_shown : Position{m_topic};
        m_slide.show({.title = awaited[static_cast<std::size_t>(m_shown.topic)]});
    } else if (slide != m_slides.end()) {
        m_slide.show(slide->second);
    } else {
        const LiveBoard& board = *featuredBoard();
        const Division& division = *m_hall->plan().event().find(board.division);
        const int delay = division.settings.liveDelay;
        m_board.show(board, *m_hall->plan().views(division));
        m_slide.show(
            {Slides::Board, board.wording().title, delay > 0 ? formatText(tr("Shown %1 s late."), delay) : QString()});
    }
    emit changed();
}

void Projector::listChoices() {
    const QStringList boards = QStringList{tr("Top board")} +
                               toTexts(m_boards.boards(), [](const LiveBoard& each) { return each.wording().title; });
    const bool hasSeveral = m_hall && m_hall->plan().event().hasSeveralDivisions();
    const QStringList divisions =
        hasSeveral ? QStringList{tr("All divisions")} + DivisionText::names(m_hall->plan().event()) : QStringList();
    const bool hasNewDivisions = std::exchange(m_divisionNames, divisions) != divisions;
    if (std::exchange(m_boardNames, boards) != boards || hasNewDivisions) {
        emit choicesChanged();
    }
}

QStringList Projector::topicNames() {
    return {tr("Everything in turn"), tr("Pairings"), tr("Standings"), tr("Bracket"), tr("Live board"), tr("Podium")};
}

void Projector::setTopic(int place) {
    showReview({});
    m_topic = static_cast<Topic>(std::clamp(place, 0, static_cast<int>(Topic::Podium)));
    m_isHeld = false;
    turnTo({m_topic});
    refresh();
}

int Projector::division() const {
    const Division* only = m_hall && m_only ? m_hall->plan().event().find(*m_only) : nullptr;
    return only != nullptr ? only->settings.divisionNumber : 0;
}

void Projector::setDivision(int place) {
    m_only = m_hall && place > 0 ? std::optional(m_hall->plan().event().divisions.at(place - 1).id) : std::nullopt;
    m_isHeld = false;
    m_isBoardChosen = false;
    turnTo({m_topic});
    refresh();
}

int Projector::featured() const {
    const LiveBoard* board = m_isBoardChosen ? m_boards.followed() : nullptr;
    return board != nullptr ? static_cast<int>(board - m_boards.boards().data()) + 1 : 0;
}

void Projector::setFeatured(int place) {
    showReview({});
    m_isBoardChosen = place > 0 && place <= std::ssize(m_boards.boards());
    m_boards.follow(m_isBoardChosen ? &m_boards.boards()[place - 1] : nullptr);
    if (featuredBoard() != nullptr) {
        m_topic = m_topic == Topic::Everything ? m_topic : Topic::Board;
        turnTo({Topic::Board});
    }
    refresh();
}

} // namespace outflank
