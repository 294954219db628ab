#include "app/web/live/live_feed.h"

#include "app/net/protocol/person_messages.h"
#include "app/reports/json_list.h"
#include "app/views/division_text.h"
#include "app/web/api/public_event.h"

namespace outflank {
namespace {

QJsonObject viewHeading(LiveView view, const Event& event, const Division* only) {
    QJsonObject heading{{"view", toText(nameOf(view))}, {"event", toText(event.settings().name)}};
    if (event.access.isSelfServiceOn) {
        heading["self_service"] = true;
    }
    if (event.hasSeveralDivisions()) {
        heading["divisions"] = jsonListOf(event.divisions, [](const Division& division) {
            return QJsonObject{{"id", static_cast<int>(division.id)}, {"name", DivisionText::name(division)}};
        });
        heading["division"] = only != nullptr ? static_cast<int>(only->id) : 0;
    }
    return heading;
}

QString viewMessage(QJsonObject heading, const QJsonArray& lines) {
    heading["lines"] = lines;
    return PersonMessages::write("view", heading);
}

/// `now`, where each run of lines that `before` has too is [its first line there, how many].
QJsonArray linesAgainst(const QList<QStringView>& before, const QList<QStringView>& now) {
    QHash<QStringView, qsizetype> firstPlaces;
    firstPlaces.reserve(before.size());
    for (qsizetype line = before.size() - 1; line >= 0; --line) {
        firstPlaces[before[line]] = line;
    }
    QJsonArray lines;
    for (qsizetype line = 0; line < now.size();) {
        const bool staysPut = line < before.size() && before[line] == now[line];
        const qsizetype from = staysPut ? line : firstPlaces.value(now[line], before.size());
        const qsizetype count =
            std::mismatch(before.begin() + from, before.end(), now.begin() + line, now.end()).second - now.begin() -
            line;
        lines.append(count > 0 ? QJsonValue(QJsonArray{from, count}) : now[line].toString());
        line += std::max<qsizetype>(count, 1);
    }
    return lines;
}

} // namespace

LiveFeed::Subject LiveFeed::subjectOf(const message::Watch& watch) const {
    const Division* division = m_event->find(DivisionId{watch.division});
    const bool isPlayer = watch.view == LiveView::Player && division != nullptr &&
                          division->findPlayer(PlayerKey{watch.subject}) != nullptr;
    return {watch.view, division != nullptr ? watch.division : 0, isPlayer ? watch.subject : 0,
            Language::codes().contains(toText(watch.language)) ? watch.language : std::string()};
}

void LiveFeed::add(Channel* channel) {
    m_spectators[channel] = {};
    connect(channel, &Channel::closed, this, [this, channel] { m_spectators.erase(channel); });
    channel->setReceiver([this, channel](const message::Any& message) {
        if (const auto* watch = std::get_if<message::Watch>(&message)) {
            catchUp(*channel, m_spectators[channel] = {subjectOf(*watch)});
        } else {
            channel->turnAway(tr("Spectators can change nothing."), true);
        }
    });
}

void LiveFeed::show(std::shared_ptr<const Event> event) {
    m_event = std::move(event);
    m_api.reset();
    // Or a day's visits to the players' pages would pile up.
    std::set<Subject> watched;
    for (const auto& [channel, spectator] : m_spectators) {
        watched.insert(spectator.subject.value_or(Subject{}));
    }
    std::erase_if(m_views, [&](const auto& view) { return !watched.contains(view.first); });
    for (auto& [subject, view] : m_views) {
        view.isStale |= subject.view != LiveView::Boards; // those come twice a second anyway
    }
    updateSoon();
}

void LiveFeed::show(std::vector<LiveBoard> boards) {
    m_boards = std::move(boards);
    for (auto& [subject, view] : m_views) {
        view.isStale |= subject.view == LiveView::Boards;
    }
    updateSoon();
}

std::optional<QByteArray> LiveFeed::api(const QString& path) {
    if (!path.isEmpty() && path == m_secret.first) {
        return m_secret.second;
    }
    if (!m_api) {
        m_api.emplace(std::make_shared<const Event>(publicEvent(m_event->divisions)));
    }
    return m_api->file(path, m_boards);
}

void LiveFeed::updateSoon() {
    if (!std::exchange(m_isUpdateDue, true)) {
        QMetaObject::invokeMethod(this, &LiveFeed::update, Qt::QueuedConnection);
    }
}

void LiveFeed::update() {
    m_isUpdateDue = false;
    // View by view, so that a result does not wait for the crosstable to be made.
    for (std::size_t view = 0; view < enumNames(LiveView{}).size(); ++view) {
        for (auto& [channel, spectator] : m_spectators) {
            if (spectator.subject && spectator.subject->view == static_cast<LiveView>(view)) {
                catchUp(*channel, spectator);
            }
        }
    }
}

Html LiveFeed::make(const Subject& subject, const Division* only) {
    if (subject.view == LiveView::Boards) {
        std::vector<LiveBoard> boards = m_boards;
        std::erase_if(boards, [&](const LiveBoard& board) { return only != nullptr && board.division != only->id; });
        return ViewParts::boards(boards, m_event->settings().liveDelay);
    }
    LiveViews& contents = m_contents[Language::inUse()];
    contents.show(m_event);
    const PlayerKey player{subject.player};
    return only != nullptr && only->findPlayer(player) != nullptr ? contents.ofPlayer(*only, player)
                                                                  : contents.of(subject.view, only);
}

LiveFeed::View& LiveFeed::current(const Subject& subject) {
    View& view = m_views[subject];
    if (!std::exchange(view.isStale, false)) {
        return view;
    }
    const LanguageScope readers(toText(subject.language));
    const Division* only = m_event->find(DivisionId{subject.division});
    const QString markup = make(subject, only).markup();
    QJsonObject heading = viewHeading(subject.view, *m_event, only);
    heading["subject"] = subject.player;
    heading["language"] = Language::inUse();
    if (markup != view.markup || heading != view.heading) {
        const QList<QStringView> lines = QStringView(markup).split(u'\n');
        view = {
            false, view.version + 1, heading, markup, lines, {}, viewMessage(heading, linesAgainst(view.lines, lines))};
    }
    return view;
}

void LiveFeed::catchUp(Channel& channel, Spectator& spectator) {
    if (!spectator.subject || channel.isBehind()) {
        return;
    }
    View& view = current(*spectator.subject);
    const int shown = std::exchange(spectator.version, view.version);
    if (shown == view.version - 1) {
        channel.send(view.change);
    } else if (shown != view.version) {
        if (view.whole.isEmpty()) {
            view.whole = viewMessage(view.heading, linesAgainst({}, view.lines));
        }
        channel.send(view.whole);
    }
}

} // namespace outflank
