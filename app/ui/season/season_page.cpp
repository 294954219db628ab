#include "app/ui/season/season_page.h"

#include "app/people/name_search.h"
#include "app/text/text.h"
#include "app/text/wording.h"

#include <QFileInfo>

namespace outflank {

namespace {

/// Game ids are random, and go wherever the division is copied or joined.
std::string identityOf(const Event& event, const Division& division) {
    const std::vector<GamePlace> places = division.places();
    return places.empty() ? event.uuid + std::to_string(static_cast<int>(division.id))
                          : std::to_string(static_cast<std::int64_t>(division.game(places.front()).id));
}

struct SeasonFile {
    std::string path;
    ClubEvent record;
    Expected<Event> event;
    /// The time of its last step, and how many it has. Restoring is no step: a backup may only have been looked at.
    std::pair<std::string, std::size_t> work;
};

SeasonFile readSeasonFile(const std::string& path, const ClubEvent& record) {
    const auto host = Host::open(toText(path));
    if (!host) {
        return {path, record, refuse(host.error())};
    }
    std::vector<JournalEntry> steps = (*host)->journal().value_or(std::vector<JournalEntry>());
    std::erase_if(steps, [](const JournalEntry& step) { return step.command == "restore"; });
    return {path, record, (*host)->event(), {steps.empty() ? std::string() : steps.back().at, steps.size()}};
}

} // namespace

SeasonPage::SeasonPage(Club& club) : m_club(club) {}

void SeasonPage::refresh() {
    m_club.refresh();
    m_divisions.clear();
    m_paths.clear();
    m_events.clear();
    // A restored, copied or joined event is in two files, of which the one last worked on counts.
    std::vector<SeasonFile> files;
    for (const auto& [path, record] : m_club.records().events) {
        files.push_back(readSeasonFile(path, record));
    }
    std::ranges::stable_sort(files, std::greater{}, &SeasonFile::work);
    std::set<std::string> seen;
    for (auto& [path, record, read, work] : files) {
        const std::size_t earlier = m_divisions.size();
        for (const Division& division : read ? read->divisions : std::vector<Division>()) {
            if (seen.insert(identityOf(*read, division)).second) {
                m_divisions.push_back(division);
                m_paths.push_back(path);
            }
        }
        if (read && record.uuid.empty()) {
            m_club.edit([file = path, uuid = read->uuid](ClubRecords& records) { records.events[file].uuid = uuid; });
        }
        if (read && m_divisions.size() == earlier) {
            read = refuse(tr("An older copy of another event here"));
        }
        m_events.push_back(
            {.path = toText(path),
             .name = read ? toText(m_divisions.back().settings.name) : QFileInfo(toText(path)).completeBaseName(),
             .detail = read ? toText(m_divisions.back().settings.date) : read.error(),
             .readable = read.has_value()});
    }
    std::ranges::stable_sort(m_events, std::greater{}, &SeasonEventRow::detail);
    m_allTime = careersIn(m_divisions, std::vector(m_divisions.size(), true));
    addUp();
}

void SeasonPage::addUp() {
    const auto isTicked = [&events = m_club.records().events](const std::string& path) {
        return events.contains(path) && events.at(path).isInSeason;
    };
    std::vector<bool> counted(m_divisions.size());
    for (std::size_t index = 0; index < counted.size(); ++index) {
        counted[index] = isTicked(m_paths[index]) && m_divisions[index].settings.inSeason;
    }
    for (SeasonEventRow& row : m_events) {
        row.counted = isTicked(row.path.toStdString());
    }
    m_season = careersIn(m_divisions, counted);
    m_eventRows.refresh(m_events.size());
    listPlayers();
}

void SeasonPage::setFilter(const QString& filter) {
    m_filter = filter;
    listPlayers();
}

void SeasonPage::listPlayers() {
    const auto figures = [&](const QString& identity) {
        const Career& career = m_season[identity];
        return std::tuple(!career.appearances.empty(), career.halfPoints, career.discs);
    };
    QStringList order = toTexts(m_allTime, [](const auto& each) { return each.first; });
    std::ranges::stable_sort(order, std::greater{}, figures);
    const NameSearch search(m_filter);
    m_listed.clear();
    std::vector<TextLine> lines;
    for (qsizetype index = 0, rank = 1; index < order.size(); ++index) {
        const QString& identity = order[index];
        const Career& career = m_season[identity];
        rank = index > 0 && figures(identity) == figures(order[index - 1]) ? rank : index + 1;
        if (search.finds(m_allTime[identity].searchWords)) {
            m_listed.append(identity);
            lines.push_back(
                {{career.appearances.empty() ? QString() : toText(rank), m_allTime[identity].name,
                  toText(career.appearances.size()), Wording::points(career.halfPoints), toText(career.discs)}});
        }
    }
    m_tableRows.show({{.span = 24, .figure = true, .strong = true},
                      {.heading = tr("Season table")},
                      {.heading = tr("Events"), .span = 54, .figure = true},
                      {.heading = tr("Points"), .span = 54, .figure = true},
                      {.heading = tr("Discs"), .span = 54, .figure = true}},
                     std::move(lines));
    showPlayer(0);
}

void SeasonPage::showPlayer(int row) {
    Career career = m_tableRows.has(row) ? m_allTime[m_listed[row]] : Career{};
    m_player = career.name;
    std::vector<TextLine> history;
    std::ranges::stable_sort(career.appearances, std::greater{}, &Career::Appearance::date);
    history.reserve(career.appearances.size());
    for (const auto& [event, date, rank, field, halfPoints] : career.appearances) {
        history.push_back({{QString(date + u' ' + event).trimmed(),
                            formatText(tr("%1 of %2 · %3"), rank, field, Wording::points(halfPoints))}});
    }
    std::vector<TextLine> opponents;
    opponents.reserve(career.headToHead.size());
    for (const auto& [identity, record] : career.headToHead) {
        opponents.push_back({{m_allTime[identity].name,
                              formatText(QStringLiteral("%1 – %2 – %3"), record.wins, record.draws, record.losses)}});
    }
    std::ranges::sort(opponents, {}, [](const TextLine& opponent) { return folded(opponent.cells.front()); });
    m_historyRows.show({{.heading = tr("All events"), .fine = true, .wraps = true},
                        {.heading = tr("Rank, points"), .span = 120, .figure = true, .fine = true}},
                       std::move(history));
    m_opponentRows.show({{.heading = tr("Against"), .fine = true},
                         {.heading = tr("Won – drawn – lost"), .span = 170, .figure = true, .fine = true}},
                        std::move(opponents));
    emit changed();
}

QString SeasonPage::addEvent(const QUrl& file) {
    const auto host = Host::open(file.toLocalFile());
    if (!host) {
        return host.error();
    }
    m_club.edit([&](ClubRecords& records) {
        const std::string& uuid = (*host)->event().uuid;
        std::erase_if(records.events, [&](const auto& each) {
            return each.second.uuid == uuid && !QFileInfo::exists(toText(each.first));
        });
        records.events[(*host)->path().toStdString()] = {true, uuid};
    });
    refresh();
    return {};
}

void SeasonPage::setCounted(int row, bool counted) {
    m_club.edit(
        [&](ClubRecords& records) { records.events[m_events.at(row).path.toStdString()].isInSeason = counted; });
    addUp();
}

void SeasonPage::forgetEvent(int row) {
    m_club.edit([&](ClubRecords& records) { records.events.erase(m_events.at(row).path.toStdString()); });
    refresh();
}

} // namespace outflank
